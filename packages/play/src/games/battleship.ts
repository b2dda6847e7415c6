import { FLEETS, type Line, type PlotView, Yard, type YardOptions, type YardView } from "@digfield/bonedig";
import { Batch } from "@digfield/bonedig/batch";
import { pluralize } from "@digfield/common";
import { formatLettered, type Position } from "@digfield/grid";
import { yardEngine } from "../engines/yard.ts";
import type { Tile } from "../tile.ts";
import type { Definition } from "./definition.ts";
import type { Game } from "./game.ts";
import type { Settings } from "./settings.ts";
import { lengthsCounter, lengthsText, listed, rulesText, sizeSetting } from "./yard-game.ts";

const PLOTS: Record<PlotView, Tile> = {
  undug: { look: "water", open: false, text: "", spoken: "not fired at" },
  empty: { look: "miss", open: true, text: "o", spoken: "miss" },
  bone: { look: "hit", open: true, text: "X", spoken: "hit" },
};

function cellsOf({ row, column, length, down }: Line): Position[] {
  return Array.from({ length }, (_, index) =>
    down ? { row: row + index, column } : { row, column: column + index },
  );
}

function sunkTile({ length, down }: Line, index: number): Tile {
  const [first, middle, last] = down
    ? (["top", "down", "bottom"] as const)
    : (["left", "across", "right"] as const);
  const piece = length === 1 ? "single" : index === 0 ? first : index === length - 1 ? last : middle;
  return { look: "sunk", open: true, text: "#", spoken: `sunk ship of ${length}`, piece };
}

function tiles({ cells, sunk = [] }: YardView): Tile[][] {
  const drawn = cells.map((row) => row.map((plot) => ({ ...PLOTS[plot] })));
  for (const ship of sunk)
    for (const [index, { row, column }] of cellsOf(ship).entries())
      drawn[row][column] = sunkTile(ship, index);
  return drawn;
}

/** The lengths of the ships that are not sunk, longest first. */
function afloat({ lines, sunk = [] }: YardView): number[] {
  const left = lines.toSorted((one, other) => other - one);
  for (const { length } of sunk) left.splice(left.indexOf(length), 1);
  return left;
}

const game: Game = {
  name: "battleship",
  title: "Battleship",
  summary: "sink a hidden fleet",
  rules: [
    "Ships lie hidden, across and down. Sink them all, in as few shots as you can.",
    "An o is a miss, an X is a hit, and a # is part of a sunk ship.",
  ],
  legend: [
    { tile: PLOTS.empty, text: "A miss." },
    { tile: PLOTS.bone, text: "A hit, on a ship that is still afloat." },
    {
      tile: sunkTile({ row: 0, column: 0, length: 1, down: false }, 0),
      text: "A sunk ship. Its last hit shows it whole.",
    },
  ],
  settings: [
    {
      name: "fleet",
      label: "Fleet",
      summary: "five ships, or the Russian ten, which never touch",
      group: "Fleet",
      default: "standard",
      choices: [
        { value: "standard", label: "Standard", sets: { lines: FLEETS.standard.lines } },
        { value: "russian", label: "Russian", sets: { lines: FLEETS.russian.lines, "no-touch": "true" } },
      ],
    },
    sizeSetting("Fleet", []),
    {
      name: "lines",
      label: "Ships",
      summary: "the length of each ship",
      group: "Fleet",
      default: FLEETS.standard.lines,
    },
    {
      name: "no-touch",
      label: "Touching",
      summary: "keep the ships apart, even at their corners",
      group: "Fleet",
      default: "false",
      switch: true,
      choices: [
        { value: "false", label: "Ships may touch" },
        { value: "true", label: "Ships may not touch" },
      ],
    },
  ],
  example: { fleet: "russian" },
  moves: [{ kind: "reveal", name: "dig", label: "Fire", summary: "fire at a cell" }],
  layers: [{ name: "ship", label: "Ship odds", of: "a ship", wanted: true }],
  tileWidth: 1,
  lettered: true,
  clickChords: false,
  playedForSpeed: false,
  printsMap: false,
  solvable: false,
  losable: false,
};

function rulesOf({ size, lines, "no-touch": apart }: Settings): YardOptions {
  return { size: size as number, lines: lines as number[], touching: apart !== "true", announce: true };
}

export const battleship: Definition<Yard> = {
  game,
  engine: yardEngine,
  owns: ({ sunk }) => sunk !== undefined,
  deal: (settings, seed) => Yard.create({ ...rulesOf(settings), seed }),
  batch: (settings, seed, games) => new Batch({ ...rulesOf(settings), seed, games }),
  settingsOf: ({ size, lines, touching }) => ({ size, lines, "no-touch": String(touching === false) }),
  describe: ({ fleet, size, lines, "no-touch": apart }) =>
    [
      `${size} × ${size}`,
      fleet
        ? `${fleet === "russian" ? "Russian" : fleet} fleet`
        : pluralize((lines as number[]).length, "ship"),
      ...(apart === "true" ? ["not touching"] : []),
    ].join(", "),

  tiles,
  solution: (yard) => ({
    title: "Where the ships were",
    cells: yard
      .solution()
      .map((ship) => (ship ? "#" : "."))
      .toArray(),
  }),
  counters: (view) => [
    { label: "Ships left", value: lengthsCounter(afloat(view)) || "none" },
    { label: "Shots", value: String(view.digs) },
  ],
  heading({ lines, sunk = [], digs, touching }) {
    return `Sea: ${sunk.length} of ${pluralize(lines.length, "ship")} sunk in ${pluralize(digs, "shot")} (${rulesText({ lines, touching })})`;
  },
  progress(view) {
    const ships = afloat(view);
    if (ships.length === 0) return "No ship is left.";
    return `Still afloat ${ships.length === 1 ? "is a ship" : "are ships"} of ${listed(ships)}.`;
  },
  goal: ({ lines }) => `Sink ${pluralize(lines.length, "ship")}, of ${lengthsText(lines, "cell")}.`,
  narrate({ cells, sunk = [] }, { position: at }) {
    const ship = sunk.find((line) =>
      cellsOf(line).some(({ row, column }) => row === at.row && column === at.column),
    );
    if (ship) return `${formatLettered(at)}: a hit, and you sank a ship of ${ship.length}!`;
    return `${formatLettered(at)}: ${cells[at.row][at.column] === "bone" ? "a hit!" : "a miss."}`;
  },
  refusalText: (_, at) => `You have already fired at ${formatLettered(at)}.`,
  nouns: { board: "sea", move: "shot" },
  endingText: (yard) => `You sank the fleet in ${pluralize(yard.view().digs, "shot")}.`,
};
