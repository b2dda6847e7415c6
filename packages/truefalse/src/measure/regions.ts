// Divides a board into openings and isolated cells. An opening is a connected group of zeros with the numbers that
// border it. An isolated cell is a safe cell that is in no opening.
import type { NeighbourTable } from "@digfield/grid";
import type { Cell } from "../cell.ts";

/** The cells in column-major order, which is the order in which ZiNi breaks ties. A hole is in no block but its own. */
interface Cells {
  cells: Cell[];
  /** Returns a cell and its neighbours. */
  block(cell: number): number[];
}

/** A board's cells, sorted into openings and isolated cells. */
export interface BoardPartition extends Cells {
  /** The cells of each opening. A number on a border may be in more than one. */
  openings: number[][];
  /** Whether each cell is isolated. */
  isolated: boolean[];
}

/** Whether revealing a cell spreads. */
export function isZero({ content, falseNearby, trueNearby }: Cell): boolean {
  return content === "empty" && falseNearby + trueNearby === 0;
}

/** Finds the openings and the isolated cells of a board. */
export function regionsOf(board: Cell[][], table: NeighbourTable): BoardPartition {
  const { rows, columns } = table;
  const cells = board[0].flatMap((_, column) => board.map((row) => row[column]));
  const block = (cell: number): number[] => {
    const index = (cell % rows) * columns + Math.floor(cell / rows);
    const found = [cell];
    for (const offset of table.offsets(index))
      found.push(((index + offset) % columns) * rows + Math.floor((index + offset) / columns));
    return found;
  };
  const openings = groupsOf({ cells, block }, (cell) => isZero(cells[cell]));
  const isolated = cells.map(({ content }) => content === "empty" || content === "true-flag");
  for (const opening of openings) for (const cell of opening) isolated[cell] = false;
  return { cells, block, openings, isolated };
}

/** Returns the connected components of the cells that `belongs` accepts, each with the cells that border it. */
export function groupsOf({ cells, block }: Cells, belongs: (cell: number) => boolean): number[][] {
  const groups: number[][] = [];
  const lastGroup = new Int32Array(cells.length).fill(-1);
  for (let first = 0; first < cells.length; first++) {
    if (lastGroup[first] >= 0 || !belongs(first)) continue;
    const group = [first];
    lastGroup[first] = groups.length;
    for (const cell of group) {
      for (const next of belongs(cell) ? block(cell) : []) {
        if (lastGroup[next] !== groups.length) group.push(next);
        lastGroup[next] = groups.length;
      }
    }
    groups.push(group);
  }
  return groups;
}
