// Which spots are still open to each kind of line as the search lays lines down, and how many layouts use each.
// An entry is a kind and a spot: `kind * 2 * area + spot`.
//
// When one line is left, every open spot of its kind is one layout. Visiting them all would be slow, so each kind
// has a meter that ticks once for them all, and a spot is paid for the ticks that passed while it was open.
import { type Kind, type Site, UNDUG } from "./site.ts";
import { roomFrom, type Spots } from "./spots.ts";

/** The open spots of a search, and its tally of layouts. A spot is open if it has only undug, unused cells. */
export class Ledger {
  /** For each kind, how many spots are open. */
  readonly openCount: number[] = [];
  /** For each kind, the spots that were open at the start. */
  readonly spots: number[][] = [];
  private readonly size: number;
  private readonly kinds: Kind[];
  private readonly open: Uint8Array;
  private readonly ways: Float64Array;
  private readonly meters: number[] = [];
  /** The kind and the entry of each closed spot, oldest first. */
  private readonly closed: number[] = [];
  /** A point that {@link reopen} can go back to. */
  mark = 0;

  /** `open` and `ways` are cleared working space, with room for every entry. */
  constructor({ size, cells }: Site, kinds: Kind[], open: Uint8Array, ways: Float64Array) {
    this.size = size;
    this.kinds = kinds;
    this.open = open;
    this.ways = ways;
    const room = roomFrom(size, cells, (state) => state === UNDUG);
    for (let kind = 0; kind < kinds.length; kind++) {
      const { length } = kinds[kind];
      const spots: number[] = [];
      // The search puts single bones only on found ones. The rest are counted apart.
      for (let spot = 0; length > 1 && spot < room.length; spot++) {
        if (room[spot] < length) continue;
        open[kind * room.length + spot] = 1;
        spots.push(spot);
      }
      this.spots.push(spots);
      this.openCount.push(spots.length);
      this.meters.push(0);
    }
  }

  isOpen(kind: number, spot: number): boolean {
    return this.open[kind * 2 * this.size * this.size + spot] === 1;
  }

  close(kind: number, spot: number): void {
    const entry = kind * 2 * this.size * this.size + spot;
    if (this.open[entry] === 0) return;
    this.open[entry] = 0;
    this.openCount[kind]--;
    this.ways[entry] += this.meters[kind];
    this.closed[this.mark++] = kind;
    this.closed[this.mark++] = entry;
  }

  /** Closes the spots of a kind that cover a cell. */
  closeThrough(kind: number, cell: number): void {
    const { size } = this;
    const { length } = this.kinds[kind];
    // A spot that would wrap around the end of a row was never open.
    for (let back = 0; back < length && back <= cell; back++) {
      this.close(kind, cell - back);
      if (back * size <= cell) this.close(kind, size * size + cell - back * size);
    }
  }

  /** Opens the spots that were closed since a {@link mark}. */
  reopen(mark: number): void {
    const { closed, open, ways, meters, openCount } = this;
    for (let index = mark; index < this.mark; index += 2) {
      const kind = closed[index];
      const entry = closed[index + 1];
      open[entry] = 1;
      openCount[kind]++;
      ways[entry] -= meters[kind];
    }
    this.mark = mark;
  }

  /** Lists the open spots of a kind. */
  list(kind: number, list: Spots): void {
    const { open } = this;
    const base = kind * 2 * this.size * this.size;
    const spots = this.spots[kind];
    let count = 0;
    for (let index = 0; index < spots.length; index++) {
      list.spots[count] = spots[index];
      count += open[base + spots[index]];
    }
    list.count = count;
  }

  /** How many cells lie under an open spot of a kind that has copies left. */
  reach(): number {
    const { size, kinds } = this;
    const area = size * size;
    const reached = new Array<boolean>(area).fill(false);
    let count = 0;
    for (let kind = 0; kind < kinds.length; kind++) {
      if (kinds[kind].copies === 0) continue;
      for (const spot of this.spots[kind]) {
        if (!this.isOpen(kind, spot)) continue;
        const step = spot < area ? 1 : size;
        for (let bone = 0, cell = spot % area; bone < kinds[kind].length; bone++, cell += step) {
          if (!reached[cell]) count++;
          reached[cell] = true;
        }
      }
    }
    return count;
  }

  /** Records some layouts that use a spot. */
  pay(kind: number, spot: number, layouts: number): void {
    this.ways[kind * 2 * this.size * this.size + spot] += layouts;
  }

  /** Records the `ways` of each spot in a list. */
  payList(kind: number, { count, spots, ways }: Spots): void {
    const base = kind * 2 * this.size * this.size;
    for (let index = 0; index < count; index++) this.ways[base + spots[index]] += ways[index];
  }

  /** Records one layout for each open spot of a kind, and says how many that is. */
  payAll(kind: number): number {
    this.meters[kind]++;
    return this.openCount[kind];
  }

  /** For each cell, the recorded layouts that cover it. */
  cover(): number[] {
    const { size, open, ways } = this;
    const area = size * size;
    const cover = new Array<number>(area).fill(0);
    for (let kind = 0, entry = 0; kind < this.kinds.length; kind++) {
      const { length } = this.kinds[kind];
      const meter = this.meters[kind];
      for (let turn = 0; turn < 2; turn++) {
        const step = turn ? size : 1;
        for (let start = 0; start < area; start++, entry++) {
          const layouts = ways[entry] + open[entry] * meter;
          if (layouts > 0) for (let bone = 0; bone < length; bone++) cover[start + bone * step] += layouts;
        }
      }
    }
    return cover;
  }
}
