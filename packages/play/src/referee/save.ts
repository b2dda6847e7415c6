import { checkRecord, checkType, checkWhole, isRecord, loadSave, mustBe } from "@digfield/common";
import type { Save } from "../engines/engine.ts";
import type { Game } from "../games/game.ts";
import type { Settings } from "../games/settings.ts";
import { Match } from "../match.ts";
import type { SavedPlay } from "../match-save.ts";
import { stateOf } from "../match-state.ts";
import type { Tool } from "../tools.ts";
import type { RefereeRequest } from "./protocol.ts";
import { checkRevision, readRefereeRequest } from "./read-request.ts";
import { offeredTools, type RefereeState } from "./referee-state.ts";

const FORMAT = { name: "digfield-referee", latest: 1 } as const;

/**
 * A {@link Referee} as plain JSON. It holds the seed and the layout, so it must stay on the server.
 * @category Referee
 */
export interface SavedReferee {
  /** The name of the save format. */
  format: "digfield-referee";
  /** The version of the format. */
  version: 1;
  /** The tools that are offered. */
  tools: Tool[];
  /** The value of each of the game's settings. */
  settings: Settings;
  /** The match, with the moves that are undone made again. */
  match: Save & SavedPlay;
  /** The number of its moves that are not undone. */
  played: number;
  /** The first part of each revision. */
  name: string;
  /** The number of moves, undos, redos and new games so far. */
  changes: number;
  /** The request that made the last of them, by which a repeat is recognised. */
  last?: RefereeRequest;
  /** The server's times, once the clock has started. */
  clock?: {
    /** When it started. */
    started: number;
    /** The latest time that it has read. */
    latest: number;
  };
  /** Set if the player has seen the review of a loss that could have been undone. */
  reviewed?: true;
}

export function formatReferee({
  match,
  tools,
  name,
  changes,
  last,
  clock,
  reviewed,
}: RefereeState): SavedReferee {
  return {
    format: FORMAT.name,
    version: FORMAT.latest,
    tools: [...tools],
    settings: { ...match.settings },
    match: match.seek(match.length).save(),
    played: match.played,
    name,
    changes,
    ...(last && { last: { ...last } }),
    ...(clock && { clock: { ...clock } }),
    ...(reviewed && { reviewed }),
  };
}

export function parseReferee(saved: unknown, game: string | Game | undefined): RefereeState {
  // The moves are in the match, which is checked by its own format.
  const envelope = loadSave(isRecord(saved) ? { ...saved, moves: [] } : saved, FORMAT, (save) => {
    checkRecord("match", save.match);
    return save;
  });
  const loaded = Match.load(envelope.match, { game });
  return loadSave(
    envelope,
    FORMAT,
    ({ tools, settings, played, name, changes, last, clock, reviewed = false }) => {
      checkRecord("settings", settings);
      checkType("reviewed", reviewed, "boolean");
      // An engine's save does not record every setting.
      const end = Match.from({ ...stateOf(loaded), settings: Object.freeze({ ...(settings as Settings) }) });
      const match = end.seek(checkWhole("played", played, 0, end.length));
      return {
        match,
        tools: offeredTools(tools, match),
        name: checkRevision(name),
        changes: checkWhole("changes", changes, 0, Number.MAX_SAFE_INTEGER),
        last: last === undefined ? last : readRefereeRequest(last, match.game).request,
        clock: parseClock(clock, stateOf(end).history.timing?.times?.step ?? 0),
        reviewed: reviewed as boolean,
      };
    },
  );
}

function parseClock(clock: unknown, lastMove: number): RefereeState["clock"] {
  if (clock === undefined && lastMove === 0) return undefined;
  if (!isRecord(clock)) throw mustBe("clock", "an object", clock);
  const started = checkWhole("clock.started", clock.started, 0);
  return { started, latest: checkWhole("clock.latest", clock.latest, started + lastMove) };
}
