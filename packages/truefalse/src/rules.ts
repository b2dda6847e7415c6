import { Draft } from "@digfield/common";
import type { NeighbourTable, Position } from "@digfield/grid";
import { type Cell, HIDDEN, MARKED, REVEALED, withCover } from "./cell.ts";
import { type Changes, hadMark, packChange, positionsOf } from "./changes.ts";
import { hiddenCells } from "./layout.ts";
import type { MoveKind } from "./move.ts";
import type { Deal, Setup } from "./setup.ts";

/** Why a move is refused. */
export type Refusal = "out-of-bounds" | "already-open" | "marked" | "cannot-chord" | "game-over";

/** The cells of a game, and its progress. */
export interface Board {
  cells: Cell[][];
  /** The number of hidden cells that hold no false-flag. */
  safeLeft: number;
  lost: boolean;
}

/** Returns the board of a new game, with its opening revealed if it has one. */
export function startingBoard({ layout, setup }: Deal): Board {
  const safeLeft = setup.table.cellCount - setup.falseFlags;
  const hidden = { cells: hiddenCells(layout, setup), safeLeft, lost: false };
  if (!setup.opening) return hidden;
  const board = new MutableBoard(hidden, setup);
  board.move("reveal", setup.opening);
  return board;
}

/** Returns whether the game on a board is won, lost or still in progress. */
export function statusOf({ lost, safeLeft }: Board): "playing" | "won" | "lost" {
  return lost ? "lost" : safeLeft === 0 ? "won" : "playing";
}

/** How deep the flood fill recurses before it postpones a cell. This is far below any platform's stack limit. */
const MAX_DEPTH = 32;

/**
 * A mutable board that applies moves in place. It copies rows on write, so the board that it started from is unchanged.
 */
export class MutableBoard implements Board {
  readonly cells: Cell[][];
  safeLeft: number;
  lost: boolean;
  private readonly draft: Draft<Cell>;
  private readonly table: NeighbourTable;
  private readonly columns: number;
  /** Whether a spread leaves a marked cell as it is (M4). */
  private readonly sparesMarks: boolean;
  /** The `0/0` cells that were reached at the maximum depth, and whose neighbours are still to be opened. */
  private readonly postponed: number[] = [];
  /** What the current move has changed so far. Each move starts a new array. */
  private changes!: number[];

  constructor(board: Board, { classic, table }: Setup) {
    this.sparesMarks = classic === true;
    this.draft = new Draft(board.cells);
    this.cells = this.draft.cells;
    this.safeLeft = board.safeLeft;
    this.lost = board.lost;
    this.table = table;
    this.columns = table.columns;
  }

  /** Makes a move. Returns the cells that it changed, or the reason why it is refused. */
  move(kind: MoveKind, at: Position): Changes | Refusal {
    if (this.lost || this.safeLeft === 0) return "game-over";
    if (!this.table.contains(at)) return "out-of-bounds";
    this.changes = [];
    const cell = this.cells[at.row][at.column];
    if (kind === "chord") return this.chord(cell, at);
    if (cell.revealed) return "already-open";
    if (kind === "mark") this.change(at.row, at.column, withCover(cell, cell.marked ? HIDDEN : MARKED));
    else if (cell.marked) return "marked";
    else this.reveal(at);
    return this.changes;
  }

  /** Reverts the changes of the last move. */
  undo(changes: Changes): void {
    for (const [index, { row, column }] of positionsOf(changes, this.columns).entries()) {
      const cell = this.cells[row][column];
      if (cell.revealed && cell.content !== "false-flag") this.safeLeft++;
      this.draft.set(row, column, withCover(cell, hadMark(changes[index]) ? MARKED : HIDDEN));
    }
    this.lost = false;
  }

  private chord(clue: Cell, at: Position): Changes | Refusal {
    if (!clue.revealed || clue.content !== "empty") return "cannot-chord";
    const cellAt = ({ row, column }: Position): Cell => this.cells[row][column];
    const hidden = this.table.around(at).filter((next) => !cellAt(next).revealed);
    const unmarked = hidden.filter((next) => !cellAt(next).marked);
    if (hidden.length - unmarked.length !== clue.falseNearby || unmarked.length === 0) return "cannot-chord";
    for (const next of unmarked) if (!cellAt(next).revealed) this.reveal(next);
    return this.changes;
  }

  private reveal(at: Position): void {
    this.open(at.row, at.column, 0);
    for (let next = this.postponed.pop(); next !== undefined; next = this.postponed.pop()) {
      this.spread(next, 0);
    }
  }

  private open(row: number, column: number, depth: number): void {
    const cell = this.cells[row][column];
    this.change(row, column, withCover(cell, REVEALED));
    if (cell.content === "false-flag") this.lost = true;
    else this.safeLeft--;
    if (cell.content !== "empty" || cell.falseNearby > 0 || cell.trueNearby > 0) return;
    const index = row * this.columns + column;
    if (depth < MAX_DEPTH) this.spread(index, depth + 1);
    else this.postponed.push(index);
  }

  /** Opens the neighbours of a `0/0`, and so on from each `0/0` among them (T7). */
  private spread(cell: number, depth: number): void {
    const { columns } = this;
    const offsets = this.table.offsets(cell);
    // The neighbours come in reading order, so most are in the same row as the last, which spares a division.
    for (let side = 0, row = 0, start = -columns; side < offsets.length; side++) {
      const next = cell + offsets[side];
      if (next >= start + columns) {
        row = (next / columns) | 0;
        start = row * columns;
      }
      const column = next - start;
      const { revealed, marked } = this.cells[row][column];
      if (!revealed && !(marked && this.sparesMarks)) this.open(row, column, depth);
    }
  }

  private change(row: number, column: number, cell: Cell): void {
    const change = packChange(row * this.columns + column, this.cells[row][column].marked);
    // Most moves change one cell, and the history keeps the array. A first `push` would reserve room for 17.
    if (this.changes.length === 0) this.changes = [change];
    else this.changes.push(change);
    this.draft.set(row, column, cell);
  }
}
