// The messages that all games share. Each game's `Definition` describes the results of its own moves.

import { describe, isOnBoard, isRecord } from "@digfield/common";
import { formatLettered, type Position } from "@digfield/grid";
import type { Measures, PlayedMove } from "@digfield/truefalse";
import type { EngineGame } from "./engines/engine.ts";
import { where } from "./games/cell-names.ts";
import type { Counter, Definition } from "./games/definition.ts";
import type { Settings } from "./games/settings.ts";

/** What led to a match's current state. */
export type MatchEvent =
  | "dealt"
  | "retry"
  | "loaded"
  | "read"
  | "undo"
  | "redo"
  | "seek"
  | { move: PlayedMove; changed: Position[] };

export function narration(state: {
  definition: Definition;
  board: EngineGame;
  settings: Settings;
  event: MatchEvent;
  format?: string;
}): string {
  const { definition, board, settings, event, format = "a position" } = state;
  switch (event) {
    case "read": {
      const source = format.replace(/^[\w-]+$/, "a file in the $& format");
      return `Read as ${source}: ${definition.game.title}, ${definition.describe(settings)}.`;
    }
    case "dealt": {
      const started = `Started a new board: ${definition.describe(settings)}.`;
      return board.status === "playing" ? started : `${started} The opening revealed everything.`;
    }
    case "retry":
      return "Started the same board again.";
    case "loaded":
      return `Back in your game of ${definition.game.title}.`;
    case "undo":
      return "Took back the last move.";
    case "redo":
      return `Made the move again. ${lastMove(definition, board)}`;
    case "seek":
      return lastMove(definition, board);
    default:
      return definition.narrate(board.view(), event.move, event.changed);
  }
}

/** Describes the last move, by undoing it and making it again. */
function lastMove({ engine, narrate }: Definition, board: EngineGame): string {
  const move = engine.moves(board).at(-1);
  const again = move && engine.move(board.undo(), move.kind, move.position);
  return move && again?.ok ? narrate(board.view(), move, again.changed) : "This is the start of the game.";
}

/**
 * What to show when a game ends.
 * @category Matches
 */
export interface Ending {
  /** `You won`, `You won after undoing a loss` or `You lost`. */
  title: string;
  /** A sentence or two on how the game ended. */
  text: string;
  /** In Minesweeper, the board's 3BV, openings, islands and ZiNi. It is empty in other games. */
  measures: Counter[];
}

export function ending(
  definition: Definition,
  board: EngineGame,
  losses: number,
  measures: Measures | undefined,
): Ending {
  const undone = losses === 1 ? "a loss" : `${losses} losses`;
  const after = board.status === "won" && losses > 0 ? ` after undoing ${undone}` : "";
  return {
    title: `You ${board.status}${after}`,
    text: definition.endingText(board),
    measures: measures ? labelled(measures) : [],
  };
}

function labelled({ threeBV, solvedThreeBV, openings, islands, zini }: Measures): Counter[] {
  const solved = solvedThreeBV === threeBV ? threeBV : `${solvedThreeBV} of ${threeBV}`;
  const figures = { "3BV": solved, Openings: openings, Islands: islands, ZiNi: zini };
  return Object.entries(figures).map(([label, value]) => ({ label, value: String(value) }));
}

/** Returns the sentence that explains why a move was refused. */
export function refusal(
  definition: Definition,
  board: EngineGame,
  reason: string,
  { kind, position }: PlayedMove,
): string {
  if (reason === "no-such-move") return `${definition.game.title} has no ${kind}s.`;
  if (reason === "not-playable")
    return "This is only a position, so you cannot make moves. Ask for a hint or the odds.";
  if (reason === "game-over") return "The game is over.";
  if (reason !== "out-of-bounds") return definition.refusalText(reason, position);
  const { cells } = board.view();
  const [rows, columns] = [cells.length, cells[0].length];
  const isPair =
    isRecord(position) && typeof position.row === "number" && typeof position.column === "number";
  if (isOnBoard(position, rows, columns))
    return `${where(position)} is a hole, which is no part of the ${definition.nouns.board}. Choose another cell.`;
  const outside = `is outside the ${definition.nouns.board}`;
  if (definition.game.lettered && isOnBoard(position, Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER))
    return `${formatLettered(position)} ${outside}. Use A1 to ${formatLettered({ row: rows - 1, column: columns - 1 })}.`;
  return `${isPair ? where(position) : describe(position)} ${outside}. Use whole numbers: rows 1 to ${rows} and columns 1 to ${columns}.`;
}
