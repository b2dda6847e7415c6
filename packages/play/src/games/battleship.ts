import { FLEETS, Yard, type YardOptions, type YardView } from "@digfield/bonedig";
import { Batch } from "@digfield/bonedig/batch";
import { pluralize } from "@digfield/common";
import { formatLettered } from "@digfield/grid";
import { shipAt } from "../fleet/ships.ts";
import { plotTile, seaTiles, sunkTile } from "../fleet/tiles.ts";
import { en } from "../locales/en/index.ts";
import type { Messages } from "../locales/messages.ts";
import type { Description } from "./definition.ts";
import { choiceSetting, switchSetting, valueSetting } from "./setting-words.ts";
import type { Settings } from "./settings.ts";
import { lengthsCounter, rulesText, sizeSetting, type YardDefinition, yardDefinition } from "./yard-game.ts";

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
      { tile: plotTile("empty", messages), text: legend.miss },
      { tile: plotTile("bone", messages), text: legend.hit },
      { tile: { ...sunkTile(1, messages), piece: "single" }, text: legend.sunk },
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

  tiles: seaTiles,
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
    const ship = shipAt(sunk, at);
    const cell = formatLettered(at);
    return ship ? words.sank(cell, ship.length) : words.fired(cell, cells[at.row][at.column] === "bone");
  },
  refusalText: (_, at, messages) => messages.battleship.alreadyFired(formatLettered(at)),
  moveName: "shot",
};
