import { formatColumn } from "@digfield/grid";
import { type Item, SparseList, type Track } from "./sparse-list.ts";

/** The column labels or the row labels. They are hidden from screen readers, since each cell's label includes them. */
export class Ruler {
  private readonly labels: SparseList<Item>;

  constructor(element: Element, track: Track) {
    this.labels = new SparseList(element, track, () => ({ element: document.createElement("span") }));
  }

  draw(indexes: readonly number[], lettered: boolean): void {
    this.labels.show(indexes, ({ element: { dataset } }, index) => {
      const name = lettered ? formatColumn(index) : String(index + 1);
      if (dataset.name !== name) dataset.name = name;
    });
  }
}
