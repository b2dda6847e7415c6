import { counted } from "@digfield/grid/internal";
import { type Field, type FieldMove, formatCell, type MoveKind, type Position } from "@digfield/truefalse";
import { review } from "@digfield/truefalse/solver";
import type { Session } from "./session.ts";
import { outside, where } from "./words.ts";

/** Makes a move, and says in a sentence what came of it. */
export function playMove(session: Session<Field>, kind: MoveKind, at: Position): string {
  const move = session.game[kind](at);
  session.update(move.game);
  return move.ok ? outcome(move, kind, at) : refusal(move, at);
}

/** How a game ended. After a loss on a board of the game proper, it says whether that was bad luck. */
export function endingText(field: Field): string {
  if (field.status === "won") return "You won!";
  return field.view().difficulty ? `You lost. ${review(field).summary}` : "You lost.";
}

function outcome({ game, changed }: FieldMove & { ok: true }, kind: MoveKind, at: Position): string {
  const { cells } = game.view();
  const fatal = changed.find(({ row, column }) => cells[row][column].kind === "false-flag");
  if (fatal) return `${where(fatal)} is a false-flag.`;
  if (kind === "chord" || changed.length > 1)
    return `${where(at)} opened ${counted(changed.length, "cell")}.`;
  const cell = cells[at.row][at.column];
  if (cell.kind === "hidden") return `${where(at)} is ${cell.marked ? "marked" : "no longer marked"}.`;
  return `${where(at)} is ${cell.kind === "true-flag" ? "treasure!" : `${formatCell(cell)}.`}`;
}

function refusal({ game, reason }: FieldMove & { ok: false }, at: Position): string {
  switch (reason) {
    case "out-of-bounds": {
      const { rows, columns } = game.view();
      return outside(at, "field", rows, columns);
    }
    case "already-open":
      return `${where(at)} is already revealed.`;
    case "marked":
      return `${where(at)} is marked. Mark it again to take the mark off.`;
    case "cannot-chord":
      return "A chord needs a clue with a mark for each of its false-flags, and a cell left to reveal.";
    case "game-over":
      return "The game is over.";
  }
}
