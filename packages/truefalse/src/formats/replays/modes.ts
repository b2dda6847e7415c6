import type { ReplayReader } from "./reader.ts";

/**
 * The modes of RMV and EVF, which number them alike. Up to 5 they only choose the board. From 6 to 10 a guess is
 * forgiven or punished by moving the mines, and the rest change chords or flags.
 */
const LAST_CLASSIC = 5;
const OTHER_MODES = [
  "strong solvable",
  "weak solvable",
  "to be solvable",
  "strong guessable",
  "weak guessable",
  "recursive chords",
  "recursive flags",
  "recursive chords and flags",
  "solvable with recursive chords",
  "solvable with recursive flags",
  "solvable with recursive chords and flags",
];

/** Whether the player knew the board: it was played again, or in the cheat mode. */
export function isBoardKnown(mode: number): boolean {
  return mode === 1 || mode === 2;
}

/** Throws for a mode that is not classic Minesweeper. */
export function checkMode(reader: ReplayReader, mode: number): void {
  if (mode <= LAST_CLASSIC) return;
  const name = OTHER_MODES[mode - LAST_CLASSIC - 1];
  throw name ? reader.otherRules(`the mode "${name}"`) : reader.error(`its mode, ${mode}, is not known`);
}
