import { isProof, NOISE } from "../../model/odds.ts";
import type { CellIndex } from "../../model/packing.ts";
import { glanceAt } from "./glance.ts";
import type { Outlook } from "./outlook.ts";
import type { Survey } from "./survey.ts";

/** The share of an owed risk that is forgiven. It is not all, as a cell may be counted in two shapes. */
const FORGIVEN = 0.9;
/** What a decisive clue adds to a cell's rank, and what a sharp one does, with and without a link to another. */
const DECISIVE = 0.06;
const SHARP_AND_LINKED = 0.1;
const SHARP_ALONE = 0.04;
const GREATEST_PROMISE = 1 + DECISIVE + SHARP_AND_LINKED;
/** The most of a list that may lie in the sea, where the cells are much alike. */
const SEA_SHARE = 0.3;

/** The positions of a look ahead are not surveyed, so nothing in them is known to be owed. */
type MaybeSurveyed = Outlook & Partial<Pick<Survey, "owed">>;

/** A cell's **net safety**: the chance of surviving a guess there, with the risk forgiven that was owed anyway. */
export function netSafety({ odds, owed }: MaybeSurveyed, cell: CellIndex): number {
  return 1 - odds.falseFlag[cell] + (owed ? FORGIVEN * owed[cell] : 0);
}

/** So many guesses, from the one that looks best at a glance. There is a dead cell among them only if all are dead. */
export function candidatesOf(survey: MaybeSurveyed, most: number): CellIndex[] {
  const { puzzle, odds, isFrontier } = survey;
  const living = new Shortlist(most);
  const inSea = new Shortlist(Math.ceil(SEA_SHARE * most));
  const dead = new Shortlist(most);
  for (const cell of puzzle.hidden) {
    if (isProof(odds.falseFlag[cell])) continue;
    const safety = netSafety(survey, cell);
    const list = isFrontier[cell] ? living : inSea;
    if (!living.takes(safety * GREATEST_PROMISE) || !list.takes(safety * GREATEST_PROMISE)) continue;
    const { isDead, decisive, sharp, isLinked } = glanceAt(survey, cell);
    const promise = 1 + DECISIVE * decisive + (isLinked ? SHARP_AND_LINKED : SHARP_ALONE) * sharp;
    if (isDead) dead.offer(cell, 1 - odds.falseFlag[cell]);
    else list.offer(cell, safety * promise);
  }
  for (const [index, cell] of inSea.cells.entries()) living.offer(cell, inSea.ranks[index]);
  return living.cells.length > 0 ? living.cells : dead.cells;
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
    return this.cells.length < this.most || rank > this.ranks[this.most - 1] + NOISE;
  }

  offer(cell: CellIndex, rank: number): void {
    if (!this.takes(rank)) return;
    const { cells, ranks } = this;
    let place = Math.min(cells.length, this.most - 1);
    for (; place > 0 && rank > ranks[place - 1] + NOISE; place--) {
      cells[place] = cells[place - 1];
      ranks[place] = ranks[place - 1];
    }
    cells[place] = cell;
    ranks[place] = rank;
  }
}
