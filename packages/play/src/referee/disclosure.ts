// All that a referee tells of a board. Only `finalOf` reads what the player cannot see.
import type { Position } from "@digfield/grid";
import type { PlayedMove } from "@digfield/truefalse";
import type { EngineGame } from "../engines/engine.ts";
import { seenOf } from "../games/rules.ts";
import type { MatchState } from "../match-state.ts";
import { type AnyView, changesBetween } from "./changes.ts";
import type { RefereeAnswer, RefereeMove } from "./protocol.ts";

/**
 * Returns the view to send. A client draws and describes an engine's view itself. The state of a game from `defineGame`
 * may be secret, so its view also holds each text that its definition makes from that state.
 */
export function sentView(state: MatchState, board: EngineGame = state.board): AnyView {
  const { definition, messages } = state;
  if (definition.engine) return board.view() as unknown as AnyView;
  const [secret, seen] = [definition.boards.stateOf(board), seenOf(definition, board)];
  const { status } = board;
  const view = {
    status,
    cells: definition.tiles(seen, messages),
    shape: definition.shape?.(secret),
    counters: definition.counters?.(seen, messages),
    goal: definition.goal?.(seen, messages),
    progress: definition.progress?.(seen, messages),
  };
  return JSON.parse(JSON.stringify(view));
}

/** Makes some legal moves from a board, and returns what each one changed. */
export function sentMoves(state: MatchState, from: EngineGame, moves: PlayedMove[]): RefereeMove[] {
  const { definition, messages } = state;
  let [board, view] = [from, sentView(state, from)];
  return moves.map((move) => {
    const { game, changed } = definition.boards.move(board, move.kind, move.position) as {
      game: EngineGame;
      changed: Position[];
    };
    const after = sentView(state, game);
    // A definition of your own may name fewer cells than it redraws.
    const changes = changesBetween(view, after, definition.engine && changed);
    [board, view] = [game, after];
    if (definition.engine || !definition.narrate) return { ...move, changes };
    const narration = definition.narrate(seenOf(definition, game), move, changed, messages);
    return { ...move, changes: { ...changes, set: { ...changes.set, narration } } };
  });
}

/** Returns what stayed hidden in a game that is over for good. The seed is left out, since it may deal other boards. */
export function finalOf({ definition, board, messages }: MatchState): NonNullable<RefereeAnswer["final"]> {
  if (definition.engine) {
    const { seed: _seed, moves: _moves, ...deal } = board.save();
    return { deal };
  }
  const secret = definition.boards.stateOf(board);
  const final = {
    tiles: definition.finalTiles?.(secret, messages),
    text: definition.endingText?.(secret, messages),
  };
  return JSON.parse(JSON.stringify(final));
}
