/**
 * What a cell holds. A true-flag is treasure, and a false-flag (Minesweeper's mine) loses the game. Only a board
 * whose shape has holes has the content `hole`.
 * @category Game
 */
export type Content = "empty" | "true-flag" | "false-flag" | "hole";

// A cell code packs a cell's content and both neighbour counts into one number below 243, so a layout fits in bytes.
export const TRUE_NEARBY = 1;
export const FALSE_NEARBY = 9;
export const TRUE_FLAG = 81;
export const FALSE_FLAG = 162;
/** The code of {@link holeCell}. No layout holds it: a hole's entry there is 0. */
const HOLE = 243;
const CODES = 244;
const CONTENTS: readonly Content[] = ["empty", "true-flag", "false-flag", "hole"];

/** Whether a cell is hidden, marked or revealed. */
export type Cover = typeof HIDDEN | typeof MARKED | typeof REVEALED;
export const HIDDEN = 0;
export const MARKED = 1;
export const REVEALED = 2;

/**
 * One cell's content, with its neighbour counts computed in advance. Cells are immutable, and equal cells are the same
 * object.
 * @category Game
 */
export class Cell {
  /** What the cell holds. */
  readonly content: Content;
  /** How many of its neighbours hold a false-flag. */
  readonly falseNearby: number;
  /** How many of its neighbours hold a true-flag. */
  readonly trueNearby: number;
  /** Whether the player has revealed it. */
  readonly revealed: boolean;
  /** Whether the player has marked it as a false-flag. */
  readonly marked: boolean;

  private constructor(code: number, cover: number) {
    this.content = CONTENTS[Math.floor(code / TRUE_FLAG)];
    this.falseNearby = Math.floor((code % TRUE_FLAG) / FALSE_NEARBY);
    this.trueNearby = code % FALSE_NEARBY;
    this.revealed = cover === REVEALED;
    this.marked = cover === MARKED;
    Object.freeze(this);
  }

  /** @internal */
  static all(): Cell[] {
    return Array.from(
      { length: 3 * CODES },
      (_, index) => new Cell(index % CODES, Math.floor(index / CODES)),
    );
  }
}

const CELLS = /* @__PURE__ */ Cell.all();

/** Returns the hidden cells that have `length` of these codes, from `start`. */
export function hiddenRow(codes: Uint8Array, start: number, length: number): Cell[] {
  const cells = CELLS;
  const row = new Array<Cell>(length);
  for (let column = 0; column < length; column++) row[column] = cells[codes[start + column]];
  return row;
}

/** Returns the cell that stands for a hole, which is never revealed or marked. */
export function holeCell(): Cell {
  return CELLS[HOLE];
}

/** Returns the same cell as hidden, marked or revealed. */
export function withCover({ content, falseNearby, trueNearby }: Cell, cover: Cover): Cell {
  const flag = content === "empty" ? 0 : content === "true-flag" ? TRUE_FLAG : FALSE_FLAG;
  return CELLS[cover * CODES + flag + falseNearby * FALSE_NEARBY + trueNearby];
}

/** Reveals and marks the cells of `target`, in place, wherever `source` has them revealed or marked. */
export function copyCovers(source: readonly Cell[][], target: Cell[][]): void {
  for (let row = 0; row < source.length; row++) {
    const line = source[row];
    for (let column = 0; column < line.length; column++) {
      const { revealed, marked } = line[column];
      if (revealed || marked)
        target[row][column] = withCover(target[row][column], revealed ? REVEALED : MARKED);
    }
  }
}
