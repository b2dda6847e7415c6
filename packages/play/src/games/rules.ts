// A definition as `Match` uses it, with its description and its boards.
import { getHiddenState } from "@digfield/common";
import type { Move, Position } from "@digfield/grid";
import type { MoveKind, PlayedMove } from "@digfield/truefalse";
import type { EngineGame } from "../engines/engine.ts";
import type { Messages } from "../locales/messages.ts";
import type { Turn } from "./answers.ts";
import type { Definition } from "./definition.ts";
import type { Game } from "./game.ts";
import type { Settings } from "./settings.ts";

/**
 * How a game's boards are made and read. A **board** is a position with its history: a `Field`, a `Yard`, or a wrapper
 * around a state of plain JSON.
 */
export interface Boards {
  deal(settings: Settings, seed: string, like?: EngineGame): EngineGame;
  move(board: EngineGame, kind: MoveKind, at: Position): Move<EngineGame, string>;
  moves(board: EngineGame): PlayedMove[];
  /** Returns the turns for a definition's `review`. An engine's review reads its own history, and gets none. */
  turns(board: EngineGame): Turn<unknown>[];
  /** Returns the state that the definition's functions take. */
  stateOf(board: EngineGame): unknown;
}

export interface Rules extends Definition<unknown> {
  boards: Boards;
  /** The description in English. */
  game: Game;
  /** Returns the description in the words of a catalogue. It is the same object each time. */
  gameIn(messages: Messages): Game;
}

/** Returns what a definition's functions see of a board. */
export function seenOf(rules: Rules, board: EngineGame): unknown {
  const state = rules.boards.stateOf(board);
  return rules.view ? rules.view(state) : state;
}

/** Returns the rules behind a description that `defineGame` returned. */
export function rulesOf(game: Game): Rules {
  return getHiddenState<Rules>(game);
}
