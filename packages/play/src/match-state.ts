// The private state behind a `Match`, and the ways in which one starts.
import { checkRecord, checkWhole, getHiddenState, mustBe } from "@digfield/common";
import { DigfieldError } from "@digfield/grid";
import type { EngineGame, Save } from "./engines/engine.ts";
import { definitionOf, definitionOfView, engineOfSave } from "./games/list.ts";
import { loadOwnGame } from "./games/own/load.ts";
import { withPresets } from "./games/presets.ts";
import type { Rules } from "./games/rules.ts";
import { readSettings, type Settings } from "./games/settings.ts";
import { type Help, NO_HELP, withHelp } from "./help.ts";
import type { History } from "./history.ts";
import { en } from "./locales/en/index.ts";
import type { Messages } from "./locales/messages.ts";
import { parsePlay, type SavedPlay } from "./match-save.ts";
import type { MatchEvent } from "./narration.ts";
import type { MatchOptions } from "./options.ts";
import { type Recording, recordingOf } from "./recording.ts";
import { formatTiming, NO_MOVES, type Timing, withoutLast } from "./timing.ts";

export interface MatchState {
  definition: Rules;
  messages: Messages;
  board: EngineGame;
  settings: Settings;
  history: History;
  played: number;
  losses: number;
  help: readonly Help[];
  /** What led to this state, for the narration. */
  event: MatchEvent;
  format?: string;
  /** Set if the board is only a view, with no hidden layout. */
  viewOnly?: true;
  /** Set if the hidden layout is on a server, and the boards hold only what that has sent. */
  remote?: true;
}

/** Returns the state of a board on which no move has been made. */
export function initialState(
  definition: Rules,
  settings: Settings,
  board: EngineGame,
  messages = en,
): MatchState {
  Object.freeze(settings);
  const history = { end: board, length: 0 };
  return {
    definition,
    messages,
    settings,
    board,
    history,
    played: 0,
    losses: 0,
    help: NO_HELP,
    event: "dealt",
  };
}

/** Returns the state after one or more new moves, which replace any that were undone. */
export function advanced(
  state: MatchState,
  board: EngineGame,
  played: number,
  event: MatchEvent,
  timing?: Timing,
): MatchState {
  const losses = state.losses + (board.status === "lost" ? 1 : 0);
  const help = state.played < state.history.length ? withHelp(state.help, "undo") : state.help;
  const history = { end: board, length: played, timing };
  // A spread would take a third of a move's time. `satisfies` makes sure that no member is left behind.
  const { definition, messages, settings, format, viewOnly, remote } = state;
  return {
    definition,
    messages,
    settings,
    board,
    history,
    played,
    losses,
    help,
    event,
    format,
    viewOnly,
    remote,
  } satisfies Record<keyof MatchState, unknown>;
}

/** Returns the timing of the moves that are not undone, or `undefined` if any of them has no time. */
export function timingSoFar({ history: { timing, length }, played }: MatchState): Timing | undefined {
  if (timing) return withoutLast(timing, length - played);
  return played === 0 ? NO_MOVES : undefined;
}

/** Returns the recording of a match's whole history, including the moves that are undone. */
export function recordingIn({ history, definition, messages }: MatchState): Recording | undefined {
  const { timing, end, replay } = history;
  if (!timing?.times && !(timing && replay)) return undefined;
  if (history.recorded?.messages !== messages) {
    const milliseconds = replay?.milliseconds ?? timing.times?.step ?? 0;
    const measures = replay?.measures ?? (end.status === "playing" ? undefined : definition.measure?.(end));
    history.recorded = {
      messages,
      recording: recordingOf({ ...formatTiming(timing), milliseconds }, measures, messages),
    };
  }
  return history.recorded.recording;
}

/** Returns the start of the state that a save holds, as if no move had led to its board. */
function opened(saved: unknown, given: MatchOptions): MatchState {
  const expected = given.game === undefined ? undefined : definitionOf(given.game);
  if (expected && !expected.engine) {
    const { board, settings } = loadOwnGame(expected, saved);
    return initialState(expected, settings, board);
  }
  const engine = expected?.engine ?? engineOfSave(saved);
  const board = engine.load(saved);
  const view = board.view();
  const definition = definitionOfView(engine, view);
  if (expected && expected.name !== definition.name) {
    const problem = `This is a save of ${definition.game.title}, not of ${expected.game.title}.`;
    throw new DigfieldError("foreign-save", problem);
  }
  const known = definition.game.settings;
  const settings = definition.settingsOf?.(view, board.save(), readSettings(known, given)) ?? {};
  return initialState(definition, withPresets(known, settings), board);
}

/** Returns the state that a save holds. The options supply what a save does not record. */
export function loadedState(saved: unknown, options: MatchOptions): MatchState {
  checkRecord("The options", options);
  const { losses = 0, ...given } = options;
  const start = opened(saved, given);
  const played = (saved as Save).moves.length;
  const play = parsePlay(saved as SavedPlay, played);
  const state = advanced(start, start.board, played, "loaded", play.timing);
  return {
    ...state,
    help: play.help,
    losses: Math.max(checkWhole("losses", losses, 0, Number.MAX_SAFE_INTEGER), play.losses, state.losses),
  };
}

export function stateOf(match: object): MatchState {
  return getHiddenState<MatchState>(match);
}

/** Returns the state of a match, and throws if its hidden layout is not known. */
export function playableStateOf(match: object): MatchState {
  const state = stateOf(match);
  if (state.remote) throw remoteError();
  if (state.viewOnly) throw viewOnlyError();
  return state;
}

/** Returns the error for anything that only the server of a remote match can do. */
export function remoteError(): DigfieldError {
  return new DigfieldError(
    "invalid-option",
    "This game is held by a referee, and its hidden layout is not known here.",
  );
}

/** Returns the error for anything that needs the moves or the layout of a match that is only a view. */
export function viewOnlyError(): DigfieldError {
  return new DigfieldError(
    "invalid-option",
    "This is only a position: it has no moves, and its hidden layout is not known.",
  );
}

/** Throws unless an argument is a match. It avoids `instanceof`, which fails between the ESM and CommonJS builds. */
export function checkMatch(match: { narration(): string }): void {
  if (typeof match?.narration !== "function") throw mustBe("The match", "a Match", match);
}
