// Chooses the cell to reveal when none is safe. See docs/methods/field-guesses.md.
import { type Budget, withShare } from "@digfield/common";
import type { Assessment } from "../../estimate/assess.ts";
import type { Workspace } from "../../exact/workspace.ts";
import type { CellIndex } from "../../model/packing.ts";
import { candidatesOf } from "./candidates.ts";
import { type GuessContext, guessContextOf } from "./context.ts";
import { endgame } from "./endgame.ts";
import { enumerateLayouts } from "./enumerate.ts";
import { lookAhead } from "./look-ahead.ts";
import type { Region } from "./regions.ts";

/** The effort is capped at this, to limit the memory of a search. */
export const MAX_EFFORT = 100;

// The effort multiplies these three limits.
/** The most layouts that are searched to the end of the game. */
const ENDGAME_LAYOUTS = 4000;
const ENDGAME_STEPS = 20_000_000;
const LOOK_AHEAD_STEPS = 8_000_000;

const ENDGAME_CELLS = 100;
/** With up to this many layouts, the endgame search tries every move. */
const PERFECT_LAYOUTS = 400;
/** With more, it tries this many candidates first, and this many of the safest cells at each later guess. */
const FIRST_GUESSES = 20;
const LATER_GUESSES = 2;
const LOOK_AHEAD_CANDIDATES = 16;
/** The depth of the look-ahead, in moves. Each tenfold increase in effort adds one. */
const LOOK_AHEAD_DEPTH = 2;
/** With this fraction of the board hidden, the second move seldom changes the choice, so it is skipped. */
const ALMOST_ALL_HIDDEN = 0.97;

/**
 * Returns the cell that a hint or `autoplay` guesses, and the unavoidable part of its risk. Each stage has its own
 * limit, so this charges the budget but runs even if that is spent.
 */
export function guessIn(
  workspace: Workspace,
  assessment: Assessment,
  effort: number,
  budget: Budget = { steps: 0 },
): { cell: CellIndex; unavoidable: number } {
  const context = guessContextOf(workspace, assessment, budget);
  const cell = guess(workspace, context, budget, effort);
  return { cell, unavoidable: context.unavoidable[cell] };
}

/** Returns the cell to guess. It charges the budget, but runs even if that is spent. */
export function guess(
  workspace: Workspace,
  context: GuessContext,
  budget: Budget,
  askedEffort = 1,
): CellIndex {
  const { regions, logLayouts, puzzle } = context;
  if (logLayouts === undefined) return safestFirst(context, puzzle.hidden)[0];
  const effort = Math.min(askedEffort, MAX_EFFORT);
  const layouts = Math.round(Math.exp(logLayouts));

  const searched = withShare(budget, effort * ENDGAME_STEPS, (share) => {
    for (const region of regions?.isolated ?? []) {
      const cell = searchEndgame(context, region, PERFECT_LAYOUTS, share);
      if (cell !== undefined) return cell;
    }
    if (!regions || layouts > effort * ENDGAME_LAYOUTS) return undefined;
    return searchEndgame(context, regions.whole, layouts, share);
  });
  if (searched !== undefined) return searched;
  const candidates = candidatesOf(context, LOOK_AHEAD_CANDIDATES);
  return regions ? bestByLookAhead(workspace, context, candidates, budget, effort) : candidates[0];
}

/** Returns the candidate that the look-ahead prefers. It charges the budget, but runs even if that is spent. */
export function bestByLookAhead(
  workspace: Workspace,
  context: GuessContext,
  candidates: CellIndex[],
  budget: Budget,
  effort = 1,
): CellIndex {
  const { table, hidden } = context.puzzle;
  const isAlmostAllHidden = hidden.length > ALMOST_ALL_HIDDEN * table.cellCount;
  const depth = Math.max(1, (isAlmostAllHidden ? 1 : LOOK_AHEAD_DEPTH) + Math.floor(Math.log10(effort)));
  return withShare(budget, effort * LOOK_AHEAD_STEPS, (share) =>
    lookAhead(workspace, context, candidates, depth, share),
  );
}

/** Runs the endgame search on a region. Returns `undefined` if it has more than `layouts` or costs too much. */
function searchEndgame(
  context: GuessContext,
  region: Region,
  layouts: number,
  budget: Budget,
): CellIndex | undefined {
  const { cells } = region;
  const enumerated =
    cells.length <= ENDGAME_CELLS ? enumerateLayouts(context.puzzle, region, layouts, budget) : undefined;
  if (!enumerated) return undefined;
  const isPerfect = enumerated.layouts <= PERFECT_LAYOUTS;
  const first = isPerfect ? safestFirst(context, cells) : candidatesOf(context, FIRST_GUESSES);
  const moves = first.map((cell) => cells.indexOf(cell));
  const move = endgame(enumerated, moves, isPerfect ? cells.length : LATER_GUESSES, budget);
  return move === undefined ? undefined : cells[move];
}

function safestFirst({ odds: { falseFlag } }: GuessContext, cells: CellIndex[]): CellIndex[] {
  const riskOf = (cell: CellIndex): number => Math.round(falseFlag[cell] * 1e9);
  return cells.toSorted((a, b) => riskOf(a) - riskOf(b) || a - b);
}
