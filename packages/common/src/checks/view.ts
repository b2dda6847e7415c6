import { type DigfieldError, mustBe } from "../error.ts";

const CODE = "invalid-view";

/** Throws unless a view's cells are rows of the stated size, and each cell passes `isCell`. */
export function checkCells(
  cells: unknown,
  rows: number,
  columns: number,
  isCell: (cell: unknown) => boolean,
): void {
  checkRows(cells, rows, columns);
  for (let row = 0; row < rows; row++) {
    const values = cells[row];
    for (let column = 0; column < columns; column++) {
      if (!isCell(values[column])) throw wrongCell(row, column, values[column]);
    }
  }
}

/** Throws unless a view's cells are rows of the stated size. It does not check the cells themselves. */
export function checkRows(cells: unknown, rows: number, columns: number): asserts cells is unknown[][] {
  if (!Array.isArray(cells) || cells.length !== rows)
    throw mustBe("cells", `an array of ${rows} rows`, cells, CODE);
  for (let row = 0; row < rows; row++) {
    const values: unknown = cells[row];
    if (!Array.isArray(values) || values.length !== columns) {
      throw mustBe(`cells[${row}]`, `an array of ${columns} cells`, values, CODE);
    }
  }
}

/** Returns the error for a value in a view that is not a cell. */
export function wrongCell(row: number, column: number, value: unknown): DigfieldError {
  return mustBe(`cells[${row}][${column}]`, "a cell of this game", value, CODE);
}
