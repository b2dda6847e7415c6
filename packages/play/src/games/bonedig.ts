import { formatCell, type PlotView, Yard, type YardOptions, type YardView } from "@digfield/bonedig";
import { Batch } from "@digfield/bonedig/batch";
import { pluralize } from "@digfield/common";
import { yardEngine } from "../engines/yard.ts";
import type { Tile } from "../tile.ts";
import { where } from "./cell-names.ts";
import type { Definition } from "./definition.ts";
import type { Game } from "./game.ts";
import { lengthsCounter, lengthsText, rulesText, sizeSetting } from "./yard-game.ts";

const SPOKEN: Record<PlotView, string> = { undug: "not dug", empty: "empty", bone: "bone" };

function tileOf(plot: PlotView): Tile {
  const open = plot !== "undug";
  return { look: plot, open, text: open ? formatCell(plot) : "", spoken: SPOKEN[plot] };
}

function tiles({ cells }: YardView): Tile[][] {
  return cells.map((row) => row.map(tileOf));
}

const game: Game = {
  name: "bonedig",
  title: "BoneDig",
  summary: "dig up buried lines of bones",
  rules: [
    "A dog has buried lines of bones, across and down. Dig them all up, in as few digs as you can.",
    "A . is not dug, an o is dug and empty, and an X is a bone.",
  ],
  legend: [
    { tile: tileOf("bone"), text: "A bone. Lines may touch, and you are never told where one ends." },
    { tile: tileOf("empty"), text: "An empty hole." },
  ],
  settings: [
    sizeSetting("Size", [6, 8, 10, 12]),
    {
      name: "lines",
      label: "Lines",
      summary: "the bones in each line",
      group: "Size",
      default: [4, 3, 3, 2],
    },
  ],
  example: { size: "12", lines: "5,4,3,3,2" },
  moves: [{ kind: "reveal", name: "dig", label: "Dig", summary: "dig a cell" }],
  layers: [{ name: "bone", label: "Bone odds", of: "a bone", wanted: true }],
  tileWidth: 1,
  lettered: false,
  clickChords: false,
  playedForSpeed: false,
  printsMap: true,
  solvable: false,
  losable: false,
};

export const bonedig: Definition<Yard> = {
  game,
  engine: yardEngine,
  owns: ({ sunk }) => sunk === undefined,
  deal: (settings, seed, like) =>
    Yard.create({ ...(settings as YardOptions), touching: like?.view().touching, seed }),
  batch: (settings, seed, games) => new Batch({ ...(settings as YardOptions), seed, games }),
  settingsOf: ({ size, lines }) => ({ size, lines }),
  describe: ({ size }) => `${size} × ${size}`,

  tiles,
  solution: (yard) => ({ title: "Map of the bones", cells: yard.solution().map(String).toArray() }),
  counters: ({ lines, bonesLeft, digs }) => [
    { label: "Bones left", value: String(bonesLeft) },
    { label: "Digs", value: String(digs) },
    { label: "Lines", value: lengthsCounter(lines) },
  ],
  heading({ lines, bonesLeft, digs, touching }) {
    const bones = lines.reduce((total, length) => total + length);
    return `Yard: ${bones - bonesLeft} of ${pluralize(bones, "bone")} found in ${pluralize(digs, "dig")} (${rulesText({ lines, touching })})`;
  },
  progress: () => "",
  goal: ({ lines }) => `Dig up ${pluralize(lines.length, "buried line")}, of ${lengthsText(lines, "bone")}.`,
  narrate: ({ cells }, { position: at }) =>
    `${where(at)}: ${cells[at.row][at.column] === "bone" ? "a bone!" : "nothing there."}`,
  refusalText: (_, at) => `${where(at)} is already dug, so there is nothing new.`,
  nouns: { board: "yard", move: "dig" },
  endingText: (yard) => `You found every bone in ${pluralize(yard.view().digs, "dig")}.`,
};
