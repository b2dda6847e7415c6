// The ledger keeps a search's books: which spots are still open to each kind of line, and how many layouts use each.
// A spot is open if all its cells are undug and under no laid line. To pay a spot is to record layouts that use it.
//
// When one line is left, every open spot of its kind is one layout. Visiting them all would be slow, so each kind
// has a meter that ticks once for them all, and a spot is paid for the ticks that passed while it was open.
import type { SpotList } from "../formula/spot-list.ts";
import type { Kind, KindIndex } from "../model/kind.ts";
import { type CellState, type Numbered, type Site, UNDUG } from "../model/site.ts";
import { roomFrom, type Spot, spotsIn, startOf, strideOf, turned } from "../model/spot.ts";

/** One spot of one kind. The first kind's spots come first, then the second's, and so on. */
type Entry = Numbered<"entry">;

/** The arrays that a ledger works in, with a place for each entry. */
export interface LedgerMemory {
  /** 1 if the entry is open, and 0 if not. */
  open: Uint8Array;
  /** The layouts that it was paid. While it is open, its kind's meter is still to be added. */
  ways: Float64Array;
}

/** How many entries a ledger has. */
export function entriesFor(size: number, kinds: number): number {
  return kinds * spotsIn(size);
}

/** Memory for a ledger of up to so many entries. */
export function newLedgerMemory(entries: number): LedgerMemory {
  return { open: new Uint8Array(entries), ways: new Float64Array(entries) };
}

/** The open spots of a search, and its tally of layouts. */
export class Ledger {
  /** For each kind, how many spots are open. */
  readonly openCount: number[] = [];
  /** For each kind, the spots that were open at the start. */
  readonly spots: Spot[][] = [];
  /** How many spots have been closed and not reopened. {@link reopen} goes back to an earlier value. */
  closedCount = 0;
  private readonly size: number;
  private readonly cells: CellState[];
  private readonly spotsPerKind: number;
  private readonly kinds: Kind[];
  private readonly open: Uint8Array;
  private readonly ways: Float64Array;
  private readonly meters: number[] = [];
  /** The kind and then the entry of each closed spot, oldest first. */
  private readonly closed: number[] = [];

  /** Whatever the memory holds is cleared. */
  constructor({ size, cells }: Site, kinds: Kind[], { open, ways }: LedgerMemory) {
    this.size = size;
    this.cells = cells;
    this.spotsPerKind = spotsIn(size);
    this.kinds = kinds;
    this.open = open.fill(0, 0, entriesFor(size, kinds.length));
    this.ways = ways.fill(0, 0, entriesFor(size, kinds.length));
    const room = roomFrom(size, cells, (state) => state === UNDUG);
    for (let kind = 0; kind < kinds.length; kind++) {
      const { length } = kinds[kind];
      const first = this.entryOf(kind, 0);
      const spots: Spot[] = [];
      // The search puts single bones only on found ones. The rest are counted apart.
      for (let spot = 0; length > 1 && spot < room.length; spot++) {
        if (room[spot] < length) continue;
        open[first + spot] = 1;
        spots.push(spot);
      }
      this.spots.push(spots);
      this.openCount.push(spots.length);
      this.meters.push(0);
    }
  }

  /** Whether a line of this kind may still lie on a spot. */
  isOpen(kind: KindIndex, spot: Spot): boolean {
    return this.open[this.entryOf(kind, spot)] === 1;
  }

  /** Closes an open spot to one kind. */
  close(kind: KindIndex, spot: Spot): void {
    this.closeEntry(kind, this.entryOf(kind, spot));
  }

  /** Closes the open spots of a kind that overlap a line of this length on this spot. */
  closeOverlapping(kind: KindIndex, spot: Spot, length: number): void {
    const { size, cells, open } = this;
    const tail = this.kinds[kind].length - 1;
    const start = startOf(size, spot);
    const along = strideOf(size, spot);
    const crossing = turned(size, spot);
    const over = strideOf(size, crossing);
    // Sliding back may wrap into the row above, but a spot that sticks out of its row was never open.
    const inLine = this.entryOf(kind, spot);
    for (let slide = (length - 1) * along; slide + tail * along >= 0 && start + slide >= 0; slide -= along) {
      if (open[inLine + slide] === 1) this.closeEntry(kind, inLine + slide);
    }
    const athwart = this.entryOf(kind, crossing);
    for (let bone = 0; bone < length * along; bone += along) {
      if (cells[start + bone] !== UNDUG) continue;
      for (let slide = bone; slide >= bone - tail * over && start + slide >= 0; slide -= over) {
        if (open[athwart + slide] === 1) this.closeEntry(kind, athwart + slide);
      }
    }
  }

  /** Opens the spots that were closed since {@link closedCount} had this value. */
  reopen(closedCount: number): void {
    const { closed, open, ways, meters, openCount } = this;
    for (let at = 2 * closedCount, end = 2 * this.closedCount; at < end; at += 2) {
      const kind = closed[at];
      const entry = closed[at + 1];
      open[entry] = 1;
      openCount[kind]++;
      ways[entry] -= meters[kind];
    }
    this.closedCount = closedCount;
  }

  /** Fills a list with the open spots of a kind. */
  listOpen(kind: KindIndex, list: SpotList): void {
    const { open } = this;
    const first = this.entryOf(kind, 0);
    const spots = this.spots[kind];
    let count = 0;
    // Every spot is written, and the next overwrites a closed one. That is quicker than a branch.
    for (let index = 0; index < spots.length; index++) {
      list.spots[count] = spots[index];
      count += open[first + spots[index]];
    }
    list.count = count;
  }

  /** How many cells lie under an open spot of a kind that has copies left. */
  reachableCells(): number {
    const { size, kinds, open } = this;
    const reached = new Array<boolean>(size * size).fill(false);
    let count = 0;
    for (let kind = 0; kind < kinds.length; kind++) {
      const { length, copies } = kinds[kind];
      if (copies === 0) continue;
      const first = this.entryOf(kind, 0);
      const spots = this.spots[kind];
      for (let index = 0; index < spots.length; index++) {
        const spot = spots[index];
        if (open[first + spot] === 0) continue;
        const stride = strideOf(size, spot);
        for (let bone = 0, cell = startOf(size, spot); bone < length; bone++, cell += stride) {
          if (!reached[cell]) count++;
          reached[cell] = true;
        }
      }
    }
    return count;
  }

  /** Records some layouts that use a spot. */
  pay(kind: KindIndex, spot: Spot, layouts: number): void {
    this.ways[this.entryOf(kind, spot)] += layouts;
  }

  /** Records the `ways` of each spot in a list. */
  payList(kind: KindIndex, { count, spots, ways }: SpotList): void {
    const first = this.entryOf(kind, 0);
    for (let index = 0; index < count; index++) this.ways[first + spots[index]] += ways[index];
  }

  /** Records one layout for each open spot of a kind, and says how many that is. */
  payAllOpen(kind: KindIndex): number {
    this.meters[kind]++;
    return this.openCount[kind];
  }

  /** For each kind, the recorded uses of its open spots. Once the search is over, those are the loose lines. */
  loose(): number[] {
    return this.spots.map((spots, kind) => {
      const first = this.entryOf(kind, 0);
      let uses = spots.length * this.meters[kind];
      for (let index = 0; index < spots.length; index++) uses += this.ways[first + spots[index]];
      return uses;
    });
  }

  /** For each cell, the recorded layouts with a bone in it. */
  withBone(): number[] {
    const { size, spotsPerKind, open, ways } = this;
    const withBone = new Array<number>(size * size).fill(0);
    for (let kind = 0; kind < this.kinds.length; kind++) {
      const { length } = this.kinds[kind];
      const meter = this.meters[kind];
      for (let spot = 0, entry = this.entryOf(kind, 0); spot < spotsPerKind; spot++, entry++) {
        const layouts = ways[entry] + open[entry] * meter;
        if (layouts <= 0) continue;
        const stride = strideOf(size, spot);
        for (let bone = 0, cell = startOf(size, spot); bone < length; bone++, cell += stride) {
          withBone[cell] += layouts;
        }
      }
    }
    return withBone;
  }

  private closeEntry(kind: KindIndex, entry: Entry): void {
    this.open[entry] = 0;
    this.openCount[kind]--;
    this.ways[entry] += this.meters[kind];
    const at = 2 * this.closedCount++;
    this.closed[at] = kind;
    this.closed[at + 1] = entry;
  }

  private entryOf(kind: KindIndex, spot: Spot): Entry {
    return kind * this.spotsPerKind + spot;
  }
}
