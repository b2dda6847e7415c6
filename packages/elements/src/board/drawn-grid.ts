import type { NeighbourTable } from "@digfield/grid";
import type { Position, Tile } from "@digfield/play";
import { Cell, type CellContext } from "./cell.ts";
import type { Bounds } from "./geometry.ts";
import { Ruler } from "./rulers.ts";
import { tileToDraw } from "./shaped-tiles.ts";
import { indexesOf, SparseList } from "./sparse-list.ts";

/** A board with more cells than this draws only those that are in view, and does not animate reveals. */
export const LARGE = 1000;

interface Row {
  element: HTMLElement;
  cells: SparseList<Cell>;
}

/** The rows, cells and labels that are in the DOM. */
export class DrawnGrid {
  private readonly rows: SparseList<Row>;
  private readonly top: Ruler;
  private readonly left: Ruler;

  constructor(readonly element: Element) {
    // The first track holds the column labels.
    this.rows = new SparseList(element, "gridRowStart", createRow, 2);
    this.top = new Ruler(element.querySelector(".top") as Element, "gridColumnStart");
    this.left = new Ruler(element.querySelector(".left") as Element, "gridRowStart");
  }

  /** Draws the cells in an area, and the `kept` ones wherever they are. It removes all the others. */
  draw(
    tiles: readonly (readonly Tile[])[],
    table: NeighbourTable,
    area: Bounds,
    kept: Position[],
    context: CellContext,
  ): void {
    const { top, left, bottom, right } = area;
    const columns = indexesOf(left, right);
    const keptRows = kept.map(({ row }) => row);
    const opened: Cell[] = [];
    this.top.draw(columns, context.lettered);
    this.left.draw(indexesOf(top, bottom), false);
    this.rows.show(indexesOf(top, bottom, keptRows), ({ cells }, row) => {
      const others = kept.filter((at) => at.row === row).map(({ column }) => column);
      const last = row >= top && row <= bottom ? right : left - 1;
      cells.show(others.length === 0 ? columns : indexesOf(left, last, others), (cell, column) => {
        if (cell.draw(tileToDraw(tiles, table, { row, column }), context)) opened.push(cell);
      });
    });
    if (opened.length > 0 && isAnimated(opened.length, table.size))
      for (const cell of opened) cell.animate(context.cursor);
  }
}

/** Each animated cell costs the browser a layer. From expert up, that must not delay the frame that shows a move. */
function isAnimated(opened: number, cells: number): boolean {
  const most = cells > LARGE ? 0 : cells > 16 * 16 ? 24 : cells;
  return opened <= most && matchMedia("(prefers-reduced-motion: no-preference)").matches;
}

function createRow(row: number): Row {
  const element = document.createElement("div");
  element.setAttribute("role", "row");
  element.setAttribute("aria-rowindex", String(row + 1));
  element.classList.toggle("odd", row % 2 === 1);
  return {
    element,
    cells: new SparseList(element, "gridColumnStart", (column) => new Cell({ row, column })),
  };
}
