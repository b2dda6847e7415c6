// The classic way to play without odds, at a few steps a dig. It hunts on diagonals that every line must cross, and
// after a find it targets the cells beside that.
import { BONE, type Cell, type CellState, type Constraints, EMPTY, UNDUG } from "../model/constraints.ts";

/** A cell beside a found bone, and the stride from one to the other. */
interface Neighbour {
  cell: Cell;
  bone: Cell;
  stride: number;
}

/** Chooses the digs of one game, and must be told what each dig found. */
export class HuntAndTarget {
  private readonly size: number;
  private readonly cells: CellState[];
  /** The cells at the ends of two or more bones in a row. */
  private readonly ends: Cell[] = [];
  private readonly neighbours: Neighbour[] = [];
  private readonly diagonals: Cell[];
  /** The cells alongside a row of bones, where another line seldom lies. */
  private readonly flanks: Cell[] = [];

  constructor({ size, cells, lines }: Constraints) {
    this.size = size;
    this.cells = cells.slice();
    const shortest = Math.min(...lines);
    this.diagonals = [...cells.keys()].filter(
      (cell) => (Math.floor(cell / size) + (cell % size)) % shortest === 0,
    );
    for (const [cell, state] of cells.entries()) if (state === BONE) this.record(cell, true);
  }

  /** The cell to dig. There is one while any bone is buried. */
  next(): Cell {
    return (this.undugOf(this.ends) ??
      this.neighbour() ??
      this.undugOf(this.diagonals) ??
      this.undugOf(this.flanks)) as Cell;
  }

  /** Takes note of a dig. */
  record(bone: Cell, found: boolean): void {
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

  /** An undug cell beside a bone that is not yet known to run the other way. */
  private neighbour(): Cell | undefined {
    for (let last = this.neighbours.at(-1); last; last = this.neighbours.at(-1)) {
      const { cell, bone, stride } = last;
      const across = Math.abs(stride) === 1 ? this.size : 1;
      if (this.cells[cell] === UNDUG && !this.isInRow(bone, across)) return cell;
      this.flanks.push(cell);
      this.neighbours.pop();
    }
    return undefined;
  }

  /** The last undug cell of a stack, from which the dug ones are dropped. */
  private undugOf(stack: Cell[]): Cell | undefined {
    while (stack.length > 0 && this.cells[stack[stack.length - 1]] !== UNDUG) stack.pop();
    return stack.at(-1);
  }

  /** Whether a bone has another next to it, on either side along a stride. */
  private isInRow(bone: Cell, stride: number): boolean {
    return (
      this.cells[this.adjacent(bone, stride)] === BONE || this.cells[this.adjacent(bone, -stride)] === BONE
    );
  }

  /** The cell a stride away. Past the edge it is a number that no cell has. */
  private adjacent(cell: Cell, stride: number): Cell {
    const column = (cell % this.size) + stride;
    return Math.abs(stride) === 1 && (column < 0 || column >= this.size) ? -1 : cell + stride;
  }
}
