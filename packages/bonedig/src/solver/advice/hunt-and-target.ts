// Hunt and target, the classic strategy that needs no odds and takes a few steps per dig. It hunts on diagonals that
// every line must cross, and after a hit it targets the adjacent cells.
import {
  BONE,
  type CellIndex,
  type CellState,
  type Constraints,
  EMPTY,
  UNDUG,
} from "../model/constraints.ts";

/** A cell adjacent to a found bone, and the stride from one to the other. */
interface Neighbour {
  cell: CellIndex;
  bone: CellIndex;
  stride: number;
}

/** Chooses the digs of one game. The caller must record the result of each dig. */
export class HuntAndTarget {
  private readonly size: number;
  private readonly cells: CellState[];
  /** The cells at the ends of two or more bones in a row. */
  private readonly ends: CellIndex[] = [];
  private readonly neighbours: Neighbour[] = [];
  private readonly diagonals: CellIndex[];
  /** The cells alongside a row of bones, where another line seldom lies. */
  private readonly flanks: CellIndex[] = [];

  constructor({ size, cells, lines }: Constraints) {
    this.size = size;
    this.cells = cells.slice();
    const shortest = Math.min(...lines);
    this.diagonals = [...cells.keys()].filter(
      (cell) => (Math.floor(cell / size) + (cell % size)) % shortest === 0,
    );
    for (const [cell, state] of cells.entries()) if (state === BONE) this.record(cell, true);
  }

  /** Returns the cell to dig. There is one while any bone is buried. */
  next(): CellIndex {
    return (this.undugOf(this.ends) ??
      this.neighbour() ??
      this.undugOf(this.diagonals) ??
      this.undugOf(this.flanks)) as CellIndex;
  }

  /** Records the result of a dig. */
  record(bone: CellIndex, found: boolean): void {
    this.cells[bone] = found ? BONE : EMPTY;
    if (!found) return;
    for (const stride of [1, -1, this.size, -this.size]) {
      let cell = this.adjacent(bone, stride);
      if (!this.isInRow(bone, stride)) {
        this.neighbours.push({ cell, bone, stride });
        continue;
      }
      while (this.cells[cell] === BONE) cell = this.adjacent(cell, stride);
      this.ends.push(cell);
    }
  }

  /** Returns an undug cell next to a bone, unless that bone's line is known to run the other way. */
  private neighbour(): CellIndex | undefined {
    for (let last = this.neighbours.at(-1); last; last = this.neighbours.at(-1)) {
      const { cell, bone, stride } = last;
      const across = Math.abs(stride) === 1 ? this.size : 1;
      if (this.cells[cell] === UNDUG && !this.isInRow(bone, across)) return cell;
      this.flanks.push(cell);
      this.neighbours.pop();
    }
    return undefined;
  }

  /** Pops the dug cells off a stack, and returns the undug cell on top. */
  private undugOf(stack: CellIndex[]): CellIndex | undefined {
    while (stack.length > 0 && this.cells[stack[stack.length - 1]] !== UNDUG) stack.pop();
    return stack.at(-1);
  }

  /** Whether a bone has another next to it, on either side along a stride. */
  private isInRow(bone: CellIndex, stride: number): boolean {
    return (
      this.cells[this.adjacent(bone, stride)] === BONE || this.cells[this.adjacent(bone, -stride)] === BONE
    );
  }

  /** Returns the cell one stride away. Past the edge it returns a number that no cell has. */
  private adjacent(cell: CellIndex, stride: number): CellIndex {
    const column = (cell % this.size) + stride;
    return Math.abs(stride) === 1 && (column < 0 || column >= this.size) ? -1 : cell + stride;
  }
}
