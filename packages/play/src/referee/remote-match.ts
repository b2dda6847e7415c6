// Builds a client's matches from a referee's answers, which are not trusted.
import { checkRecord, checkType, checkWhole, describe, mustBe } from "@digfield/common";
import { DigfieldError } from "@digfield/grid";
import type { PlayedMove } from "@digfield/truefalse";
import type { Game } from "../games/game.ts";
import { definitionOf, GAMES } from "../games/list.ts";
import { checkResult } from "../games/own/guarded.ts";
import { resolveSettings } from "../games/presets.ts";
import type { Rules } from "../games/rules.ts";
import { helpOf } from "../help.ts";
import type { Messages } from "../locales/messages.ts";
import { Match } from "../match.ts";
import { advanced, initialState, type MatchState, stateOf, timingSoFar } from "../match-state.ts";
import { NO_MOVES, timingOf, withMove } from "../timing.ts";
import type { AnyView } from "./changes.ts";
import type { RefereeAnswer, RefereeMove } from "./protocol.ts";
import { boardAfter, type RemoteBoard, remoteBoard, remoteBoards } from "./remote-boards.ts";
import { remoteRules } from "./remote-rules.ts";

/** Returns the match in the answer to `view` with its history, or to `new`. */
export function matchIn(answer: RefereeAnswer, own: Game | undefined, messages: Messages): Match {
  const rules = remoteRules(rulesNamed(answer.game, own));
  checkRecord("settings", answer.settings);
  const settings = resolveSettings(rules.game, answer.settings ?? {});
  const { history = { start: answer.view, moves: [], times: [], clicks: {} } } = answer;
  checkRecord("history", history);
  const start = remoteBoard(rules, history.start as unknown as AnyView);
  start.view();
  const end = boardAfterAll(rules, start, history.moves);
  const { length } = history.moves;
  const first: MatchState = { ...initialState(rules, settings, start, messages), remote: true };
  const last = advanced(first, end, length, "dealt", timingOf(history.times, history.clicks, length));
  const match = Match.from(last).seek(checkWhole("played", answer.played, 0, length));
  return withStatus({ ...stateOf(match), event: length === 0 ? "dealt" : "loaded" }, answer);
}

/** Returns the match after a move that the referee accepted. */
export function matchAfterMove(match: Match, move: PlayedMove, answer: RefereeAnswer): Match {
  const state = stateOf(match);
  const board = boardAfter(
    state.definition,
    state.board as RemoteBoard,
    { ...move, ...answer } as RefereeMove,
  );
  const milliseconds = checkWhole("time", answer.time, 0);
  const timing = withMove(timingSoFar(state) ?? NO_MOVES, move.kind, { milliseconds });
  const event = { move, changed: board.last?.changed ?? [] };
  return withStatus(advanced(state, board, state.played + 1, event, timing), answer);
}

/** Returns the board after some reported moves. Each board on the way can then be reached by `Match.play`. */
export function boardAfterAll(
  rules: Rules,
  from: RemoteBoard,
  moves: RefereeMove[] | undefined,
): RemoteBoard {
  if (!Array.isArray(moves)) throw mustBe("moves", "an array", moves);
  return moves.reduce((board, move) => boardAfter(rules, board, move), from);
}

/** Returns a match with the help, the losses and the final layout that every answer reports. */
export function withStatus(state: MatchState, answer: RefereeAnswer): Match {
  checkWhole("played", answer.played, state.played, state.played);
  const board = state.board as RemoteBoard;
  board.view();
  const history =
    answer.final === undefined || board.final ? state.history : { ...state.history, recorded: undefined };
  if (answer.final !== undefined) board.final ??= finalIn(answer.final, state.definition, board);
  return Match.from({
    ...state,
    history,
    help: helpOf(answer.help),
    losses: checkWhole("losses", answer.losses, 0),
  });
}

function finalIn(
  final: NonNullable<RefereeAnswer["final"]>,
  { engine }: Rules,
  board: RemoteBoard,
): RemoteBoard["final"] {
  checkRecord("final", final);
  if (board.status === "playing") throw mustBe("final", "left out until the game is over", final);
  const { deal, tiles, text } = final;
  if (!engine) {
    if (tiles !== undefined) checkResult("finalTiles", tiles);
    if (text !== undefined) checkType("final.text", text, "string");
    return { tiles, text };
  }
  checkRecord("final.deal", deal);
  const played = remoteBoards.moves(board);
  const moves = engine.format === "digfield-bonedig" ? played.map(({ position }) => position) : played;
  // The save of a protected first click needs a seed, which has no effect once the mines are placed.
  const loaded = engine.load({ ...deal, seed: "", moves });
  if (JSON.stringify(loaded.view().cells) !== JSON.stringify(board.view().cells))
    throw mustBe("final.deal", "a layout that fits the view", deal);
  return { board: loaded };
}

function rulesNamed(name: unknown, own: Game | undefined): Rules {
  const game = [own, ...GAMES].find((known) => known !== undefined && known.name === name);
  if (game) return definitionOf(game);
  throw new DigfieldError(
    "invalid-option",
    `The game ${describe(name)} is not known. A game from defineGame must be given to the client as "game".`,
  );
}
