import { type CellIndex, type Constraints, UNDUG } from "../model/constraints.ts";
import type { Odds } from "../model/odds.ts";
import { neighbourLoss, scoresOf } from "./score.ts";

/** Returns the cell that a hint chooses. */
export function digFor(constraints: Constraints, odds: Odds): CellIndex {
  return bestDig(constraints, scoresOf(constraints, odds));
}

/**
 * Returns the undug cell with the highest chance, or the highest score if scores are passed instead. A tie goes to the
 * first cell where a miss would cost its neighbours the least.
 */
export function bestDig(constraints: Constraints, chances: number[]): CellIndex {
  const { cells } = constraints;
  let best: CellIndex = cells.indexOf(UNDUG);
  let leastLoss = neighbourLoss(constraints, chances, best);
  for (let cell = best + 1; cell < cells.length; cell++) {
    if (chances[cell] < chances[best] || cells[cell] !== UNDUG) continue;
    const loss = neighbourLoss(constraints, chances, cell);
    if (chances[cell] > chances[best] || loss < leastLoss) {
      best = cell;
      leastLoss = loss;
    }
  }
  return best;
}

/** Returns the first undug cell with the greatest value below `ceiling`. */
export function firstGreatest(
  { cells }: Constraints,
  values: number[],
  ceiling = Number.POSITIVE_INFINITY,
): CellIndex {
  let best: CellIndex = -1;
  let greatest = Number.NEGATIVE_INFINITY;
  for (let cell = 0; cell < cells.length; cell++) {
    if (values[cell] <= greatest || values[cell] >= ceiling || cells[cell] !== UNDUG) continue;
    best = cell;
    greatest = values[cell];
  }
  return best;
}
