// The messages of BoneDig and Battleship.
import { pluralize } from "@digfield/common";
import type { Position } from "@digfield/grid";
import type { Settings } from "../parts.ts";
import { english, where } from "./words.ts";

/** What both games have. */
export const yardSettings = {
  size: { label: "Size", summary: "the number of rows and of columns" },
  /** The lengths of the lines or ships, in the name of a category of records. */
  lengths: (lines: readonly number[]): string => `lines ${lines.join(" ")}`,
  /** A counter's value for lines of too many lengths to list. */
  lengthRange: (lines: number, shortest: number, longest: number): string =>
    `${lines}, of ${shortest} to ${longest}`,
};

/** Formats the lengths of some lines with their unit: "4, 3 and 2 bones", or "1 bone". */
function lengthsText(lines: readonly number[], unit: string): string {
  if (lines.length === 1) return pluralize(lines[0], unit);
  return lines.every((length) => length === 1) ? `1 ${unit} each` : `${english.list(lines)} ${unit}s`;
}

export const bonedig = {
  title: "BoneDig",
  summary: "dig up buried lines of bones",
  board: "yard",
  goal: (lines: readonly number[]): string =>
    `Dig up ${pluralize(lines.length, "buried line")}, of ${lengthsText(lines, "bone")}.`,
  rules: [
    "A dog has buried lines of bones, across and down. Dig them all up, in as few digs as you can.",
    "A . is not dug, an o is dug and empty, and an X is a bone.",
  ],
  legend: {
    bone: "A bone. Lines may touch, and you are never told where one ends.",
    empty: "An empty hole.",
  },
  lines: { label: "Lines", summary: "the bones in each line" },
  move: { label: "Dig", summary: "dig a cell" },
  odds: { label: "Bone odds", of: "a bone" },
  cells: { undug: "not dug", empty: "empty", bone: "bone" },
  dug: (at: Position, isBone: boolean): string => `${where(at)}: ${isBone ? "a bone!" : "nothing there."}`,
  alreadyDug: (at: Position): string => `${where(at)} is already dug, so there is nothing new.`,
  bonesLeft: "Bones left",
  digs: "Digs",
  won: (digs: number): string => `You found every bone in ${pluralize(digs, "dig")}.`,
  solution: "Map of the bones",
};

export const battleship = {
  title: "Battleship",
  summary: "sink a hidden fleet",
  board: "sea",
  goal: (ships: readonly number[]): string =>
    `Sink ${pluralize(ships.length, "ship")}, of ${lengthsText(ships, "cell")}.`,
  rules: [
    "Ships lie hidden, across and down. Sink them all, in as few shots as you can.",
    "An o is a miss, an X is a hit, and a # is part of a sunk ship.",
  ],
  legend: {
    miss: "A miss.",
    hit: "A hit, on a ship that is still afloat.",
    sunk: "A sunk ship. Its last hit shows it whole.",
  },
  fleet: {
    label: "Fleet",
    summary: "five ships, or the Russian ten, which never touch",
    choices: { standard: "Standard", russian: "Russian" },
  },
  lines: { label: "Ships", summary: "the length of each ship" },
  noTouch: {
    label: "Touching",
    summary: "keep the ships apart, even at their corners",
    choices: { false: "Ships may touch", true: "Ships may not touch" },
  },
  describe: ({ fleet, size, lines, "no-touch": apart }: Settings): string =>
    [
      `${size} × ${size}`,
      fleet
        ? `${fleet === "russian" ? "Russian" : fleet} fleet`
        : pluralize((lines as number[]).length, "ship"),
      ...(apart === "true" ? ["not touching"] : []),
    ].join(", "),
  move: { label: "Fire", summary: "fire at a cell" },
  odds: { label: "Ship odds", of: "a ship" },
  cells: { undug: "not fired at", empty: "miss", bone: "hit" },
  sunkShip: (length: number): string => `sunk ship of ${length}`,
  /** `cell` is a name such as `B7`. */
  fired: (cell: string, isHit: boolean): string => `${cell}: ${isHit ? "a hit!" : "a miss."}`,
  sank: (cell: string, length: number): string => `${cell}: a hit, and you sank a ship of ${length}!`,
  alreadyFired: (cell: string): string => `You have already fired at ${cell}.`,
  shipsLeft: "Ships left",
  shots: "Shots",
  progress: (afloat: readonly number[]): string =>
    afloat.length === 0
      ? "No ship is left."
      : `Still afloat ${afloat.length === 1 ? "is a ship" : "are ships"} of ${english.list(afloat)}.`,
  won: (shots: number): string => `You sank the fleet in ${pluralize(shots, "shot")}.`,
  solution: "Where the ships were",
};
