// A safe cell is proved when no rival layout, one that fits the same clues and count, has a mine on it. The
// search for a rival starts from the true layout, flips that cell, and then flips others to put right each
// clue that is off. Most rivals differ in a few cells, so it is short.
import { SIDE_BITS } from "./around.ts";
import { Bag } from "./bag.ts";
import type { Trial } from "./trial.ts";

/** Past this much work on one cell, it counts as not proved. */
const STEPS_PER_CELL = 2000;

/** Finds the proofs that need more than two clues, or the count of mines. */
export class Search {
  private readonly trial: Trial;
  /** The hidden cells that a clue touches. */
  private readonly shore: Bag;
  /** The cells that some rival has flipped, which need no search of their own. */
  private readonly doubtful: Bag;
  /** The cells where the rival differs, and those that it may not flip, or flip again. */
  private readonly flipped: Bag;
  private readonly fixed: Bag;
  /** How many more mines the rival has round each cell than the layout has. */
  private readonly excess: Int8Array;
  private seaMines = 0;
  private seaSafe = 0;
  private lastStep = 0;

  constructor(trial: Trial) {
    const { length } = trial.owed;
    this.trial = trial;
    this.shore = new Bag(length);
    this.doubtful = new Bag(length);
    this.flipped = new Bag(length);
    this.fixed = new Bag(length);
    this.excess = new Int8Array(length);
  }

  /** Opens cells that are proved safe, and says whether there were any. */
  openProved(): boolean {
    const { trial, shore } = this;
    this.survey();
    for (let place = 0; place < shore.size; place++) {
      const cell = shore.cells[place];
      if (trial.mineAt(cell) || this.doubtful.has(cell) || !this.isProved(cell)) continue;
      trial.settle(cell);
      return true;
    }
    if (this.seaMines > 0 || this.seaSafe === 0) return false;
    // The cells of the sea are all alike, so one stands for the rest.
    const sea = trial.hidden.cells.slice(0, trial.hidden.size).filter((cell) => !shore.has(cell));
    this.seaSafe--;
    if (!this.isProved(sea[0])) return false;
    for (const cell of sea) trial.settle(cell);
    return true;
  }

  private survey(): void {
    const { trial, shore } = this;
    const { clues, around, sides } = trial;
    shore.clear();
    this.doubtful.clear();
    for (let place = 0; place < clues.size; place++) {
      const clue = clues.cells[place];
      for (let side = 0; side < 8; side++) if (around[clue] & SIDE_BITS[side]) shore.add(clue + sides[side]);
    }
    this.seaMines = trial.minesLeft;
    for (let place = 0; place < shore.size; place++) this.seaMines -= trial.mineAt(shore.cells[place]);
    this.seaSafe = trial.hidden.size - shore.size - this.seaMines;
    trial.steps += clues.size;
  }

  private isProved(cell: number): boolean {
    this.lastStep = this.trial.steps + STEPS_PER_CELL;
    const rivalled = this.tryFlip(cell, 0);
    this.fixed.pop();
    return !rivalled;
  }

  /** Whether a rival may flip this cell too, given the mines that it has `added`. The cell is left fixed. */
  private tryFlip(cell: number, added: number): boolean {
    const change = 1 - 2 * this.trial.mineAt(cell);
    this.fixed.add(cell);
    this.flipped.add(cell);
    this.spread(cell, change);
    const found = this.trial.steps > this.lastStep || this.complete(added + change);
    this.spread(cell, -change);
    this.flipped.pop();
    if (found) this.doubtful.add(cell);
    return found;
  }

  private spread(cell: number, change: number): void {
    for (let side = 0; side < 8; side++) this.excess[cell + this.trial.sides[side]] += change;
    this.trial.steps++;
  }

  /** Whether more flips can put every clue right, and leave a count that the sea can make up. */
  private complete(added: number): boolean {
    const { trial, fixed, shore } = this;
    const clue = this.clueThatIsOff();
    if (clue < 0 && added <= this.seaMines && -added <= this.seaSafe) return true;
    const wanted = (clue < 0 ? added : this.excess[clue]) > 0 ? 1 : 0;
    const choices = clue < 0 ? shore.size : 8;
    const fixedBefore = fixed.size;
    let found = false;
    trial.steps += choices >> 3;
    for (let choice = 0; choice < choices && !found; choice++) {
      const cell = clue < 0 ? shore.cells[choice] : clue + trial.sides[choice];
      if (shore.has(cell) && !fixed.has(cell) && trial.mineAt(cell) === wanted)
        found = this.tryFlip(cell, added);
    }
    while (fixed.size > fixedBefore) fixed.pop();
    return found;
  }

  /** The clue nearest the first flip that the rival does not fit, or -1. */
  private clueThatIsOff(): number {
    const { trial, flipped, excess } = this;
    for (let place = 0; place < flipped.size; place++) {
      trial.steps += place & 1;
      for (let side = 0; side < 8; side++) {
        const near = flipped.cells[place] + trial.sides[side];
        if (excess[near] !== 0 && trial.clues.has(near)) return near;
      }
    }
    return -1;
  }
}
