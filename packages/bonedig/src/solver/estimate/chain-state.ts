import { directionOf, firstOf, type PackedPlacement, type PlacementIndex } from "../model/placement-index.ts";

/** The placement of a line that is not placed, and the owner of a cell that no line covers. */
export const NONE = -1;

/** The steps that it takes to look at a cell, or to write on it. */
export const CELL_STEPS = 5;

/** A chain's current layout. Its lines never collide, but at first some may be missing and hits may be uncovered. */
export class ChainState {
  /** Where each line lies. */
  readonly placements: Int32Array;
  /** The line on each cell. */
  readonly owners: Int8Array;
  readonly placementIndex: PlacementIndex;

  constructor(placementIndex: PlacementIndex) {
    this.placementIndex = placementIndex;
    this.placements = new Int32Array(placementIndex.lines.length).fill(NONE);
    this.owners = new Int8Array(placementIndex.hitAt.length).fill(NONE);
  }

  /** Whether a line could move to a placement without colliding with another. */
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

  /** Returns the other lines that would collide with a line in this placement. */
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

  /** Adds a line that is not yet placed. It must fit there. */
  place(line: number, placement: PackedPlacement): void {
    this.placements[line] = placement;
    this.mark(line, line);
  }

  /** Removes a line, if it is placed. */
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
