// Part of a cell's risk may be **unavoidable**, whatever is played first. Two neighbours a and b can be told apart
// only from the *far* cells, which are the three beyond each end. Suppose that those all hold flags, and so show no
// clue, and that exactly one of a and b is a false-flag. Then the game must end in a 50/50. The same holds for a block
// of four, whose far cells are diagonal to its corners.
//
//     far  .  .  far        far  .  .  far
//     far  a  b  far         .   a  b   .
//     far  .  .  far         .   b  a   .
//                           far  .  .  far
//
// These patterns are those of the square grid, so no risk counts as unavoidable on a board of another shape.
import { type Budget, isOnBoard } from "@digfield/common";
import type { NeighbourTable } from "@digfield/grid";
import { count } from "../../exact/count.ts";
import type { Workspace } from "../../exact/workspace.ts";
import { type CellIndex, type Domain, EMPTY, FALSE, isUnresolved } from "../../model/packing.ts";
import { fork } from "../../model/puzzle.ts";
import type { GuessPosition } from "./position.ts";

/** The cells of a 50/50, as offsets from its first cell. */
interface Pattern {
  a: number[];
  b: number[];
  /** Both `a` and `b`. */
  inside: number[];
  /** The far cells that are on the board. */
  far: number[];
}

/** A distance in rows and columns. */
type Step = [down: number, across: number];
/** The cells of a 50/50, as steps from its first cell. */
type Drawing = Record<"a" | "b" | "far", Step[]>;

// biome-ignore format: each line is one pattern
const PATTERNS: Drawing[] = [
  { a: [[0, 0]], b: [[0, 1]], far: [[-1, -1], [0, -1], [1, -1], [-1, 2], [0, 2], [1, 2]] },
  { a: [[0, 0]], b: [[1, 0]], far: [[-1, -1], [-1, 0], [-1, 1], [2, -1], [2, 0], [2, 1]] },
  { a: [[0, 0], [1, 1]], b: [[0, 1], [1, 0]], far: [[-1, -1], [-1, 2], [2, -1], [2, 2]] },
];

/** A pattern is skipped if the probability of flags on all its far cells is below this. */
const NEGLIGIBLE = 0.003;
/** A pattern is counted exactly only if its approximate probability is above this. */
const WORTH_COUNTING = 0.002;
/** It also needs a cell whose risk, with the greatest possible discount, is within this of the lowest risk. */
const MAX_EXTRA_RISK = 0.12;

/** Returns, by cell index, the probability of a false-flag that is part of a 50/50 which no clue can resolve. */
export function unavoidableRisks(
  workspace: Workspace,
  position: GuessPosition,
  budget: Budget,
): Float64Array {
  const { table, hidden, clues, domains } = position.puzzle;
  const { falseFlag, trueFlag } = position.odds;
  const unavoidable = new Float64Array(table.size);
  if (table.shape) return unavoidable;
  /** By cell index: the probability of showing no clue. Any other cell near a hidden one is a flag. */
  const showsNoClue = new Float64Array(table.size).fill(1);
  for (const clue of clues) showsNoClue[clue] = 0;
  let lowest = 1;
  for (const cell of hidden) {
    showsNoClue[cell] = falseFlag[cell] + trueFlag[cell];
    lowest = Math.min(lowest, falseFlag[cell]);
  }

  for (const drawing of PATTERNS) {
    const patternAt = placer(table, drawing);
    for (const first of hidden) {
      const pattern = patternAt(first);
      if (!pattern) continue;
      const { a, b, inside, far } = pattern;
      // These probabilities are approximate, because they treat the cells as independent.
      let farShowNoClue = 1;
      for (let index = 1; index < inside.length; index++)
        if (!isUnresolved(domains[first + inside[index]])) farShowNoClue = 0;
      for (let index = 0; index < far.length && farShowNoClue >= NEGLIGIBLE; index++)
        farShowNoClue *= showsNoClue[first + far[index]];
      if (farShowNoClue < NEGLIGIBLE) continue;
      let chance = farShowNoClue;
      for (const offset of a) chance *= falseFlag[first + offset];
      for (const offset of b) chance *= 1 - falseFlag[first + offset];
      const isCompetitive = (offset: number): boolean =>
        falseFlag[first + offset] * (1 - farShowNoClue) < lowest + MAX_EXTRA_RISK;
      if (chance > WORTH_COUNTING && inside.some(isCompetitive))
        chance = countedChance(workspace, position, pattern, first, budget) ?? chance;
      for (const offset of inside) unavoidable[first + offset] += chance;
    }
  }
  for (const cell of hidden) unavoidable[cell] = Math.min(unavoidable[cell], falseFlag[cell]);
  return unavoidable;
}

/**
 * Returns a function that gives a drawing's pattern at a cell, or `undefined` if it does not fit there. Patterns differ
 * only near the edges, so each is built once.
 */
function placer(
  { rows, columns }: NeighbourTable,
  drawing: Drawing,
): (first: CellIndex) => Pattern | undefined {
  const edgeClass = (at: number, size: number): number => (at === 0 ? 3 : 0) + Math.min(size - 1 - at, 2);
  const built: (Pattern | undefined)[] = [];
  return (first) => {
    const row = Math.floor(first / columns);
    const column = first - row * columns;
    const key = 6 * edgeClass(row, rows) + edgeClass(column, columns);
    if (key in built) return built[key];
    const offsetsOf = (steps: Step[]): number[] =>
      steps
        .filter(([down, across]) => isOnBoard({ row: row + down, column: column + across }, rows, columns))
        .map(([down, across]) => down * columns + across);
    const [a, b, far] = [drawing.a, drawing.b, drawing.far].map(offsetsOf);
    const fits = a.length === drawing.a.length && b.length === drawing.b.length;
    built[key] = fits ? { a, b, inside: a.concat(b), far } : undefined;
    return built[key];
  };
}

/**
 * Returns the probability that a pattern has false-flags on `a`, none on `b`, and flags on all its far cells. Returns
 * `undefined` if all its cells are unconstrained or the budget is spent.
 */
function countedChance(
  workspace: Workspace,
  { puzzle, odds: { falseFlag, trueFlag }, logLayouts, isFrontier }: GuessPosition,
  { a, b, far }: Pattern,
  first: CellIndex,
  budget: Budget,
): number | undefined {
  const isCounted = (offset: number): boolean =>
    isFrontier[first + offset] === 1 && isUnresolved(puzzle.domains[first + offset]);
  if (logLayouts === undefined || budget.steps <= 0 || ![a, b, far].some((cells) => cells.some(isCounted)))
    return undefined;
  // A count ignores the domains of unconstrained cells, but those are nearly independent, so they are multiplied in.
  const supposed = fork(puzzle);
  let unconstrainedChance = 1;
  const suppose = (offsets: number[], contents: Domain, chanceAt: (cell: CellIndex) => number): void => {
    for (const offset of offsets) {
      if (isCounted(offset)) supposed.domains[first + offset] &= contents;
      else if (isUnresolved(puzzle.domains[first + offset])) unconstrainedChance *= chanceAt(first + offset);
    }
  };
  suppose(far, ~EMPTY, (cell) => falseFlag[cell] + trueFlag[cell]);
  suppose(a, FALSE, (cell) => falseFlag[cell]);
  suppose(b, ~FALSE, (cell) => 1 - falseFlag[cell]);
  const logSupposed = count(workspace, supposed, budget);
  if (logSupposed === "too-big") return undefined;
  return logSupposed === "impossible" ? 0 : unconstrainedChance * Math.exp(logSupposed - logLayouts);
}
