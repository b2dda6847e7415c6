// Generates the positions that can follow a reveal, with one count for each outcome.

import type { Budget } from "@digfield/common";
import { count } from "../../exact/count.ts";
import type { Workspace } from "../../exact/workspace.ts";
import type { FlagOdds } from "../../model/odds.ts";
import {
  type CellIndex,
  EMPTY,
  falsesIn,
  flagCounts,
  flagsIn,
  isUnresolved,
  resolvedIn,
  roomIn,
  TRUE,
  tallyAround,
  truesIn,
} from "../../model/packing.ts";
import { fork, type Outcome, type Puzzle, recordReveal, SHOWS_TRUE_FLAG } from "../../model/puzzle.ts";
import { addClue, type GuessPosition } from "./position.ts";

/** The least likely outcomes are skipped, up to this total probability. */
const UNPLAYED = 0.02;

/**
 * Yields each position that can follow surviving a reveal, with its probability, roughly the likeliest first. The odds
 * are written to the caller's `scratch`, so use each position before asking for the next. It stops early if the budget
 * runs out.
 */
export function* positionsAfter(
  workspace: Workspace,
  { puzzle, odds, isFrontier: before, logLayouts = 0 }: GuessPosition,
  cell: CellIndex,
  scratch: FlagOdds,
  budget: Budget,
): Generator<{ after: GuessPosition; chance: number }> {
  const isFrontier = before.slice();
  addClue(puzzle, isFrontier, cell);
  const hidden = puzzle.hidden.toSpliced(puzzle.hidden.indexOf(cell), 1);
  const later = puzzle.clues.findIndex((clue) => clue > cell);
  const clues = puzzle.clues.toSpliced(later < 0 ? puzzle.clues.length : later, 0, cell);
  let unplayed = 1;
  for (const outcome of outcomesOf(puzzle, odds, cell)) {
    // The copy shares `numbers` with `puzzle`, which is harmless because the cell is not one of that puzzle's clues.
    const next = fork(puzzle, []);
    recordReveal(next, cell, outcome);
    next.clues = outcome === SHOWS_TRUE_FLAG ? puzzle.clues : clues;
    next.hidden = hidden;
    const logAfter = count(workspace, next, budget, scratch);
    if (logAfter === "too-big") return;
    if (logAfter === "impossible") continue;
    const chance = Math.exp(logAfter - logLayouts) / (1 - odds.falseFlag[cell]);
    yield { after: { puzzle: next, odds: scratch, isFrontier, logLayouts: logAfter }, chance };
    unplayed -= chance;
    if (unplayed < UNPLAYED) return;
  }
}

/** Returns the outcomes of a cell that do not lose, roughly the likeliest first. */
function outcomesOf(puzzle: Puzzle, odds: FlagOdds, cell: CellIndex): Outcome[] {
  const { domains, table } = puzzle;
  const outcomes = domains[cell] & TRUE ? [SHOWS_TRUE_FLAG] : [];
  if (!(domains[cell] & EMPTY)) return outcomes;
  let meanFalses = 0;
  let meanTrues = 0;
  for (const offset of table.offsets(cell)) {
    if (!isUnresolved(domains[cell + offset])) continue;
    meanFalses += odds.falseFlag[cell + offset];
    meanTrues += odds.trueFlag[cell + offset];
  }
  const tally = tallyAround(domains, table, cell);
  const room = roomIn(tally);
  const clues: { outcome: Outcome; surprise: number }[] = [];
  for (let falses = 0; falses <= falsesIn(room); falses++) {
    for (let trues = 0; trues <= truesIn(room); trues++) {
      const outcome = flagsIn(resolvedIn(tally)) + flagCounts(falses, trues);
      clues.push({ outcome, surprise: Math.abs(falses - meanFalses) + Math.abs(trues - meanTrues) });
    }
  }
  for (const { outcome } of clues.sort((a, b) => a.surprise - b.surprise)) outcomes.push(outcome);
  return outcomes;
}
