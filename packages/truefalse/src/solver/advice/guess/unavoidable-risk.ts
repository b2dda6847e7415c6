// Part of a cell's risk may be **unavoidable**, whatever is played first. Two neighbours a and b can be told apart
// only from the *far* cells, which are the three beyond each end. Suppose that those all hold flags, and so show no
// clue, and that exactly one of a and b is a false-flag. Then the game must end in a 50/50. The same holds for a block
// of four, whose far cells are diagonal to its corners.
//
//     far  .  .  far        far  .  .  far
//     far  a  b  far         .   a  b   .
//     far  .  .  far         .   b  a   .
//                           far  .  .  far
import type { Budget } from "@digfield/common";
import { count } from "../../exact/count.ts";
import type { Workspace } from "../../exact/workspace.ts";
import { type CellIndex, type Domain, EMPTY, FALSE, isUnresolved } from "../../model/packing.ts";
import { fork } from "../../model/puzzle.ts";
import type { GuessPosition } from "./position.ts";

/** The cells of a 50/50, as offsets from its first cell. */
interface FiftyFiftyShape {
  a: number[];
  b: number[];
  far: number[];
}

/** A shape is skipped if the probability of flags on all its far cells is below this. */
const NEGLIGIBLE = 0.003;
/** A shape is counted exactly only if its approximate probability is above this. */
const WORTH_COUNTING = 0.002;
/** It also needs a cell whose risk, with the greatest possible discount, is within this of the lowest risk. */
const MAX_EXTRA_RISK = 0.12;

/** Returns, by cell index, the probability of a false-flag that is part of a 50/50 which no clue can resolve. */
export function unavoidableRisks(
  workspace: Workspace,
  position: GuessPosition,
  budget: Budget,
): Float64Array {
  const { numbering, hidden, clues, domains } = position.puzzle;
  const { falseFlag, trueFlag } = position.odds;
  /** By cell index: the probability of showing no clue. Any other cell near a hidden one is a flag or the border. */
  const showsNoClue = new Float64Array(numbering.size).fill(1);
  for (const clue of clues) showsNoClue[clue] = 0;
  let lowest = 1;
  for (const cell of hidden) {
    showsNoClue[cell] = falseFlag[cell] + trueFlag[cell];
    lowest = Math.min(lowest, falseFlag[cell]);
  }

  const unavoidable = new Float64Array(numbering.size);
  for (const shape of shapesOf(numbering.stride)) {
    const { a, b, far } = shape;
    const inside = a.concat(b);
    for (const first of hidden) {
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
        chance = countedChance(workspace, position, shape, first, budget) ?? chance;
      for (const offset of inside) unavoidable[first + offset] += chance;
    }
  }
  for (const cell of hidden) unavoidable[cell] = Math.min(unavoidable[cell], falseFlag[cell]);
  return unavoidable;
}

function shapesOf(down: number): FiftyFiftyShape[] {
  const pair = (along: number, across: number): FiftyFiftyShape => ({
    a: [0],
    b: [along],
    far: [-along, 2 * along].flatMap((end) => [end - across, end, end + across]),
  });
  const block = { a: [0, down + 1], b: [1, down], far: [-down - 1, -down + 2, 2 * down - 1, 2 * down + 2] };
  return [pair(1, down), pair(down, 1), block];
}

/**
 * Returns the probability that a shape has false-flags on `a`, none on `b`, and flags on all its far cells. Returns
 * `undefined` if all its cells are unconstrained or the budget is spent.
 */
function countedChance(
  workspace: Workspace,
  { puzzle, odds: { falseFlag, trueFlag }, logLayouts, isFrontier }: GuessPosition,
  { a, b, far }: FiftyFiftyShape,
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
