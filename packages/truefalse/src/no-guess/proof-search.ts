// A cell is proved safe when there is no counterexample: no layout that fits the same clues and mine count has a mine
// on it. The backtracking search for one starts from the true layout, flips that cell, and then flips others to satisfy
// each violated clue. Most counterexamples differ in only a few cells, so the search is short.

import { CellSet } from "./cell-set.ts";
import type { Deducer } from "./deducer.ts";

/** Past this much work on one cell, it counts as not proved. */
const STEPS_PER_CELL = 2000;

/** Finds the proofs that need more than two clues, or the count of mines. */
export class ProofSearch {
  private readonly deducer: Deducer;
  /** The hidden cells that touch a clue. The other hidden cells are the interior. */
  private readonly frontier: CellSet;
  /** The cells that some counterexample has flipped, which need no search of their own. */
  private readonly unprovable: CellSet;
  /** The cells where the candidate layout differs, and those that it may not flip, or flip again. */
  private readonly flipped: CellSet;
  private readonly fixed: CellSet;
  /** How many more mines the candidate has around each cell than the true layout has. */
  private readonly excess: Int8Array;
  private interiorMines = 0;
  private interiorSafe = 0;
  private lastStep = 0;

  constructor(deducer: Deducer) {
    const { length } = deducer.minesAround;
    this.deducer = deducer;
    this.frontier = new CellSet(length);
    this.unprovable = new CellSet(length);
    this.flipped = new CellSet(length);
    this.fixed = new CellSet(length);
    this.excess = new Int8Array(length);
  }

  /** Opens cells that are proved safe, and returns whether there were any. */
  openProved(): boolean {
    const { deducer, frontier } = this;
    this.findFrontier();
    for (let place = 0; place < frontier.size; place++) {
      const cell = frontier.cells[place];
      if (deducer.mineAt(cell) || this.unprovable.has(cell) || !this.isProved(cell)) continue;
      deducer.resolve(cell);
      return true;
    }
    if (this.interiorMines > 0 || this.interiorSafe === 0) return false;
    // Interior cells are interchangeable, so one of them stands for the rest.
    const interior = deducer.hidden.cells.slice(0, deducer.hidden.size).filter((cell) => !frontier.has(cell));
    this.interiorSafe--;
    if (!this.isProved(interior[0])) return false;
    for (const cell of interior) deducer.resolve(cell);
    return true;
  }

  private findFrontier(): void {
    const { deducer, frontier } = this;
    const { clues, hiddenAround, neighbours } = deducer;
    frontier.clear();
    this.unprovable.clear();
    for (let place = 0; place < clues.size; place++) {
      const clue = clues.cells[place];
      for (let side = 0; side < 8; side++)
        if (hiddenAround[clue] & (1 << side)) frontier.add(neighbours[8 * clue + side]);
    }
    this.interiorMines = deducer.minesLeft;
    for (let place = 0; place < frontier.size; place++)
      this.interiorMines -= deducer.mineAt(frontier.cells[place]);
    this.interiorSafe = deducer.hidden.size - frontier.size - this.interiorMines;
    deducer.steps += clues.size;
  }

  private isProved(cell: number): boolean {
    this.lastStep = this.deducer.steps + STEPS_PER_CELL;
    const hasCounterexample = this.tryFlip(cell, 0);
    this.fixed.pop();
    return !hasCounterexample;
  }

  /** Whether a counterexample can flip this cell too, given the mines that it has `added`. The cell is left fixed. */
  private tryFlip(cell: number, added: number): boolean {
    const change = 1 - 2 * this.deducer.mineAt(cell);
    this.fixed.add(cell);
    this.flipped.add(cell);
    this.spread(cell, change);
    const found = this.deducer.steps > this.lastStep || this.complete(added + change);
    this.spread(cell, -change);
    this.flipped.pop();
    if (found) this.unprovable.add(cell);
    return found;
  }

  private spread(cell: number, change: number): void {
    for (let side = 0; side < 8; side++) this.excess[this.deducer.neighbours[8 * cell + side]] += change;
    this.deducer.steps++;
  }

  /** Whether more flips can satisfy every clue, and leave a mine count that the interior can balance. */
  private complete(added: number): boolean {
    const { deducer, fixed, frontier } = this;
    const clue = this.violatedClue();
    if (clue < 0 && added <= this.interiorMines && -added <= this.interiorSafe) return true;
    const wanted = (clue < 0 ? added : this.excess[clue]) > 0 ? 1 : 0;
    const choices = clue < 0 ? frontier.size : 8;
    const fixedBefore = fixed.size;
    let found = false;
    deducer.steps += choices >> 3;
    for (let choice = 0; choice < choices && !found; choice++) {
      const cell = clue < 0 ? frontier.cells[choice] : deducer.neighbours[8 * clue + choice];
      if (frontier.has(cell) && !fixed.has(cell) && deducer.mineAt(cell) === wanted)
        found = this.tryFlip(cell, added);
    }
    while (fixed.size > fixedBefore) fixed.pop();
    return found;
  }

  /** Returns the violated clue that is nearest the first flip, or -1. */
  private violatedClue(): number {
    const { deducer, flipped, excess } = this;
    for (let place = 0; place < flipped.size; place++) {
      deducer.steps += place & 1;
      for (let side = 0; side < 8; side++) {
        const near = deducer.neighbours[8 * flipped.cells[place] + side];
        if (excess[near] !== 0 && deducer.clues.has(near)) return near;
      }
    }
    return -1;
  }
}
