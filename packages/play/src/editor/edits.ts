// Each edit takes a draft and returns the next, or the same one if nothing changes.
import { checkList, checkOptions, checkType, checkWhole, mustBe, positionsWhere } from "@digfield/common";
import type { Position } from "@digfield/grid";
import {
  among,
  type Draft,
  type EditorCell,
  type EditorSettings,
  filled,
  isYard,
  MAX_SIDE,
} from "./draft.ts";
import { remainingShips, sink } from "./ships.ts";

const MAX_LINES = 100;

/** Returns the cells that an edit of these reaches: an unsure cell brings its whole group. */
export function reachOf(draft: Draft, cells: readonly Position[]): Position[] {
  const groupOf = ({ row, column }: Position): number | undefined => draft.groups?.[row][column];
  const groups = new Set(cells.filter(among(draft.unsure)).map(groupOf));
  groups.delete(undefined);
  const isGiven = among(cells);
  return positionsWhere(
    draft.cells,
    (cell, at) => cell !== "hole" && (isGiven(at) || groups.has(groupOf(at))),
  );
}

export function withCells(draft: Draft, cells: readonly Position[], value: EditorCell): Draft {
  const isUnsure = among(draft.unsure);
  const changed = cells.filter((at) => isUnsure(at) || draft.cells[at.row][at.column] !== value);
  if (changed.length === 0) return draft;
  const isChanged = among(changed);
  const settled = {
    ...draft,
    unsure: draft.unsure.filter((at) => !isChanged(at)),
    groups: draft.groups && filled(draft.groups, changed, undefined),
  };
  if (value === "sunk") return changed.reduce(sink, settled);
  const next = { ...settled, cells: filled(draft.cells, changed, value) };
  return { ...next, ships: remainingShips(next) };
}

/** Checks a change of settings, and applies it. A board grows and shrinks at its right and bottom edges. */
export function withSettings(draft: Draft, change: Partial<EditorSettings>): Draft {
  const settings = checkedSettings(draft, change);
  if (JSON.stringify(settings) === JSON.stringify(draft.settings)) return draft;
  const { rows, columns } = settings;
  if (rows === draft.settings.rows && columns === draft.settings.columns) return { ...draft, settings };
  const resized = <Value>(grid: readonly (readonly Value[])[], blank: Value): (readonly Value[])[] =>
    Array.from({ length: rows }, (_, row) =>
      Object.freeze(Array.from({ length: columns }, (_, column) => grid[row]?.[column] ?? blank)),
    );
  const next = {
    ...draft,
    settings,
    cells: resized(draft.cells, "hidden"),
    groups: draft.groups && resized(draft.groups, undefined),
    unsure: draft.unsure.filter(({ row, column }) => row < rows && column < columns),
  };
  return { ...next, ships: remainingShips(next) };
}

export function checkedSettings(
  { game, settings }: Pick<Draft, "game" | "settings">,
  change: Partial<EditorSettings>,
): EditorSettings {
  checkOptions(change, Object.keys(settings));
  const next: EditorSettings = {
    ...settings,
    ...Object.fromEntries(Object.entries(change).filter(([, value]) => value !== undefined)),
  };
  for (const side of ["rows", "columns"] as const) checkWhole(side, next[side], 1, MAX_SIDE);
  if (!isYard(game)) {
    if (next.mines !== null) checkWhole("mines", next.mines, 0, MAX_SIDE ** 2);
    if (game === "truefalse") checkWhole("treasures", next.treasures, 0, MAX_SIDE ** 2);
    return Object.freeze(next);
  }
  const size = change.rows ?? next.columns;
  if ((change.columns ?? size) !== size) throw mustBe("columns", "the same as rows", change.columns);
  const isLength = (length: unknown): boolean =>
    typeof length === "number" && /^([1-9]\d?|100)$/.test(`${length}`);
  checkList("lines", next.lines, `a length from 1 to ${MAX_SIDE}`, isLength);
  const lines = Object.freeze([...(next.lines ?? [])]);
  checkWhole("The number of lines", lines.length, 1, MAX_LINES);
  checkType("touching", next.touching, "boolean");
  return Object.freeze({ ...next, rows: size, columns: size, lines });
}
