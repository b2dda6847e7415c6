// The messages about a match. A game's `Definition` may describe its own moves, and these functions supply the rest.

import { capitalize, describe, isOnBoard, isRecord } from "@digfield/common";
import { formatLettered, type Position } from "@digfield/grid";
import type { Measures, PlayedMove } from "@digfield/truefalse";
import type { EngineGame } from "./engines/engine.ts";
import { nameOf } from "./games/cell-names.ts";
import type { Counter } from "./games/counter.ts";
import { type Rules, seenOf } from "./games/rules.ts";
import type { Settings } from "./games/settings.ts";
import type { Messages } from "./locales/messages.ts";
import { threeBVCounter } from "./recording.ts";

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

/** The parts of a match's state that its messages depend on. */
interface Narrated {
  definition: Rules;
  board: EngineGame;
  messages: Messages;
  settings: Settings;
  event: MatchEvent;
  played: number;
  losses: number;
  format?: string;
}

export function narration(state: Narrated): string {
  const { definition, board, messages, event, format } = state;
  const words = messages.match;
  const { title } = definition.gameIn(messages);
  switch (event) {
    case "read":
      return words.read(title, summary(state), format);
    case "dealt": {
      const started = words.started(summary(state));
      return board.status === "playing" ? started : `${started} ${words.openingRevealedAll}`;
    }
    case "retry":
      return words.retried;
    case "loaded":
      return words.resumed(title);
    case "undo":
      return words.undone;
    case "redo":
      return `${words.redone} ${lastMove(state)}`;
    case "seek":
      return lastMove(state);
    default:
      return moveText(state, event.move, event.changed);
  }
}

/** Returns the settings in a few words. By default they are each setting's label and value. */
export function summary({
  definition,
  settings,
  messages,
}: Pick<Narrated, "definition" | "settings" | "messages">): string {
  if (definition.describe) return definition.describe(settings, messages);
  const parts = definition.gameIn(messages).settings.flatMap(({ name, label, choices }) => {
    const chosen = choices?.find(({ value }) => value === settings[name]);
    return chosen?.label ?? (name in settings ? `${label} ${settings[name]}` : []);
  });
  return parts.join(", ");
}

function moveText({ definition, board, messages }: Narrated, move: PlayedMove, changed: Position[]): string {
  return (
    definition.narrate?.(seenOf(definition, board), move, changed, messages) ??
    messages.ownGame.played(nameOf(definition.game, move.position, messages))
  );
}

/** Describes the last move, by undoing it and making it again. */
function lastMove(state: Narrated): string {
  const { definition, board, messages } = state;
  const move = definition.boards.moves(board).at(-1);
  const again = move && definition.boards.move(board.undo(), move.kind, move.position);
  return move && again?.ok ? moveText(state, move, again.changed) : messages.match.atStart;
}

/**
 * What to show when a game ends.
 * @category Matches
 */
export interface Ending {
  /** In English, `You won`, `You won after undoing a loss` or `You lost`. */
  title: string;
  /** A sentence or two on how the game ended. */
  text: string;
  /** In Minesweeper, the board's 3BV, openings, islands and ZiNi. It is empty in other games. */
  measures: Counter[];
}

export function ending(
  { definition, board, messages, losses, played }: Narrated,
  measures: Measures | undefined,
): Ending {
  return {
    title: board.status === "won" ? messages.match.won(losses) : messages.match.lost,
    text:
      definition.endingText?.(definition.boards.stateOf(board), messages) ?? messages.ownGame.ending(played),
    measures: measures ? labelled(measures, messages) : [],
  };
}

function labelled(measures: Measures, messages: Messages): Counter[] {
  const others = ["openings", "islands", "zini"] as const;
  return [
    threeBVCounter(measures, messages),
    ...others.map((name) => ({ label: messages.figures[name], value: String(measures[name]) })),
  ];
}

/** Returns the sentence that explains why a move was refused. */
export function refusal(state: Narrated, reason: string, { kind, position }: PlayedMove): string {
  const { definition, messages } = state;
  const game = definition.gameIn(messages);
  if (reason === "no-such-move") return messages.match.noSuchMove(game.title, kind);
  if (reason === "not-playable") return messages.match.notPlayable;
  if (reason === "game-over") return messages.match.gameOver;
  if (reason === "out-of-bounds") return offBoard(state, position);
  return (
    definition.refusalText?.(reason, position, messages) ??
    messages.ownGame.refused(nameOf(game, position, messages))
  );
}

function offBoard({ definition, board, messages }: Narrated, position: Position): string {
  const words = messages.match;
  const name = definition.boardName?.(messages) ?? messages.ownGame.board;
  const { cells } = board.view();
  const [rows, columns] = [cells.length, cells[0].length];
  if (isOnBoard(position, rows, columns)) return words.onHole(capitalize(words.cell(position)), name);
  if (definition.game.lettered && isOnBoard(position, Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER))
    return words.outsideLettered(
      formatLettered(position),
      name,
      formatLettered({ row: rows - 1, column: columns - 1 }),
    );
  const at: unknown = position;
  const isPair = isRecord(at) && typeof at.row === "number" && typeof at.column === "number";
  return words.outside(isPair ? capitalize(words.cell(position)) : describe(at), name, rows, columns);
}
