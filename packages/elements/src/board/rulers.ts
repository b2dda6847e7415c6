import { type Item, SparseList, type Track } from "./sparse-list.ts";

/** Returns a column's letters: A to Z, then AA. The board has its own copy so that it imports no other package. */
export function lettersOf(column: number): string {
  return (
    (column < 26 ? "" : lettersOf(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26))
  );
}

/** The column labels or the row labels. They are hidden from screen readers, since each cell's label includes them. */
export class Ruler {
  private readonly labels: SparseList<Item>;

  constructor(element: Element, track: Track) {
    this.labels = new SparseList(element, track, () => ({ element: document.createElement("span") }));
  }

  draw(indexes: readonly number[], lettered: boolean): void {
    this.labels.show(indexes, ({ element: { dataset } }, index) => {
      const name = lettered ? lettersOf(index) : String(index + 1);
      if (dataset.name !== name) dataset.name = name;
    });
  }
}
