// The private state behind a `Referee`, and its clock.
import { checkChoice, mustBe, seedState } from "@digfield/common";
import type { Match } from "../match.ts";
import { stateOf } from "../match-state.ts";
import { TOOLS, type Tool } from "../tools.ts";
import { sentView } from "./disclosure.ts";
import type { RefereeClock, RefereeRequest } from "./protocol.ts";

export interface RefereeState {
  match: Match;
  tools: readonly Tool[];
  /**
   * A hash of the first view and of each change since, which tells a client of another game from a client of this one.
   * A random name would make the answers differ between boards that look the same.
   */
  name: string;
  /** The number of moves, undos, redos and new games so far. */
  changes: number;
  /** The request that made the last of them, if it named its revision. */
  last: RefereeRequest | undefined;
  /** When the clock started, and the latest time that it has read. */
  clock: { started: number; latest: number } | undefined;
  /** Whether the player has seen the review of a loss, which then cannot be undone. */
  reviewed: boolean;
}

export function firstState(match: Match, tools: readonly Tool[]): RefereeState {
  const name = hashOf([match.game.name, sentView(stateOf(match))]);
  return { match, tools, name, changes: 0, last: undefined, clock: undefined, reviewed: false };
}

export function hashOf(value: unknown): string {
  return (seedState(JSON.stringify(value))[0] >>> 0).toString(36);
}

/** Validates a list of tools, and returns those of them that the game has. */
export function offeredTools(tools: unknown, { game }: Match): readonly Tool[] {
  if (!Array.isArray(tools)) throw mustBe("tools", 'an array such as ["undo", "hint"]', tools);
  for (const tool of tools) checkChoice("Each tool", tool, TOOLS);
  return Object.freeze(game.tools.filter((tool) => tools.includes(tool)));
}

export function revisionOf({ name, changes }: RefereeState): string {
  return `${name}.${changes}`;
}

/** Returns whether the game is over for good: won, or lost with no way to undo that. */
export function isFinal({ match: { status }, tools, reviewed }: RefereeState): boolean {
  return status === "won" || (status === "lost" && (reviewed || !tools.includes("undo")));
}

/** Returns the state with a running clock brought up to `now`. A time that lies in its past leaves it as it is. */
export function ticked(state: RefereeState, now: number): RefereeState {
  const { clock, match } = state;
  if (!clock || match.status !== "playing" || now <= clock.latest) return state;
  return { ...state, clock: { started: clock.started, latest: now } };
}

export function started(state: RefereeState, now: number): RefereeState {
  return state.clock ? state : { ...state, clock: { started: now, latest: now } };
}

/**
 * Returns the state in which a board is shown. If the deal itself gives the player something to think about, such as an
 * opening, the clock starts now. Otherwise it waits for the first move that is not a mark.
 */
export function shown(state: RefereeState, now: number): RefereeState {
  const { match, clock } = state;
  if (clock) return state;
  const isBlank =
    stateOf(match).definition.engine && !match.tiles().some((row) => row.some(({ open }) => open));
  return isBlank ? state : started(state, now);
}

export function clockOf({ clock, match }: RefereeState): RefereeClock {
  return {
    milliseconds: clock ? clock.latest - clock.started : 0,
    running: clock !== undefined && match.status === "playing",
  };
}
