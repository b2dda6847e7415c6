import type { Budget } from "./budget.ts";

/**
 * Shrinks a set of constraints that cannot all hold, by deleting ever shorter runs of them. Each one that remains is
 * needed, unless the budget ran out or a test was undecided, and `minimal` says which.
 * @param clash - Whether some constraints cannot all hold, or `undefined` if that was not decided. It charges `budget`.
 */
export function minimalSubset<Item>(
  items: readonly Item[],
  clash: (some: Item[]) => boolean | undefined,
  budget: Budget,
): { kept: Item[]; minimal: boolean } {
  let kept = [...items];
  for (let run = Math.max(kept.length, 1); ; run = Math.ceil(Math.min(run, kept.length || 1) / 2)) {
    let minimal = true;
    for (let index = 0; index < kept.length; ) {
      if (budget.steps <= 0) return { kept, minimal: false };
      const fewer = kept.toSpliced(index, run);
      const stillClash = clash(fewer);
      if (stillClash) kept = fewer;
      else index += run;
      if (stillClash === undefined) minimal = false;
    }
    if (run === 1) return { kept, minimal };
  }
}
