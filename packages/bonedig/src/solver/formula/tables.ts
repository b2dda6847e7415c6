// The formula's terms are made of four sorts of table. Many terms need the same one, so each is worked out when it
// is first asked for, and kept in a slot under the numbers of its lists until the next count.
import { gather, newSheet, type Sheet, spread } from "./sheet.ts";
import { type ListIndex, MOST_LINES, newSpotValues, type SpotList, type SpotValues } from "./spot-list.ts";

// The first slot of each sort.
const COVER = 0;
const OVERLAPS = COVER + MOST_LINES;
const PAIR_SHEET = OVERLAPS + MOST_LINES * MOST_LINES;
const LINKS = PAIR_SHEET + MOST_LINES * MOST_LINES;
const SLOTS = LINKS + MOST_LINES * MOST_LINES * MOST_LINES;

/** How the spots of some lists overlap. A table that it gives must not be changed. */
export class Tables {
  private readonly size: number;
  private readonly ones: SpotValues;
  private readonly slots = new Array<Float64Array | undefined>(SLOTS).fill(undefined);
  /** The round in which each slot was last filled. Each reset starts a round, so nothing needs clearing. */
  private readonly filledIn = new Float64Array(SLOTS);
  private round = 0;
  private lists: SpotList[] = [];

  constructor(size: number) {
    this.size = size;
    this.ones = newSpotValues(size).fill(1);
  }

  /** Forgets every table, and answers for these lists from here on. */
  reset(lists: SpotList[]): void {
    this.lists = lists;
    this.round++;
  }

  /** How many spots of `a` cover each cell and edge. */
  cover(a: ListIndex): Sheet {
    const slot = COVER + a;
    const sheet = this.tableIn(slot);
    if (this.claim(slot)) spread(this.lists[a], this.ones, sheet.fill(0));
    return sheet;
  }

  /** For each spot of `a`, how many spots of `b` overlap it. */
  overlaps(a: ListIndex, b: ListIndex): SpotValues {
    const slot = OVERLAPS + MOST_LINES * a + b;
    const totals = this.tableIn(slot);
    if (this.claim(slot)) gather(this.lists[a], this.cover(b), totals);
    return totals;
  }

  /** How many overlapping pairs of a `b` and a `c` cover each cell and edge, with either line. */
  pairSheet(b: ListIndex, c: ListIndex): Sheet {
    const slot = PAIR_SHEET + MOST_LINES * b + c;
    const sheet = this.tableIn(slot);
    if (this.claim(slot)) {
      const coverB = this.cover(b);
      const coverC = this.cover(c);
      // The two spreads count a pair twice where both of its lines lie.
      for (let at = 0; at < sheet.length; at++) sheet[at] = -coverB[at] * coverC[at];
      spread(this.lists[b], this.overlaps(b, c), sheet);
      spread(this.lists[c], this.overlaps(c, b), sheet);
    }
    return sheet;
  }

  /** For each spot of `a`, how many overlapping pairs of a `b` and a `c` it overlaps, in either line. */
  links(a: ListIndex, b: ListIndex, c: ListIndex): SpotValues {
    const slot = LINKS + MOST_LINES * (MOST_LINES * a + b) + c;
    const totals = this.tableIn(slot);
    if (this.claim(slot)) gather(this.lists[a], this.pairSheet(b, c), totals);
    return totals;
  }

  /** A slot's memory. A sheet is big enough for a table of any sort. */
  private tableIn(slot: number): Float64Array {
    this.slots[slot] ??= newSheet(this.size);
    return this.slots[slot];
  }

  /** Whether a slot is still to be filled in this round. If so, the caller must fill it. */
  private claim(slot: number): boolean {
    const isStale = this.filledIn[slot] !== this.round;
    this.filledIn[slot] = this.round;
    return isStale;
  }
}
