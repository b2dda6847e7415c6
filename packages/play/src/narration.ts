// The sentences that every game shares. What a move found is each game's own to tell.
import type { Position } from "@digfield/grid";
import { describe, isRecord } from "@digfield/grid/internal";
import type { PlayedMove } from "@digfield/truefalse";
import type { Board } from "./engines/engine.ts";
import type { Definition } from "./games/definition.ts";
import type { Settings } from "./games/settings.ts";
import { where } from "./games/words.ts";

/** How a match came to be where it is. */
export type Happening =
  "dealt" | "loaded" | "undid" | "redid" | "sought" | { move: PlayedMove; changed: Position[] };

export function narration(
  definition: Definition,
  board: Board,
  settings: Settings,
  happening: Happening,
): string {
  switch (happening) {
    case "dealt": {
      const started = `Started a new board: ${definition.describe(settings)}.`;
      return board.status === "playing" ? started : `${started} The opening revealed everything.`;
    }
    case "loaded":
      return `Back in your game of ${definition.game.title}.`;
    case "undid":
      return "Took back the last move.";
    case "redid":
      return `Made the move again. ${lastMove(definition, board)}`;
    case "sought":
      return lastMove(definition, board);
    default:
      return definition.narrate(board.view(), happening.move, happening.changed);
  }
}

/** What the last move did, found by making it again. */
function lastMove({ engine, narrate }: Definition, board: Board): string {
  const move = engine.moves(board).at(-1);
  const again = move && engine.move(board.undo(), move.kind, move.position);
  return move && again?.ok ? narrate(board.view(), move, again.changed) : "This is the start of the game.";
}

/**
 * The last words of a game.
 * @category Matches
 */
export interface Ending {
  /** `You won`, `You won after undoing a loss` or `You lost`. */
  title: string;
  /** A sentence or two on how it went. */
  text: string;
}

export function ending(definition: Definition, board: Board, losses: number): Ending {
  const undone = losses === 1 ? "a loss" : `${losses} losses`;
  const after = board.status === "won" && losses > 0 ? ` after undoing ${undone}` : "";
  return { title: `You ${board.status}${after}`, text: definition.verdict(board) };
}

/** Why a move was refused. */
export function refusal(
  definition: Definition,
  board: Board,
  reason: string,
  { kind, position }: PlayedMove,
): string {
  if (reason === "no-such-move") return `${definition.game.title} has no ${kind}s.`;
  if (reason === "game-over") return "The game is over.";
  if (reason !== "out-of-bounds") return definition.objection(reason, position);
  const { cells } = board.view();
  const isPair =
    isRecord(position) && typeof position.row === "number" && typeof position.column === "number";
  const range = `rows 1 to ${cells.length} and columns 1 to ${cells[0].length}`;
  return `${isPair ? where(position) : describe(position)} is outside the ${definition.boardName}. Use whole numbers: ${range}.`;
}
