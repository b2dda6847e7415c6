// The best guess is not always the safest: a cell that is a little riskier may tell much more. For each of
// the nearly safest cells, this plays out what it could show, and scores the chance of surviving both this
// move and the next, with a bonus where the next needs no guess.
import type { Solved } from "./analyze.ts";
import { count } from "./count.ts";
import { EMPTY, FALSE, fork, newOdds, type Odds, openAround, type Puzzle, TRUE } from "./puzzle.ts";

/** A candidate is at least this share as safe as the safest cell. */
const NEARLY = 0.88;
const CANDIDATES = 10;
const SEA_CANDIDATES = 4;
/** What an outcome with a safe cell is worth, beside one with a guess that is all but safe. */
const PROGRESS = 1.1;
/** The share of outcomes, the least likely, that may go unplayed. */
const UNPLAYED = 0.02;
const STEPS = 12_000_000;

/** The cell to guess, where none is safe. */
export function guess(puzzle: Puzzle, { settled, odds, logLayouts, cost }: Solved): number {
  const candidates = candidatesOf(puzzle, settled, odds);
  if (candidates.length === 1 || logLayouts === undefined || 30 * cost > STEPS) return candidates[0];
  const budget = { steps: STEPS };
  const next = newOdds(puzzle);
  let best = { cell: candidates[0], score: 0 };
  for (const cell of candidates) {
    let unplayed = 1 - odds.falseFlag[cell];
    let played = 0;
    let score = 0;
    for (const outcome of outcomesOf(settled, odds, cell)) {
      if (unplayed < UNPLAYED || score + PROGRESS * unplayed <= best.score) break;
      const after = revealed(settled, cell, outcome);
      const logAfter = count(after, budget, next);
      if (logAfter === "too-big") return best.cell;
      if (logAfter === "impossible") continue;
      const chance = Math.exp(logAfter - logLayouts);
      score += chance * worth(after, next, cell);
      played += chance;
      unplayed -= chance;
    }
    if (unplayed < UNPLAYED && played > 0) score += (unplayed * score) / played;
    if (score > best.score + 1e-9) best = { cell, score };
  }
  return best.cell;
}

/** The nearly safest cells, safest first. Among equals, those with few unknown neighbours tell the most. */
function candidatesOf(puzzle: Puzzle, settled: Puzzle, { falseFlag }: Odds): number[] {
  const safest = puzzle.hidden.reduce((most, cell) => Math.max(most, 1 - falseFlag[cell]), 0);
  const frontier = new Set(settled.clues.flatMap((clue) => openAround(settled, clue)));
  let sea = 0;
  return puzzle.hidden
    .filter((cell) => 1 - falseFlag[cell] >= NEARLY * safest)
    .map((cell) => ({
      cell,
      risk: Math.round(falseFlag[cell] * 1e9),
      unknown: openAround(settled, cell).reduce((sum, next) => sum + (frontier.has(next) ? 1 : 11), 0),
    }))
    .sort((a, b) => a.risk - b.risk || a.unknown - b.unknown)
    .filter(({ cell }) => frontier.has(cell) || sea++ < SEA_CANDIDATES)
    .slice(0, CANDIDATES)
    .map(({ cell }) => cell);
}

/** What a cell could show, roughly the likeliest first: a clue's two numbers, or -1 for treasure. */
function outcomesOf(puzzle: Puzzle, odds: Odds, cell: number): number[] {
  const { around, domains } = puzzle;
  // The least, the expected and the most flags of one kind around the cell.
  const [falses, trues] = [FALSE, TRUE].map((flag) => {
    let [least, mean, most] = [0, 0, 0];
    for (const step of around) {
      const domain = domains[cell + step];
      if (domain & flag) most++;
      if (domain === flag) least++;
      else if (domain & flag) mean += (flag === FALSE ? odds.falseFlag : odds.trueFlag)[cell + step];
    }
    return Array.from({ length: most - least + 1 }, (_, more) => [least + more, Math.abs(more - mean)]);
  });
  const clues = falses.flatMap(([f, offFalse]) =>
    trues.map(([t, offTrue]) => [f + 16 * t, offFalse + offTrue]),
  );
  const numbers = clues.sort((a, b) => a[1] - b[1]).map(([number]) => number);
  return [...(domains[cell] & TRUE ? [-1] : []), ...(domains[cell] & EMPTY ? numbers : [])];
}

function revealed(puzzle: Puzzle, cell: number, outcome: number): Puzzle {
  const after = fork(puzzle, outcome < 0 ? puzzle.clues : [...puzzle.clues, cell].sort((a, b) => a - b));
  after.domains[cell] = outcome < 0 ? TRUE : EMPTY;
  if (outcome >= 0) after.numbers[cell] = outcome;
  return after;
}

/** How good a position is for the next move. The second safest cell counts a little, as one guess often follows another. */
function worth({ hidden }: Puzzle, { falseFlag }: Odds, played: number): number {
  let [first, second, safe] = [1, 1, 0];
  for (const cell of hidden) {
    const risk = falseFlag[cell];
    if (cell === played) continue;
    if (risk === 0) safe++;
    second = Math.min(second, Math.max(first, risk));
    first = Math.min(first, risk);
  }
  if (first === 1 || safe > 1) return PROGRESS;
  if (safe === 1) return PROGRESS - 0.03;
  return 1 - 0.8 * first - 0.2 * second;
}
