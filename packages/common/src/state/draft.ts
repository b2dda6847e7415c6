/**
 * A copy-on-write board. It copies a row when that row is first written, and shares the others with the original.
 * One draft can serve a single move or a whole replay.
 */
export class Draft<T> {
  readonly cells: T[][];
  private readonly original: readonly T[][];

  constructor(original: readonly T[][]) {
    this.original = original;
    this.cells = original.slice();
  }

  set(row: number, column: number, value: T): void {
    if (this.cells[row] === this.original[row]) this.cells[row] = this.original[row].slice();
    this.cells[row][column] = value;
  }
}
