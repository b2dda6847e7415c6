// Finds moves that lead to a view. They reveal only cells that the view shows, so they work on every layout that fits it.
import { describePosition, positionsWhere } from "@digfield/common";
import { DigfieldError, type Position } from "@digfield/grid";
import { Field } from "./field.ts";
import { indexOf } from "./layout.ts";
import type { MoveKind, PlayedMove } from "./move.ts";
import { setupFrom } from "./options.ts";
import { MutableBoard, startingBoard } from "./rules.ts";
import type { Deal } from "./setup.ts";
import type { CellView, FieldView } from "./view.ts";

/** Returns a game on this deal that shows the view. Throws `invalid-view` if it finds no play that leads there. */
export function fieldShowing(view: FieldView, { layout, setup }: Deal): Field {
  const { rows, columns, difficulty, shape } = view;
  if (difficulty) {
    const { falseFlags, trueFlags } = setupFrom({ rows, columns, difficulty, shape, seed: "" });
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
  const { table, classic } = deal.setup;
  const around = (at: Position): CellView[] => table.around(at).map(({ row, column }) => cells[row][column]);
  const board = new MutableBoard(startingBoard(deal), deal.setup);
  const moves: PlayedMove[] = [];
  const play = (kind: MoveKind, positions: Position[]): void => {
    for (const position of positions)
      if (typeof board.move(kind, position) !== "string") moves.push({ kind, position });
  };

  const inOrder = cells.flat();
  // A hidden cell next to a 0 must have had a mark when the spread passed it, and only Minesweeper spares those.
  const isSpared = (cell: CellView, at: Position): boolean => {
    if (cell.kind !== "hidden") return false;
    const index = indexOf(table, at);
    return table.offsets(index).some((offset) => isZero(inOrder[index + offset]));
  };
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
      const near = around(clue);
      const hitsNear = near.filter(({ kind }) => kind === "false-flag").length;
      return hitsNear === hits.length && near.every((cell) => cell.kind !== "hidden" || cell.marked);
    };
    play("chord", table.around(hits[0]).filter(revealsOnlyHits));
  }
  const isReached = hits.every(({ row, column }) => board.cells[row][column].revealed);
  return isReached ? Field.fromDeal(deal, moves, moves.length) : undefined;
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
