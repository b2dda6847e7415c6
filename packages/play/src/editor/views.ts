// Converts between a draft and the view of its engine.

import type { PlotView, YardView } from "@digfield/bonedig";
import { positionsWhere } from "@digfield/common";
import type { CellView, FieldView } from "@digfield/truefalse";
import type { View } from "../engines/engine.ts";
import { cellsOf } from "../fleet/ships.ts";
import { type Draft, type EditorCell, filled, isYard } from "./draft.ts";

const PLOTS = { undug: "hidden", empty: "miss", bone: "hit" } as const;
const KINDS = { "true-flag": "treasure", "false-flag": "mine", hole: "hole" } as const;

/** Returns the draft of a view, whose cells and settings are still to be checked. */
export function draftOfView(view: View): Draft {
  return "lines" in view ? yardDraft(view) : fieldDraft(view);
}

function yardDraft({ size, lines, cells, touching, sunk }: YardView): Draft {
  const plots = cells.map((row) => row.map((plot): EditorCell => PLOTS[plot]));
  const ships = (sunk ?? []).map(({ row, column, length, down }) => ({ row, column, length, down }));
  return {
    game: sunk ? "battleship" : "bonedig",
    settings: { rows: size, columns: size, lines, touching: touching !== false },
    cells: filled(plots, ships.flatMap(cellsOf), "sunk"),
    ships,
    unsure: [],
  };
}

function fieldDraft({ rows, columns, falseFlags, trueFlags, classic, shape, cells }: FieldView): Draft {
  const cellOf = (cell: CellView): EditorCell => {
    if (cell?.kind === "hidden") return cell.marked ? "flag" : "hidden";
    if (cell?.kind !== "empty") return KINDS[cell?.kind];
    return classic ? cell.falseNearby : `${cell.falseNearby}/${cell.trueNearby}`;
  };
  const { neighbours, wrap } = shape ?? {};
  return {
    game: classic ? "minesweeper" : "truefalse",
    settings: { rows, columns, mines: falseFlags, ...(!classic && { treasures: trueFlags }) },
    cells: cells.map((row) => row.map(cellOf)),
    shape: { ...(neighbours && { neighbours: structuredCopy(neighbours) }), ...(wrap && { wrap }) },
    ships: [],
    unsure: [],
  };
}

function structuredCopy<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value));
}

/** Returns a draft in the form of a view, which may break the rules. An unknown total is 0, and the status is not set. */
export function viewOfDraft(draft: Draft): View {
  const { game, settings, cells, ships } = draft;
  const { rows, columns, mines, treasures = 0, lines = [], touching } = settings;
  if (isYard(game)) {
    const plotOf = (cell: EditorCell): PlotView =>
      cell === "hidden" ? "undug" : cell === "miss" ? "empty" : "bone";
    return {
      size: rows,
      lines: [...lines],
      status: "playing",
      digs: 0,
      bonesLeft: 0,
      cells: cells.map((row) => row.map(plotOf)),
      ...(!touching && { touching: false }),
      ...(game === "battleship" && { sunk: ships.toSorted((a, b) => a.row - b.row || a.column - b.column) }),
    };
  }
  const holes = positionsWhere(draft.cells, (cell) => cell === "hole");
  const shape = { ...draft.shape, ...(holes.length > 0 && { holes }) };
  return {
    rows,
    columns,
    difficulty: null,
    falseFlags: mines ?? 0,
    trueFlags: treasures,
    status: "playing",
    cells: cells.map((row) => row.map(cellViewOf)),
    ...(game === "minesweeper" && { classic: true }),
    ...(Object.keys(shape).length > 0 && { shape }),
  };
}

function cellViewOf(cell: EditorCell): CellView {
  if (cell === "hidden" || cell === "flag") return { kind: "hidden", marked: cell === "flag" };
  if (cell === "hole") return { kind: cell };
  if (cell === "mine" || cell === "treasure") return { kind: cell === "mine" ? "false-flag" : "true-flag" };
  const [falseNearby, trueNearby = 0] = String(cell).split("/").map(Number);
  return { kind: "empty", falseNearby, trueNearby };
}
