// The best guess is not always the safest: a cell that is a little riskier may tell much more. This plays out
// what each candidate could show, and scores the chance of surviving both this move and the next, with a bonus
// where the next needs no guess.
import type { Assessment } from "../count/assess.ts";
import { count } from "../count/count.ts";
import type { Workspace } from "../count/workspace.ts";
import { blankOdds, type FlagOdds } from "../model/odds.ts";
import { type CellIndex, type Domain, EMPTY, FALSE, flagCounts, TRUE } from "../model/packing.ts";
import { fork, type Outcome, type Puzzle, SHOWS_TRUE_FLAG } from "../model/puzzle.ts";

/** What an outcome with safe cells is worth, beside one with a guess that is all but safe. */
const PROGRESS = 1.1;
/** How much less it is worth with only one safe cell. */
const LONE_SAFE_CELL = 0.03;
/** The share of outcomes, the least likely, that may go unplayed. */
const UNPLAYED = 0.02;
const STEPS = 12_000_000;
/** Looking ahead is not worth starting unless the steps pay for this many counts. */
const FEWEST_COUNTS = 30;

/** The candidate with the best score. Earlier ones win ties, and the first wins if there is no time to look. */
export function lookAhead(workspace: Workspace, assessment: Assessment, candidates: CellIndex[]): CellIndex {
  const { settled, odds, logLayouts, cost } = assessment;
  if (candidates.length === 1 || logLayouts === undefined || FEWEST_COUNTS * cost > STEPS)
    return candidates[0];
  const budget = { steps: STEPS };
  const oddsAfter = blankOdds(settled);
  let best = { cell: candidates[0], score: 0 };
  for (const cell of candidates) {
    let unplayed = 1 - odds.falseFlag[cell];
    let played = 0;
    let score = 0;
    for (const outcome of outcomesOf(settled, odds, cell)) {
      if (unplayed < UNPLAYED || score + PROGRESS * unplayed <= best.score) break;
      const after = revealed(settled, cell, outcome);
      const logAfter = count(workspace, after, budget, oddsAfter);
      if (logAfter === "too-big") return best.cell;
      if (logAfter === "impossible") continue;
      const chance = Math.exp(logAfter - logLayouts);
      score += chance * worth(after, oddsAfter, cell);
      played += chance;
      unplayed -= chance;
    }
    if (unplayed < UNPLAYED && played > 0) score += (unplayed * score) / played;
    if (score > best.score + 1e-9) best = { cell, score };
  }
  return best.cell;
}

/** What a cell could show without losing, roughly the likeliest first. */
function outcomesOf(puzzle: Puzzle, odds: FlagOdds, cell: CellIndex): Outcome[] {
  const outcomes = puzzle.domains[cell] & TRUE ? [SHOWS_TRUE_FLAG] : [];
  if (!(puzzle.domains[cell] & EMPTY)) return outcomes;
  const trueNumbers = numbersFor(puzzle, cell, TRUE, odds.trueFlag);
  const clues = numbersFor(puzzle, cell, FALSE, odds.falseFlag).flatMap((falses) =>
    trueNumbers.map((trues) => ({
      outcome: flagCounts(falses.number, trues.number),
      surprise: falses.surprise + trues.surprise,
    })),
  );
  return outcomes.concat(clues.sort((a, b) => a.surprise - b.surprise).map(({ outcome }) => outcome));
}

/** Each number that a cell could show for one kind of flag, and how far that is from the mean. */
function numbersFor(
  { numbering, domains }: Puzzle,
  cell: CellIndex,
  flag: Domain,
  chances: number[],
): { number: number; surprise: number }[] {
  let [sure, possible, expected] = [0, 0, 0];
  for (const offset of numbering.offsets) {
    const domain = domains[cell + offset];
    if (domain === flag) sure++;
    else if (domain & flag) {
      possible++;
      expected += chances[cell + offset];
    }
  }
  return Array.from({ length: possible + 1 }, (_, more) => ({
    number: sure + more,
    surprise: Math.abs(more - expected),
  }));
}

/** The puzzle after a cell shows something. The cell stays in `hidden`, settled, so the totals stay as they are. */
function revealed(puzzle: Puzzle, cell: CellIndex, outcome: Outcome): Puzzle {
  if (outcome === SHOWS_TRUE_FLAG) {
    const after = fork(puzzle);
    after.domains[cell] = TRUE;
    return after;
  }
  const after = fork(
    puzzle,
    [...puzzle.clues, cell].sort((a, b) => a - b),
  );
  after.domains[cell] = EMPTY;
  // `puzzle` shares these numbers, but the cell is none of its clues.
  after.numbers[cell] = outcome;
  return after;
}

/** How good a position is for the next move. The second safest cell counts a little, as one guess often follows another. */
function worth({ hidden }: Puzzle, { falseFlag }: FlagOdds, played: CellIndex): number {
  let [lowest, nextLowest, safeCells] = [1, 1, 0];
  for (const cell of hidden) {
    if (cell === played) continue;
    const risk = falseFlag[cell];
    if (risk === 0) safeCells++;
    nextLowest = Math.min(nextLowest, Math.max(lowest, risk));
    lowest = Math.min(lowest, risk);
  }
  const isWon = lowest === 1;
  if (isWon || safeCells > 1) return PROGRESS;
  if (safeCells === 1) return PROGRESS - LONE_SAFE_CELL;
  return 1 - 0.8 * lowest - 0.2 * nextLowest;
}
