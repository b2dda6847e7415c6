import { isProof, TOLERANCE } from "../../model/odds.ts";
import type { CellIndex } from "../../model/packing.ts";
import type { GuessContext } from "./context.ts";
import { clueHeuristicsAt } from "./heuristics.ts";
import type { GuessPosition } from "./position.ts";

/** The fraction of an unavoidable risk that is ignored. It is under 1 because two shapes may count the same cell. */
const UNAVOIDABLE_DISCOUNT = 0.9;
/** The bonuses to a cell's rank for each of its `ClueHeuristics`. */
const DECISIVE = 0.06;
const FRONTIER_ONLY_LINKED = 0.1;
const FRONTIER_ONLY_ALONE = 0.04;
const MAX_BONUS = 1 + DECISIVE + FRONTIER_ONLY_LINKED;
/** The largest fraction of the candidates that may be unconstrained cells, which are all much alike. */
const UNCONSTRAINED_SHARE = 0.3;

/** Positions inside a look-ahead have no context, so their unavoidable risks are taken to be 0. */
type MaybeContext = GuessPosition & Partial<Pick<GuessContext, "unavoidable">>;

/** Returns the probability of surviving a guess, with most of its unavoidable risk ignored. */
export function adjustedSafety({ odds, unavoidable }: MaybeContext, cell: CellIndex): number {
  return 1 - odds.falseFlag[cell] + (unavoidable ? UNAVOIDABLE_DISCOUNT * unavoidable[cell] : 0);
}

/** Returns up to `most` guesses, best first by the heuristics. Uninformative cells are used only if all are so. */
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

/** Keeps the highest-ranked cells in sorted order. Earlier cells win ties. */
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
