import { FLEETS, type Line, type PlotView, Yard, type YardOptions, type YardView } from "@digfield/bonedig";
import { Batch } from "@digfield/bonedig/batch";
import { pluralize } from "@digfield/common";
import { formatLettered, type Position } from "@digfield/grid";
import { en } from "../locales/en/index.ts";
import type { Messages } from "../locales/messages.ts";
import type { Tile } from "../tile.ts";
import type { Description } from "./definition.ts";
import { choiceSetting, switchSetting, valueSetting } from "./setting-words.ts";
import type { Settings } from "./settings.ts";
import { lengthsCounter, rulesText, sizeSetting, type YardDefinition, yardDefinition } from "./yard-game.ts";

const PLOTS: Record<PlotView, Omit<Tile, "spoken">> = {
  undug: { look: "water", open: false, text: "" },
  empty: { look: "miss", open: true, text: "o" },
  bone: { look: "hit", open: true, text: "X" },
};

function tileOf(plot: PlotView, messages: Messages): Tile {
  const { look, open, text } = PLOTS[plot];
  return { look, open, text, spoken: messages.battleship.cells[plot] };
}

function cellsOf({ row, column, length, down }: Line): Position[] {
  return Array.from({ length }, (_, index) =>
    down ? { row: row + index, column } : { row, column: column + index },
  );
}

function sunkTile({ length, down }: Line, index: number, messages: Messages): Tile {
  const [first, middle, last] = down
    ? (["top", "down", "bottom"] as const)
    : (["left", "across", "right"] as const);
  const piece = length === 1 ? "single" : index === 0 ? first : index === length - 1 ? last : middle;
  return { look: "sunk", open: true, text: "#", spoken: messages.battleship.sunkShip(length), piece };
}

function tiles({ cells, sunk = [] }: YardView, messages: Messages): Tile[][] {
  const drawn = cells.map((row) => row.map((plot) => tileOf(plot, messages)));
  for (const ship of sunk)
    for (const [index, { row, column }] of cellsOf(ship).entries())
      drawn[row][column] = sunkTile(ship, index, messages);
  return drawn;
}

/** The lengths of the ships that are not sunk, longest first. */
function afloat({ lines, sunk = [] }: YardView): number[] {
  const left = lines.toSorted((one, other) => other - one);
  for (const { length } of sunk) left.splice(left.indexOf(length), 1);
  return left;
}

const FLEET_SETTINGS: Record<"standard" | "russian", Settings> = {
  standard: { lines: FLEETS.standard.lines },
  russian: { lines: FLEETS.russian.lines, "no-touch": "true" },
};

function translate(messages: Messages): Description & { title: string } {
  const { title, summary, rules, legend, fleet, lines, noTouch, move, odds } = messages.battleship;
  const group = fleet.label;
  return {
    title,
    summary,
    rules,
    legend: [
      { tile: tileOf("empty", messages), text: legend.miss },
      { tile: tileOf("bone", messages), text: legend.hit },
      { tile: sunkTile({ row: 0, column: 0, length: 1, down: false }, 0, messages), text: legend.sunk },
    ],
    settings: [
      choiceSetting("fleet", group, fleet, ["standard", "russian"], (value) => ({
        sets: FLEET_SETTINGS[value],
      })),
      sizeSetting(group, [], messages),
      valueSetting("lines", group, lines, FLEETS.standard.lines),
      switchSetting("no-touch", group, noTouch),
    ],
    moves: [{ kind: "reveal", name: "dig", ...move }],
    layers: [{ name: "ship", ...odds, wanted: true }],
  };
}

function optionsOf({ size, lines, "no-touch": apart }: Settings): YardOptions {
  return { size: size as number, lines: lines as number[], touching: apart !== "true", announce: true };
}

export const battleship: YardDefinition = {
  ...yardDefinition("battleship"),
  ...translate(en),
  translate,
  example: { fleet: "russian" },
  lettered: true,
  owns: ({ sunk }) => sunk !== undefined,
  deal: (settings, _, { seed }) => Yard.create({ ...optionsOf(settings), seed }),
  batch: (settings, seed, games) => new Batch({ ...optionsOf(settings), seed, games }),
  settingsOf: ({ size, lines, touching }) => ({ size, lines, "no-touch": String(touching === false) }),
  describe: (settings, messages) => messages.battleship.describe(settings),

  tiles,
  solution: (yard, messages) => ({
    title: messages.battleship.solution,
    cells: yard
      .solution()
      .map((ship) => (ship ? "#" : "."))
      .toArray(),
  }),
  counters: (view, messages) => [
    {
      label: messages.battleship.shipsLeft,
      value: lengthsCounter(afloat(view), messages) || messages.figures.none,
    },
    { label: messages.battleship.shots, value: String(view.digs) },
  ],
  heading({ lines, sunk = [], digs, touching }) {
    return `Sea: ${sunk.length} of ${pluralize(lines.length, "ship")} sunk in ${pluralize(digs, "shot")} (${rulesText({ lines, touching })})`;
  },
  progress: (view, messages) => messages.battleship.progress(afloat(view)),
  narrate({ cells, sunk = [] }, { position: at }, _, { battleship: words }) {
    const ship = sunk.find((line) =>
      cellsOf(line).some(({ row, column }) => row === at.row && column === at.column),
    );
    const cell = formatLettered(at);
    return ship ? words.sank(cell, ship.length) : words.fired(cell, cells[at.row][at.column] === "bone");
  },
  refusalText: (_, at, messages) => messages.battleship.alreadyFired(formatLettered(at)),
  moveName: "shot",
};
