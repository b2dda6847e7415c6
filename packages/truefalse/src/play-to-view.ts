// Finds moves that lead to a view. They reveal only cells that the view shows, so they work on every layout that fits it.
import { describePosition, neighbourPositions, positionsWhere } from "@digfield/common";
import { DigfieldError, type Position } from "@digfield/grid";
import { Field } from "./field.ts";
import type { MoveKind, PlayedMove } from "./move.ts";
import { setupFrom } from "./options.ts";
import { MutableBoard, startingBoard } from "./rules.ts";
import type { Deal } from "./setup.ts";
import type { CellView, FieldView } from "./view.ts";

/** Returns a game on this deal that shows the view. Throws `invalid-view` if it finds no play that leads there. */
export function fieldShowing(view: FieldView, { layout, setup }: Deal): Field {
  const { rows, columns, difficulty } = view;
  if (difficulty) {
    const { falseFlags, trueFlags } = setupFrom({ rows, columns, difficulty, seed: "" });
    if (falseFlags !== view.falseFlags || trueFlags !== view.trueFlags)
      throw unreachable(`its totals are not those of ${difficulty}`);
  }
  const field = playTo(view.cells, { layout, setup: { ...setup, difficulty: difficulty ?? null } });
  if (field) return field;
  throw unreachable("no last move was found that loses the game as it shows");
}

/**
 * Plays a new game until it shows these cells, which must agree with its layout. The moves are recorded as given, and
 * not as the player's. Returns `undefined` for a lost game if no last move reveals the false-flags that it shows.
 */
export function playTo(cells: CellView[][], deal: Deal): Field | undefined {
  const { rows, columns, classic } = deal.setup;
  const board = new MutableBoard(startingBoard(deal), deal.setup);
  const moves: PlayedMove[] = [];
  const play = (kind: MoveKind, positions: Position[]): void => {
    for (const position of positions)
      if (typeof board.move(kind, position) !== "string") moves.push({ kind, position });
  };

  // A hidden cell next to a 0 must have had a mark when the spread passed it, and only Minesweeper spares those.
  const isSpared = (cell: CellView, at: Position): boolean =>
    cell.kind === "hidden" && touchesZero(cells, at);
  const spared = positionsWhere(cells, isSpared);
  if (spared.length > 0 && !classic)
    throw unreachable(
      `the cell in ${describePosition(spared[0])} is hidden, but the 0/0 beside it would have spread`,
    );
  play(
    "mark",
    positionsWhere(cells, (cell, at) => isMarked(cell) || (spared.length > 0 && isSpared(cell, at))),
  );
  play("reveal", positionsWhere(cells, isZero));
  play(
    "reveal",
    positionsWhere(cells, ({ kind }) => kind === "empty" || kind === "true-flag"),
  );
  play(
    "mark",
    spared.filter(({ row, column }) => !isMarked(cells[row][column])),
  );

  const hits = positionsWhere(cells, ({ kind }) => kind === "false-flag");
  if (hits.length === 1) play("reveal", hits);
  // Only a chord reveals several false-flags at once. It must touch them all, and no cell that is to stay hidden.
  if (hits.length > 1) {
    const revealsOnlyHits = (clue: Position): boolean => {
      const near = neighbourPositions(clue, rows, columns).map(({ row, column }) => cells[row][column]);
      const hitsNear = near.filter(({ kind }) => kind === "false-flag").length;
      return hitsNear === hits.length && near.every((cell) => cell.kind !== "hidden" || cell.marked);
    };
    play("chord", neighbourPositions(hits[0], rows, columns).filter(revealsOnlyHits));
  }
  const isReached = hits.every(({ row, column }) => board.cells[row][column].revealed);
  return isReached ? Field.fromDeal(deal, moves, moves.length) : undefined;
}

function touchesZero(cells: CellView[][], { row, column }: Position): boolean {
  for (let down = Math.max(row - 1, 0); down <= row + 1 && down < cells.length; down++) {
    const line = cells[down];
    for (let across = Math.max(column - 1, 0); across <= column + 1 && across < line.length; across++)
      if (isZero(line[across])) return true;
  }
  return false;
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
