// The deducer can see the layout, but resolves a cell only once the clues prove what it holds. A cell is an index into
// the layout.
import type { NeighbourTable } from "@digfield/grid";
import { FALSE_FLAG, FALSE_NEARBY } from "../cell.ts";
import { addFlag } from "../layout.ts";
import type { Layout } from "../setup.ts";
import { CellSet } from "./cell-set.ts";
import { countBits, type Partner, sidesOf } from "./sides.ts";

/** Plays classic layouts of one board by what one clue, or two that overlap, can prove. */
export class Deducer {
  /** The work done over all layouts, in rough visits to a cell's neighbours. */
  steps = 0;
  layout: Layout = new Uint8Array(0);
  /** How many of the hidden cells hold a mine. */
  minesLeft = 0;
  /** As in `Sides`. */
  readonly neighbours: Int32Array;
  /** Every cell of the board. */
  readonly board: CellSet;
  /** The cells that are neither open nor proved to be mines. */
  readonly hidden: CellSet;
  /** The open cells that touch a hidden one. */
  readonly clues: CellSet;
  /** The mask of each cell's hidden neighbours. */
  readonly hiddenAround: Int32Array;
  /** How many mines each cell's hidden neighbours hold. */
  readonly minesAround: Int8Array;
  /** The mask of all of each cell's neighbours. */
  private readonly allAround: Int32Array;
  private readonly partners: Partner[][];
  /** The work queues: clues that have changed since they were last examined alone, and in pairs. */
  private readonly unread: CellSet;
  private readonly unpaired: CellSet;

  constructor(private readonly table: NeighbourTable) {
    const length = table.size + 1;
    ({ neighbours: this.neighbours, partners: this.partners } = sidesOf(table));
    this.board = new CellSet(length);
    this.hidden = new CellSet(length);
    this.clues = new CellSet(length);
    this.unread = new CellSet(length);
    this.unpaired = new CellSet(length);
    this.hiddenAround = new Int32Array(length);
    this.allAround = new Int32Array(length);
    this.minesAround = new Int8Array(length);
    for (let cell = 0; cell < table.size; cell++) {
      if (table.isHole(cell)) continue;
      this.board.add(cell);
      for (let side = 0; side < 8; side++) this.allAround[this.neighbours[8 * cell + side]] |= 128 >> side;
    }
  }

  /** Whether every safe cell is open, or the count of mines shows that all the hidden cells are safe. */
  get won(): boolean {
    return this.minesLeft === 0 || this.minesLeft === this.hidden.size;
  }

  /** Returns 1 for a mine, and 0 for a safe cell. */
  mineAt(cell: number): number {
    return this.layout[cell] >= FALSE_FLAG ? 1 : 0;
  }

  /** Whether any clue touches a cell. */
  isOnFrontier(cell: number): boolean {
    for (let side = 0; side < 8; side++) if (this.clues.has(this.neighbours[8 * cell + side])) return true;
    return false;
  }

  /** Starts on a layout with only `opening` revealed. */
  start(layout: Layout, opening: number): void {
    const { board, minesAround } = this;
    this.layout = layout;
    this.hidden.copy(board);
    this.clues.clear();
    this.unread.clear();
    this.unpaired.clear();
    this.hiddenAround.set(this.allAround);
    this.minesLeft = 0;
    for (let place = 0; place < board.size; place++) {
      const cell = board.cells[place];
      const mine = this.mineAt(cell);
      this.minesLeft += mine;
      minesAround[cell] = (layout[cell] - mine * FALSE_FLAG) / FALSE_NEARBY;
    }
    this.steps += 8 + (board.size >> 1);
    this.resolve(opening);
  }

  /** Resolves every cell that single clues and pairs of clues prove, and returns whether the game is won. */
  advance(): boolean {
    const { unread, unpaired, hiddenAround, minesAround } = this;
    while (!this.won) {
      if (unread.size > 0) {
        const clue = unread.pop();
        if (minesAround[clue] === 0 || minesAround[clue] === countBits(hiddenAround[clue]))
          this.resolveAround(clue, hiddenAround[clue]);
        else unpaired.add(clue);
      } else if (unpaired.size > 0) this.pair(unpaired.pop());
      else return false;
    }
    return true;
  }

  /** Opens a hidden safe cell, or records a hidden mine as known. */
  resolve(cell: number): void {
    const { neighbours, hiddenAround, minesAround, clues } = this;
    const mine = this.mineAt(cell);
    this.steps++;
    this.hidden.delete(cell);
    this.minesLeft -= mine;
    for (let side = 0; side < 8; side++) {
      const near = neighbours[8 * cell + side];
      hiddenAround[near] &= ~(128 >> side);
      minesAround[near] -= mine;
      if (hiddenAround[near] === 0) clues.delete(near);
      else if (clues.has(near)) this.unread.add(near);
    }
    if (mine === 0) this.read(cell);
  }

  /**
   * Adds or removes a mine, and continues as if the player knew of the change. Resolved cells stay correct but may have
   * lost their proofs, so only a fresh start can show that the layout is winnable.
   */
  toggle(cell: number): void {
    const { layout, neighbours, clues } = this;
    const change = 1 - 2 * this.mineAt(cell);
    const isHidden = this.hidden.has(cell);
    addFlag(layout, this.table, cell, FALSE_FLAG, change);
    for (let side = 0; side < 8; side++) {
      const near = neighbours[8 * cell + side];
      if (isHidden) this.minesAround[near] += change;
      if (clues.has(near)) this.unread.add(near);
    }
    if (isHidden) this.minesLeft += change;
    else if (change < 0) this.read(cell);
    else clues.delete(cell);
  }

  private read(cell: number): void {
    if (this.hiddenAround[cell] === 0) return;
    this.clues.add(cell);
    this.unread.add(cell);
  }

  private resolveAround(clue: number, mask: number): void {
    if (!this.clues.has(clue)) return;
    for (let side = 0; side < 8; side++)
      if (mask & (1 << side)) this.resolve(this.neighbours[8 * clue + side]);
  }

  /**
   * If one clue needs more mines than another, by as many as it has unshared cells, then those cells are mines, and the
   * other clue's unshared cells are safe.
   */
  private pair(clue: number): void {
    const { hiddenAround, minesAround, clues } = this;
    if (!clues.has(clue)) return;
    this.steps += 2;
    const mask = hiddenAround[clue];
    for (const { offset, shared, sharedBack } of this.partners[clue]) {
      const other = clue + offset;
      if ((mask & shared) === 0 || !clues.has(other)) continue;
      const own = mask & ~shared;
      const others = hiddenAround[other] & ~sharedBack;
      const more = minesAround[clue] - minesAround[other];
      if ((own | others) === 0 || (more !== countBits(own) && -more !== countBits(others))) continue;
      this.resolveAround(clue, own);
      this.resolveAround(other, others);
      this.unread.add(clue);
      return;
    }
  }
}
