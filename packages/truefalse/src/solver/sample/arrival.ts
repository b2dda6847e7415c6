// Finds moves that lead to a view. They open only cells that it shows, so they serve for every layout that fits it.

import { around, place } from "@digfield/common";
import { DigfieldError, type Position } from "@digfield/grid";
import { boardOf, parseLayout } from "../../layout.ts";
import { setupFrom } from "../../options.ts";
import { type MoveKind, Play } from "../../rules.ts";
import { type PlayedMove, type SavedField, saveOf } from "../../save.ts";
import type { CellView, FieldView } from "../../view.ts";

/** The save of a game with this layout that shows the view. Throws `invalid-view` if it finds no such play. */
export function arrivalAt(view: FieldView, rows: string[]): SavedField {
  const { layout, setup } = parseLayout(rows, Boolean(view.classic));
  const safeLeft = view.rows * view.columns - view.falseFlags;
  const play = new Play({ cells: boardOf(layout, setup), safeLeft, lost: false }, setup);
  const moves: PlayedMove[] = [];
  const make = (kind: MoveKind, position: Position): void => {
    if (typeof play.move(kind, position) !== "string") moves.push({ kind, position });
  };
  const seen = ({ row, column }: Position): CellView => view.cells[row][column];
  const near = (at: Position): Position[] => around(at, view.rows, view.columns);
  const all = view.cells.flatMap((cells, row) => cells.map((_, column) => ({ row, column })));
  const zeros = all.filter((at) => isZero(seen(at)));
  const spared = zeros.flatMap(near).filter((at) => seen(at).kind === "hidden");
  if (spared.length > 0 && !view.classic) {
    throw unreachable(`the cell in ${place(spared[0])} is hidden, but the 0/0 beside it would have spread`);
  }
  const setMark = (at: Position, marked: boolean): void => {
    if (play.cells[at.row][at.column].marked !== marked) make("mark", at);
  };
  // In Minesweeper, a hidden cell beside a 0 had a mark when the spread went by.
  for (const at of [...all.filter((at) => isMarked(seen(at))), ...spared]) setMark(at, true);
  for (const at of zeros) make("reveal", at);
  for (const at of all) if (seen(at).kind === "empty" || seen(at).kind === "true-flag") make("reveal", at);
  for (const at of spared) setMark(at, isMarked(seen(at)));

  const hits = all.filter((at) => seen(at).kind === "false-flag");
  if (hits.length === 1) make("reveal", hits[0]);
  // Only a chord reveals several at once.
  if (hits.length > 1) {
    const isBeside = (a: Position, b: Position): boolean =>
      Math.abs(a.row - b.row) <= 1 && Math.abs(a.column - b.column) <= 1;
    for (const clue of near(hits[0])) {
      const opensMore = near(clue).some((at) => seen(at).kind === "hidden" && !isMarked(seen(at)));
      if (!opensMore && hits.every((hit) => isBeside(hit, clue))) make("chord", clue);
    }
  }
  if (hits.some(({ row, column }) => !play.cells[row][column].revealed))
    throw unreachable("no last move was found that loses the game as it shows");
  return saveOf({ ...setup, difficulty: difficultyOf(view), given: moves }, play.cells, moves);
}

function difficultyOf({
  rows,
  columns,
  difficulty,
  falseFlags,
  trueFlags,
}: FieldView): FieldView["difficulty"] {
  if (!difficulty) return null;
  const dealt = setupFrom({ rows, columns, difficulty, seed: "" });
  if (dealt.falseFlags === falseFlags && dealt.trueFlags === trueFlags) return difficulty;
  throw unreachable(`its totals are not those of ${difficulty}`);
}

function isZero(cell: CellView): boolean {
  return cell.kind === "empty" && cell.falseNearby + cell.trueNearby === 0;
}

function isMarked(cell: CellView): boolean {
  return cell.kind === "hidden" && Boolean(cell.marked);
}

function unreachable(reason: string): DigfieldError {
  return new DigfieldError("invalid-view", `No game can be played to this view: ${reason}.`);
}
