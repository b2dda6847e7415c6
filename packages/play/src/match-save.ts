// The optional fields that a match adds to its engine's save.
import { checkWhole, reportingDamage } from "@digfield/common";
import type { Clicks } from "@digfield/truefalse/formats";
import { type Help, helpOf } from "./help.ts";
import { formatTiming, type Timing, timingOf } from "./timing.ts";

/**
 * What {@link Match.save} adds to the engine's save. A field is left out if there is nothing to record, and the engines
 * ignore them all.
 * @category Matches
 */
export interface SavedPlay {
  /** When each of the moves was made, in milliseconds. */
  times?: number[];
  /** The number of clicks, including those that did nothing. It is present if `times` is. */
  clicks?: Clicks;
  /** The kinds of help that were used. */
  help?: Help[];
  /** The number of losing moves, if any of them was undone. */
  losses?: number;
}

interface Play {
  timing: Timing | undefined;
  help: readonly Help[];
  losses: number;
}

export function formatPlay({ timing, help, losses }: Play, isLost: boolean): SavedPlay {
  return {
    ...(timing?.times && formatTiming(timing)),
    ...(help.length > 0 && { help: [...help] }),
    ...(losses > Number(isLost) && { losses }),
  };
}

/** Validates the fields of a save that has this many moves. */
export function parsePlay({ times, clicks, help = [], losses = 0 }: SavedPlay, moves: number): Play {
  return reportingDamage(() => ({
    timing: times === undefined ? undefined : timingOf(times, clicks, moves),
    help: helpOf(help),
    losses: checkWhole("losses", losses, 0, Number.MAX_SAFE_INTEGER),
  }));
}
