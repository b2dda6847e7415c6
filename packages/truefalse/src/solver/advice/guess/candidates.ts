import { isProof, TOLERANCE } from "../../model/odds.ts";
import type { CellIndex } from "../../model/packing.ts";
import type { GuessContext } from "./context.ts";
import { clueHeuristicsAt } from "./heuristics.ts";
import type { GuessPosition } from "./position.ts";

/** The share of an owed risk that is forgiven. It is not all, as a cell may be counted in two shapes. */
const UNAVOIDABLE_DISCOUNT = 0.9;
/** What a decisive clue adds to a cell's rank, and what a sharp one does, with and without a link to another. */
const DECISIVE = 0.06;
const FRONTIER_ONLY_LINKED = 0.1;
const FRONTIER_ONLY_ALONE = 0.04;
const MAX_BONUS = 1 + DECISIVE + FRONTIER_ONLY_LINKED;
/** The most of a list that may lie in the sea, where the cells are much alike. */
const UNCONSTRAINED_SHARE = 0.3;

/** The positions of a look ahead are not surveyed, so nothing in them is known to be owed. */
type MaybeContext = GuessPosition & Partial<Pick<GuessContext, "unavoidable">>;

/** A cell's **net safety**: the chance of surviving a guess there, with the risk forgiven that was owed anyway. */
export function adjustedSafety({ odds, unavoidable }: MaybeContext, cell: CellIndex): number {
  return 1 - odds.falseFlag[cell] + (unavoidable ? UNAVOIDABLE_DISCOUNT * unavoidable[cell] : 0);
}

/** So many guesses, from the one that looks best at a glance. There is a dead cell among them only if all are dead. */
export function candidatesOf(context: MaybeContext, most: number): CellIndex[] {
  const { puzzle, odds, isFrontier } = context;
  const informative = new Shortlist(most);
  const unconstrained = new Shortlist(Math.ceil(UNCONSTRAINED_SHARE * most));
  const uninformative = new Shortlist(most);
  for (const cell of puzzle.hidden) {
    if (isProof(odds.falseFlag[cell])) continue;
    const safety = adjustedSafety(context, cell);
    const list = isFrontier[cell] ? informative : unconstrained;
    if (!informative.takes(safety * MAX_BONUS) || !list.takes(safety * MAX_BONUS)) continue;
    const { isUninformative, decisive, frontierOnly, isLinked } = clueHeuristicsAt(context, cell);
    const bonus =
      1 + DECISIVE * decisive + (isLinked ? FRONTIER_ONLY_LINKED : FRONTIER_ONLY_ALONE) * frontierOnly;
    if (isUninformative) uninformative.offer(cell, 1 - odds.falseFlag[cell]);
    else list.offer(cell, safety * bonus);
  }
  for (const [index, cell] of unconstrained.cells.entries())
    informative.offer(cell, unconstrained.ranks[index]);
  return informative.cells.length > 0 ? informative.cells : uninformative.cells;
}

/** The few cells of highest rank that were offered, in order. Among equals, earlier ones come first. */
class Shortlist {
  readonly cells: CellIndex[] = [];
  readonly ranks: number[] = [];
  private readonly most: number;

  constructor(most: number) {
    this.most = most;
  }

  takes(rank: number): boolean {
    return this.cells.length < this.most || rank > this.ranks[this.most - 1] + TOLERANCE;
  }

  offer(cell: CellIndex, rank: number): void {
    if (!this.takes(rank)) return;
    const { cells, ranks } = this;
    let place = Math.min(cells.length, this.most - 1);
    for (; place > 0 && rank > ranks[place - 1] + TOLERANCE; place--) {
      cells[place] = cells[place - 1];
      ranks[place] = ranks[place - 1];
    }
    cells[place] = cell;
    ranks[place] = rank;
  }
}
