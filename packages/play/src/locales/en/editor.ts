// The words of the position editor.
import { describePosition } from "@digfield/common";
import { formatLettered, type Position } from "@digfield/grid";
import { english, where } from "./words.ts";

const all = (count: number): string => (count === 2 ? "both" : "all");
const named = (names: string[]): string => (names.length > 0 ? ` (${names.join("; ")})` : "");

export const editor = {
  title: (game: string): string => `${game}: editing a position`,
  buttons: {
    edit: "Edit",
    done: "Done",
    backToGame: "Back to game",
    nextUnsure: "Next unsure",
    nextRinged: "Next ringed",
    confirm: "It is right",
    takeMines: (mines: number): string => `Use ${mines}`,
  },
  /** The labels of the inputs. */
  fields: {
    rows: "Rows",
    columns: "Columns",
    size: "Size",
    mines: "Mines",
    falseFlags: "False-flags",
    treasures: "True-flags",
    lines: "Lengths",
    touching: "May touch",
    falseNearby: "False-flags around the clue",
    trueNearby: "True-flags around the clue",
  },
  brushes: {
    label: "Brushes",
    hidden: "Hidden",
    flag: "Flag",
    treasure: "Treasure",
    miss: "Miss",
    hit: "Hit",
    sunk: "Sunk",
    empty: "Empty",
    bone: "Bone",
  },
  howTo: "Choose a brush and then the cells, or select a cell and type.",
  /** Names a cell inside a sentence. */
  cell: (at: Position): string => describePosition(at),
  /** `shown` is what a screen reader says of the cell. */
  set: (at: Position, shown: string, lettered: boolean): string =>
    `${lettered ? formatLettered(at) : where(at)}: ${shown}.`,
  setMany: (count: number, shown: string, lookAlike: boolean): string =>
    `Set ${count} cells${lookAlike ? " that look the same" : ""}: ${shown}.`,
  confirmed: (count: number): string =>
    `Confirmed ${english.count(count, "cell", "cells that look the same")}.`,
  resized: (rows: number, columns: number): string => `The board is now ${rows} by ${columns}.`,
  undone: "The edit is undone.",
  redone: "The edit is made again.",
  /** Asks about the selected unsure cell. */
  check: (at: Position, shown: string): string =>
    `${where(at)}: ${shown}. Choose what it shows, or confirm it.`,
  wholeNumber: (label: string, least: number, most: number): string =>
    `${label} must be a whole number from ${least} to ${most}.`,
  lengths: "Give from 1 to 100 lengths, each from 1 to 100, such as 5 4 3 3 2.",
  checking: "Checking the position…",
  notDone: "This position cannot be shown yet.",
  lost: "This game is lost. To ask about it, cover the cell that lost it.",
  finished: "Nothing is left to find.",
  faults: {
    unsure: (count: number): string =>
      `${english.count(count, "cell", "cells")} marked ? must be checked before there are odds.`,
    noTotal: (usual: number | undefined): string =>
      `How many mines are there in all, flagged or not?${usual ? ` The standard level of this size has ${usual}.` : ""}`,
    shape: "This board's shape does not work at this size. Change the rows or the columns.",
    notInFleet: (length: number, cell: string): string =>
      `The fleet has no ship of ${length} left for the sunk ship at ${cell}.`,
    touches: (length: number, cell: string): string =>
      `The sunk ship of ${length} at ${cell} touches another, and ships may not touch.`,
    /** `names` is empty if there are too many to list. */
    clues: (count: number, names: string[]): string =>
      `No layout fits: the ${count === 1 ? "ringed clue cannot" : `${count} ringed clues cannot ${all(count)}`} be right${named(names)}.`,
    shots: (count: number, names: string[]): string =>
      `No layout fits: with these lengths and rules, the ${count === 1 ? "ringed cell cannot" : `${count} ringed cells cannot ${all(count)}`} be right${named(names)}.`,
    mines: (mines: number): string =>
      `The total is the cause: no layout of ${english.count(mines, "mine", "mines")} fits this board.`,
    flags: (falseFlags: number, trueFlags: number): string =>
      `The totals are the cause: no layout of ${english.count(falseFlags, "false-flag", "false-flags")} and ${english.count(trueFlags, "true-flag", "true-flags")} fits this board.`,
    fleet: "The lengths are the cause: no layout of them fits this board.",
  },
};
