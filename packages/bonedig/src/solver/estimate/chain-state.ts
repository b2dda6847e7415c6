import { directionOf, firstOf, type PackedPlacement, type PlacementIndex } from "../model/placement-index.ts";

/** The berth of a line that is not laid, and the owner of a square with no line on it. */
export const NONE = -1;

/** The steps that it takes to look at a square, or to write on it. */
export const CELL_STEPS = 5;

/** A layout in the making. Its lines keep apart, but some may be missing, and found bones may lie bare. */
export class ChainState {
  /** Where each line lies. */
  readonly placements: Int32Array;
  /** The line on each square. */
  readonly owners: Int8Array;
  readonly placementIndex: PlacementIndex;

  constructor(placementIndex: PlacementIndex) {
    this.placementIndex = placementIndex;
    this.placements = new Int32Array(placementIndex.lines.length).fill(NONE);
    this.owners = new Int8Array(placementIndex.hitAt.length).fill(NONE);
  }

  /** Whether a line could lie on a berth, if it left its own. */
  fits(line: number, placement: PackedPlacement): boolean {
    const { owners } = this;
    const { footprint } = this.placementIndex.lines[line];
    const first = firstOf(placement);
    const half = footprint.length >> 1;
    for (let index = directionOf(placement) * half, end = index + half; index < end; index++) {
      const owner = owners[first + footprint[index]];
      if (owner !== NONE && owner !== line) return false;
    }
    return true;
  }

  /** The other lines that keep a line off a berth. */
  blockers(line: number, placement: PackedPlacement): number[] {
    const { footprint } = this.placementIndex.lines[line];
    const half = footprint.length >> 1;
    const others: number[] = [];
    for (let index = directionOf(placement) * half, end = index + half; index < end; index++) {
      const owner = this.owners[firstOf(placement) + footprint[index]];
      if (owner !== NONE && owner !== line && !others.includes(owner)) others.push(owner);
    }
    return others;
  }

  /** Lays a line that is not laid, on a berth where it fits. */
  place(line: number, placement: PackedPlacement): void {
    this.placements[line] = placement;
    this.mark(line, line);
  }

  /** Takes a line away, if it is laid. */
  remove(line: number): void {
    if (this.placements[line] === NONE) return;
    this.mark(line, NONE);
    this.placements[line] = NONE;
  }

  private mark(line: number, owner: number): void {
    const { owners, placementIndex } = this;
    const placement = this.placements[line];
    const step = directionOf(placement) ? placementIndex.width : 1;
    let cell: number = firstOf(placement);
    for (let left = placementIndex.lines[line].length; left > 0; left--, cell += step) owners[cell] = owner;
  }
}
