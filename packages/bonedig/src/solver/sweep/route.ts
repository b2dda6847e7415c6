// The sweep stops at each cell that some line could lie on, in reading order. It lays a whole line at the line's first
// cell, and that blocks some later stops: those under the line, and those around it if lines may not touch. All of a
// site's rules are applied here, in which moves a stop has and what they block.
import type { Kind, KindIndex } from "../model/kind.ts";
import { BONE, type Cell, EMPTY, type Site } from "../model/site.ts";
import { ACROSS, DOWN, roomFrom, type Spot, spotAt, startOf, strideOf } from "../model/spot.ts";

/** Laying one line that starts at a stop. */
export interface Move {
  kind: KindIndex;
  spot: Spot;
  /** How many columns the line lies in, from the stop's own. */
  width: number;
  /** The first column in which it blocks stops. */
  left: number;
  /** For each column from `left` on, how many of its next stops are blocked. */
  depths: number[];
}

/** A cell that some line could lie on. */
export interface Stop {
  column: number;
  /** Whether it is a found bone, and so may not be left empty. */
  isBone: boolean;
  moves: Move[];
}

/** The first and last rows and columns of some cells. */
interface Box {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

/** The stops of a site. */
export class Route {
  /** The cell of each stop. */
  readonly cells: Cell[] = [];
  /** Whether some found bone is no stop, so that no layout fits. */
  readonly hasStrayBone: boolean;
  private readonly site: Site;
  private readonly kinds: Kind[];
  private readonly room: number[];
  /** For each corner between cells, the found bones above it and to its left. */
  private readonly bonesBefore: Int32Array;
  private readonly isStop: Uint8Array;

  constructor(site: Site, kinds: Kind[]) {
    const { size, cells } = site;
    this.site = site;
    this.kinds = kinds;
    this.room = roomFrom(size, cells, (state) => state !== EMPTY);
    this.bonesBefore = bonesBeforeCorners(site);
    this.isStop = new Uint8Array(cells.length);
    for (let spot = 0; spot < this.room.length; spot++) {
      const longest = kinds.find(({ length }) => this.allows(spot, length))?.length ?? 0;
      const stride = strideOf(size, spot);
      for (let bone = 0; bone < longest; bone++) this.isStop[startOf(size, spot) + bone * stride] = 1;
    }
    for (let cell = 0; cell < cells.length; cell++) if (this.isStop[cell]) this.cells.push(cell);
    this.hasStrayBone = cells.some((state, cell) => state === BONE && !this.isStop[cell]);
  }

  /** The stop with this number. It is worked out on demand, as a sweep that gives up sees few. */
  stop(index: number): Stop {
    const { size, cells } = this.site;
    const cell = this.cells[index];
    const moves: Move[] = [];
    for (let kind = 0; kind < this.kinds.length; kind++) {
      for (const direction of [ACROSS, DOWN]) {
        const spot = spotAt(size, cell, direction);
        if (this.allows(spot, this.kinds[kind].length)) moves.push(this.moveOn(kind, spot));
      }
    }
    return { column: cell % size, isBone: cells[cell] === BONE, moves };
  }

  /** Whether the rules let a line lie on a spot, wherever the others lie. */
  private allows(spot: Spot, length: number): boolean {
    const { size, touching, announce } = this.site;
    if (this.room[spot] < length) return false;
    // A line of one bone is the same in both directions.
    if (length === 1 && spot >= spotAt(size, 0, DOWN)) return false;
    const bones = this.bonesIn(this.boxOf(spot, length, 0));
    if (announce && bones === length) return false;
    return touching || this.bonesIn(this.boxOf(spot, length, 1)) === bones;
  }

  private moveOn(kind: KindIndex, spot: Spot): Move {
    const { size, touching } = this.site;
    const { length } = this.kinds[kind];
    const start = startOf(size, spot);
    const { top, left, bottom, right } = this.boxOf(spot, length, touching ? 0 : 1);
    const depths: number[] = [];
    for (let column = left; column <= right; column++) {
      let depth = 0;
      for (let cell = top * size + column; cell <= bottom * size + column; cell += size) {
        if (cell > start) depth += this.isStop[cell];
      }
      depths.push(depth);
    }
    return { kind, spot, width: strideOf(size, spot) === 1 ? length : 1, left, depths };
  }

  /** The cells of the yard that are within a margin of a line. */
  private boxOf(spot: Spot, length: number, margin: number): Box {
    const { size } = this.site;
    const first = startOf(size, spot);
    const last = first + (length - 1) * strideOf(size, spot);
    return {
      top: Math.max(0, Math.floor(first / size) - margin),
      left: Math.max(0, (first % size) - margin),
      bottom: Math.min(size - 1, Math.floor(last / size) + margin),
      right: Math.min(size - 1, (last % size) + margin),
    };
  }

  private bonesIn({ top, left, bottom, right }: Box): number {
    const { bonesBefore: before, site } = this;
    const above = top * (site.size + 1);
    const below = (bottom + 1) * (site.size + 1);
    return (
      before[below + right + 1] - before[below + left] - before[above + right + 1] + before[above + left]
    );
  }
}

function bonesBeforeCorners({ size, cells }: Site): Int32Array {
  const corners = size + 1;
  const before = new Int32Array(corners * corners);
  for (let row = 0; row < size; row++) {
    for (let column = 0, inRow = 0; column < size; column++) {
      if (cells[row * size + column] === BONE) inRow++;
      before[(row + 1) * corners + column + 1] = before[row * corners + column + 1] + inRow;
    }
  }
  return before;
}
