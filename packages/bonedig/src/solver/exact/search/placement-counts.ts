// Tracks which placements are still open to each kind of line during a search, and how many layouts use each. A
// placement is open if all its cells are undug and under no placed line.
//
// When one line is left, every open placement of its kind is one layout. Visiting them all would be slow, so counts are
// added lazily: each kind has one counter, and a placement is credited with its increase while the placement was open.

import type { Branded } from "@digfield/common";
import { type CellState, type Constraints, UNDUG } from "../../model/constraints.ts";
import type { Kind, KindIndex } from "../../model/kind.ts";
import {
  addAlong,
  type PlacementId,
  placementCount,
  roomFrom,
  startOf,
  strideOf,
  turned,
} from "../../model/placement-id.ts";
import type { PlacementList } from "../formula/placement-list.ts";

/** One placement of one kind. The first kind's placements come first, then the second's, and so on. */
type Entry = Branded<"entry">;

/** The arrays behind {@link PlacementCounts}, with an item for each entry. */
export interface CountsMemory {
  /** 1 if the entry is open, and 0 if not. */
  open: Uint8Array;
  /** The layouts credited to the entry. While it is open, its kind's lazy count is still to be added. */
  layoutCounts: Float64Array;
}

/** Returns the number of entries for a yard of this size with this many kinds. */
export function entriesFor(size: number, kinds: number): number {
  return kinds * placementCount(size);
}

/** Allocates memory for up to this many entries. */
export function newCountsMemory(entries: number): CountsMemory {
  return { open: new Uint8Array(entries), layoutCounts: new Float64Array(entries) };
}

/** The open placements of a search, and the number of layouts that use each placement. */
export class PlacementCounts {
  /** For each kind, how many placements are open. */
  readonly openCount: number[] = [];
  /** For each kind, the placements that were open at the start. */
  readonly placements: PlacementId[][] = [];
  /** How many placements have been closed and not reopened. {@link reopen} goes back to an earlier value. */
  closedCount = 0;
  private readonly size: number;
  private readonly cells: CellState[];
  private readonly placementsPerKind: number;
  private readonly kinds: Kind[];
  private readonly open: Uint8Array;
  private readonly layoutCounts: Float64Array;
  private readonly lazyCounts: number[] = [];
  /** The kind and then the entry of each closed placement, oldest first. */
  private readonly closed: number[] = [];

  /** Whatever the memory holds is cleared. */
  constructor({ size, cells }: Constraints, kinds: Kind[], { open, layoutCounts }: CountsMemory) {
    this.size = size;
    this.cells = cells;
    this.placementsPerKind = placementCount(size);
    this.kinds = kinds;
    this.open = open.fill(0, 0, entriesFor(size, kinds.length));
    this.layoutCounts = layoutCounts.fill(0, 0, entriesFor(size, kinds.length));
    const room = roomFrom(size, cells, (state) => state === UNDUG);
    for (let kind = 0; kind < kinds.length; kind++) {
      const { length } = kinds[kind];
      const first = this.entryOf(kind, 0);
      const placements: PlacementId[] = [];
      // The search places lines of one bone only on found bones. The others are counted separately.
      for (let placement = 0; length > 1 && placement < room.length; placement++) {
        if (room[placement] < length) continue;
        open[first + placement] = 1;
        placements.push(placement);
      }
      this.placements.push(placements);
      this.openCount.push(placements.length);
      this.lazyCounts.push(0);
    }
  }

  /** Whether a line of this kind may still lie on a placement. */
  isOpen(kind: KindIndex, placement: PlacementId): boolean {
    return this.open[this.entryOf(kind, placement)] === 1;
  }

  /** Closes an open placement to one kind. */
  close(kind: KindIndex, placement: PlacementId): void {
    this.closeEntry(kind, this.entryOf(kind, placement));
  }

  /** Closes the open placements of a kind that overlap a line of this length on this placement. */
  closeOverlapping(kind: KindIndex, placement: PlacementId, length: number): void {
    const { size, cells, open } = this;
    const tail = this.kinds[kind].length - 1;
    const start = startOf(size, placement);
    const along = strideOf(size, placement);
    const crossing = turned(size, placement);
    const over = strideOf(size, crossing);
    // Sliding back may wrap into the row above, but a placement that sticks out of its row was never open.
    const inLine = this.entryOf(kind, placement);
    for (let slide = (length - 1) * along; slide + tail * along >= 0 && start + slide >= 0; slide -= along) {
      if (open[inLine + slide] === 1) this.closeEntry(kind, inLine + slide);
    }
    const crossingEntry = this.entryOf(kind, crossing);
    for (let bone = 0; bone < length * along; bone += along) {
      if (cells[start + bone] !== UNDUG) continue;
      for (let slide = bone; slide >= bone - tail * over && start + slide >= 0; slide -= over) {
        if (open[crossingEntry + slide] === 1) this.closeEntry(kind, crossingEntry + slide);
      }
    }
  }

  /** Opens the placements that were closed since {@link closedCount} had this value. */
  reopen(closedCount: number): void {
    const { closed, open, layoutCounts, lazyCounts, openCount } = this;
    for (let at = 2 * closedCount, end = 2 * this.closedCount; at < end; at += 2) {
      const kind = closed[at];
      const entry = closed[at + 1];
      open[entry] = 1;
      openCount[kind]++;
      layoutCounts[entry] -= lazyCounts[kind];
    }
    this.closedCount = closedCount;
  }

  /** Fills a list with the open placements of a kind. */
  listOpen(kind: KindIndex, list: PlacementList): void {
    const { open } = this;
    const first = this.entryOf(kind, 0);
    const placements = this.placements[kind];
    let count = 0;
    // Every placement is written, and the next one overwrites a closed one. That is faster than a branch.
    for (let index = 0; index < placements.length; index++) {
      list.placements[count] = placements[index];
      count += open[first + placements[index]];
    }
    list.count = count;
  }

  /** How many cells lie under an open placement of a kind that has copies left. */
  reachableCells(): number {
    const { size, kinds, open } = this;
    const reached = new Array<boolean>(size * size).fill(false);
    let count = 0;
    for (let kind = 0; kind < kinds.length; kind++) {
      const { length, copies } = kinds[kind];
      if (copies === 0) continue;
      const first = this.entryOf(kind, 0);
      const placements = this.placements[kind];
      for (let index = 0; index < placements.length; index++) {
        const placement = placements[index];
        if (open[first + placement] === 0) continue;
        const stride = strideOf(size, placement);
        for (let bone = 0, cell = startOf(size, placement); bone < length; bone++, cell += stride) {
          if (!reached[cell]) count++;
          reached[cell] = true;
        }
      }
    }
    return count;
  }

  /** Records some layouts that use a placement. */
  credit(kind: KindIndex, placement: PlacementId, layouts: number): void {
    this.layoutCounts[this.entryOf(kind, placement)] += layouts;
  }

  /** Records the `layoutCounts` of each placement in a list. */
  creditList(kind: KindIndex, { count, placements, layoutCounts }: PlacementList): void {
    const first = this.entryOf(kind, 0);
    for (let index = 0; index < count; index++)
      this.layoutCounts[first + placements[index]] += layoutCounts[index];
  }

  /** Records one layout for each open placement of a kind, and returns their number. */
  creditAllOpen(kind: KindIndex): number {
    this.lazyCounts[kind]++;
    return this.openCount[kind];
  }

  /** For each kind, the recorded uses of its open placements. Once the search is over, those are the unhit lines. */
  unhit(): number[] {
    return this.placements.map((placements, kind) => {
      const first = this.entryOf(kind, 0);
      let uses = placements.length * this.lazyCounts[kind];
      for (let index = 0; index < placements.length; index++)
        uses += this.layoutCounts[first + placements[index]];
      return uses;
    });
  }

  /** For each cell, the recorded layouts with a bone in it. */
  withBone(): number[] {
    const { size, placementsPerKind, open, layoutCounts } = this;
    const withBone = new Array<number>(size * size).fill(0);
    for (let kind = 0; kind < this.kinds.length; kind++) {
      const { length } = this.kinds[kind];
      const lazyCount = this.lazyCounts[kind];
      for (
        let placement = 0, entry = this.entryOf(kind, 0);
        placement < placementsPerKind;
        placement++, entry++
      ) {
        const layouts = layoutCounts[entry] + open[entry] * lazyCount;
        if (layouts > 0) addAlong(withBone, size, placement, length, layouts);
      }
    }
    return withBone;
  }

  private closeEntry(kind: KindIndex, entry: Entry): void {
    this.open[entry] = 0;
    this.openCount[kind]--;
    this.layoutCounts[entry] += this.lazyCounts[kind];
    const at = 2 * this.closedCount++;
    this.closed[at] = kind;
    this.closed[at + 1] = entry;
  }

  private entryOf(kind: KindIndex, placement: PlacementId): Entry {
    return kind * this.placementsPerKind + placement;
  }
}
