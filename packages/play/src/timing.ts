// The times and the clicks of a match's moves.
import {
  checkOptions,
  checkRecord,
  checkWhole,
  type History,
  historyToArray,
  mustBe,
} from "@digfield/common";
import type { MoveKind } from "@digfield/truefalse";
import type { Clicks } from "@digfield/truefalse/formats";

/**
 * When a move was made, for {@link Match.play}.
 * @category Matches
 */
export interface MoveTiming {
  /** The game's clock, in whole milliseconds. It should start at the first reveal, and it must never run backwards. */
  milliseconds: number;
  /**
   * The clicks since the previous move, including this move's own and those that did nothing. The default is one
   * click: `left` for a reveal, `right` for a mark and `chords` for a chord.
   */
  clicks?: Partial<Clicks>;
}

export interface Timing {
  /** The time of each move. It is a persistent list, so that a move does not copy the earlier times. */
  times: History<number>;
  clicks: Clicks;
}

const NO_CLICKS: Clicks = { left: 0, right: 0, chords: 0 };
const BUTTONS = { reveal: "left", mark: "right", chord: "chords" } as const;

export const NO_MOVES: Timing = { times: undefined, clicks: NO_CLICKS };

/** Returns a timing without its last `undone` times. The clicks that were spent on those moves still count. */
export function withoutLast({ times, clicks }: Timing, undone: number): Timing {
  let kept = times;
  for (let left = undone; left > 0; left--) kept = kept?.earlier;
  return { times: kept, clicks };
}

/** Validates a move's timing, and adds it to those of the earlier moves. */
export function withMove({ times, clicks }: Timing, kind: MoveKind, move: MoveTiming): Timing {
  checkOptions(move, ["milliseconds", "clicks"]);
  const { milliseconds, clicks: added = { [BUTTONS[kind]]: 1 } } = move;
  return { times: withTime(times, "milliseconds", milliseconds), clicks: sumOf(clicks, added) };
}

/** Validates the times and the clicks of a game with this many moves. */
export function timingOf(times: unknown, clicks: unknown, moves: number): Timing {
  if (!Array.isArray(times) || times.length !== moves)
    throw mustBe("times", `an array with a time for each of the ${moves} moves`, times);
  return {
    times: times.reduce((list, time, index) => withTime(list, `times[${index}]`, time), undefined),
    clicks: sumOf(NO_CLICKS, clicks as Partial<Clicks>),
  };
}

/** Returns a timing as plain JSON. */
export function formatTiming({ times, clicks }: Timing): { times: number[]; clicks: Clicks } {
  return { times: historyToArray(times), clicks: { ...clicks } };
}

function withTime(earlier: History<number>, name: string, time: unknown): History<number> {
  return { step: checkWhole(name, time, earlier?.step ?? 0, Number.MAX_SAFE_INTEGER), earlier };
}

function sumOf(clicks: Clicks, added: Partial<Clicks>): Clicks {
  checkRecord("clicks", added);
  checkOptions(added, Object.keys(NO_CLICKS));
  const sum = (button: keyof Clicks): number => {
    const { [button]: count = 0 } = added;
    return clicks[button] + checkWhole(`clicks.${button}`, count, 0, Number.MAX_SAFE_INTEGER);
  };
  return { left: sum("left"), right: sum("right"), chords: sum("chords") };
}
