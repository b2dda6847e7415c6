// Where the keyboard's cursor goes. It never rests on a hole.
import type { Position } from "@digfield/grid";
import { indexesOf } from "./sparse-list.ts";

/** The cells among which the cursor moves. */
export interface CursorArea {
  rows: number;
  columns: number;
  wrap: boolean;
  isHole(position: Position): boolean;
}

/** Returns the cell at a position, or else the nearest one in the nearest row that has any. */
export function nearestCell(area: CursorArea, position: Position): Position {
  const within = (index: number, count: number): number => Math.max(Math.min(index, count - 1), 0);
  const at = { row: within(position.row, area.rows), column: within(position.column, area.columns) };
  if (!area.isHole(at)) return at;
  return firstCell(area, byDistance(at.row, area.rows), byDistance(at.column, area.columns)) ?? at;
}

/** Returns the cell that a key selects, or undefined if the key does not move the cursor. */
export function cellAfterKey(
  area: CursorArea,
  from: Position,
  key: string,
  control: boolean,
): Position | undefined {
  const { rows, columns, wrap } = area;
  const { row, column } = from;
  if (key === "Home" || key === "End") {
    const ordered = (count: number): number[] =>
      key === "Home" ? indexesOf(0, count - 1) : indexesOf(0, count - 1).reverse();
    return firstCell(area, control ? ordered(rows) : [row], ordered(columns));
  }
  if (key === "ArrowLeft" || key === "ArrowRight")
    return firstCell(area, [row], onward(column, columns, key === "ArrowRight", wrap)) ?? from;
  if (key !== "ArrowUp" && key !== "ArrowDown") return undefined;
  const ahead = onward(row, rows, key === "ArrowDown", wrap);
  const next = firstCell(area, ahead, byDistance(column, columns));
  if (!next) return from;
  // The cursor keeps to its column if it can, but never skips a row that no column leads to from this one.
  const isJoined = indexesOf(0, columns - 1).some(
    (other) => !area.isHole({ row, column: other }) && !area.isHole({ row: next.row, column: other }),
  );
  return (isJoined && firstCell(area, ahead, [column])) || next;
}

function firstCell(area: CursorArea, rows: number[], columns: number[]): Position | undefined {
  for (const row of rows)
    for (const column of columns) if (!area.isHole({ row, column })) return { row, column };
  return undefined;
}

/** Returns the other indexes that lie in one direction, in the order in which they are met. */
function onward(from: number, count: number, forward: boolean, wrap: boolean): number[] {
  const [before, after] = [indexesOf(0, from - 1), indexesOf(from + 1, count - 1)];
  if (wrap) return forward ? [...after, ...before] : [...after, ...before].reverse();
  return forward ? after : before.reverse();
}

function byDistance(from: number, count: number): number[] {
  return indexesOf(0, count - 1).sort((a, b) => Math.abs(a - from) - Math.abs(b - from));
}
