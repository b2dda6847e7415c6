// Finds the difference between two views, and applies it.
import { checkList, checkRecord, isOnBoard, mustBe } from "@digfield/common";
import type { Position } from "@digfield/grid";
import type { ViewChanges } from "./protocol.ts";

/** Any game's view. */
export interface AnyView extends Record<string, unknown> {
  status: "playing" | "won" | "lost";
  cells: unknown[][];
}

/** @param changed - The only cells that can differ, if they are known. */
export function changesBetween(before: AnyView, after: AnyView, changed?: Position[]): ViewChanges {
  const isSameSize =
    before.cells.length === after.cells.length && before.cells[0].length === after.cells[0].length;
  const cells: ViewChanges["cells"] = [];
  const compare = (row: number, column: number): void => {
    const cell = after.cells[row][column];
    if (!isEqual(before.cells[row][column], cell)) cells.push([row, column, cell]);
  };
  if (changed) for (const { row, column } of changed) compare(row, column);
  else if (isSameSize)
    for (const [row, { length }] of after.cells.entries())
      for (let column = 0; column < length; column++) compare(row, column);
  const set = Object.entries(after).filter(([name, value]) =>
    name === "cells" ? !isSameSize : !isEqual(before[name], value),
  );
  const unset = Object.keys(before).filter((name) => !(name in after));
  return {
    cells,
    ...(set.length > 0 && { set: Object.fromEntries(set) }),
    ...(unset.length > 0 && { unset }),
  };
}

/** Returns a changed view, which shares its unchanged rows with the old one. Throws if the changes do not fit it. */
export function withChanges(view: AnyView, changes: ViewChanges): AnyView {
  checkRecord("changes", changes);
  const { cells, set = {}, unset = [] } = changes;
  checkRecord("changes.set", set);
  checkList(
    "changes.unset",
    unset,
    "a member's name",
    (name) => typeof name === "string" && name !== "cells",
  );
  const changed: AnyView = { ...view, ...set };
  const old = changed.cells;
  if (!Array.isArray(old) || !old.every(Array.isArray)) throw mustBe("cells", "an array of rows", old);
  checkList(
    "changes.cells",
    cells,
    "a row and a column on the board, and a value",
    (cell) => Array.isArray(cell) && isOnBoard({ row: cell[0], column: cell[1] }, old.length, old[0]?.length),
  );
  changed.cells = old.slice();
  for (const [row, column, value] of cells) {
    if (changed.cells[row] === old[row]) changed.cells[row] = old[row].slice();
    changed.cells[row][column] = value;
  }
  for (const name of unset) delete changed[name];
  return changed;
}

/** Compares two values of plain JSON. */
function isEqual(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== "object" || typeof other !== "object" || !one || !other) return false;
  const [first, second] = [one, other] as Record<string, unknown>[];
  for (const name in first) if (!isEqual(first[name], second[name])) return false;
  for (const name in second) if (first[name] === undefined && second[name] !== undefined) return false;
  return true;
}
