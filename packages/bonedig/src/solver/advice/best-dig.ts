import { type Cell, type Constraints, UNDUG } from "../model/constraints.ts";
import type { Odds } from "../model/odds.ts";
import { neighbourLoss, scoresOf } from "./score.ts";

/** The cell that a hint chooses. */
export function digFor(constraints: Constraints, odds: Odds): Cell {
  return bestDig(constraints, scoresOf(constraints, odds));
}

/**
 * An undug cell with the best chance, or the best worth if those are given instead. Among equals it is the first that
 * spoils the least.
 */
export function bestDig(constraints: Constraints, chances: number[]): Cell {
  const { cells } = constraints;
  let best: Cell = cells.indexOf(UNDUG);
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

/** The first undug cell with the greatest value, of those under `ceiling`. */
export function firstGreatest(
  { cells }: Constraints,
  values: number[],
  ceiling = Number.POSITIVE_INFINITY,
): Cell {
  let best: Cell = -1;
  let greatest = Number.NEGATIVE_INFINITY;
  for (let cell = 0; cell < cells.length; cell++) {
    if (values[cell] <= greatest || values[cell] >= ceiling || cells[cell] !== UNDUG) continue;
    best = cell;
    greatest = values[cell];
  }
  return best;
}
