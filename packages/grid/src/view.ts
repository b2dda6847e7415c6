import { mustBe } from "./error.ts";

/** Refuses the cells of a view unless they are rows of the stated size, and `isCell` accepts each. */
export function checkCells(
  cells: unknown,
  rows: number,
  columns: number,
  isCell: (cell: unknown) => boolean,
): void {
  const code = "invalid-view";
  if (!Array.isArray(cells) || cells.length !== rows)
    throw mustBe("cells", `an array of ${rows} rows`, cells, code);
  for (let row = 0; row < rows; row++) {
    const values: unknown = cells[row];
    if (!Array.isArray(values) || values.length !== columns) {
      throw mustBe(`cells[${row}]`, `an array of ${columns} cells`, values, code);
    }
    for (let column = 0; column < columns; column++) {
      if (!isCell(values[column]))
        throw mustBe(`cells[${row}][${column}]`, "a cell of this game", values[column], code);
    }
  }
}
