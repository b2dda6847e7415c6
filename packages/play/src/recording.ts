import type { Measures } from "@digfield/truefalse";
import type { Clicks } from "@digfield/truefalse/formats";
import type { Counter } from "./games/counter.ts";
import type { Messages } from "./locales/messages.ts";

/**
 * The times and the clicks of a game, from a replay file or from timed moves.
 * @category Matches
 */
export interface Recording {
  /** When each move was made, in milliseconds. */
  times: number[];
  /** The duration of the game, or the time of its last move if it is still being played. */
  milliseconds: number;
  /** The number of clicks, including those that did nothing. */
  clicks: Clicks;
  /** The solved 3BV per second, or `null` if the game took no time or its 3BV is not known. */
  threeBVPerSecond: number | null;
  /** The solved 3BV per click, or `null` if the game had no click or its 3BV is not known. */
  efficiency: number | null;
  /** The time, ready to show. Where the 3BV is known, so are the 3BV, 3BV/s, efficiency and clicks. */
  figures: Counter[];
}

/** Computes a recording's figures. Only Minesweeper has `measures`, and they are secret while it is being played. */
export function recordingOf(
  { times, milliseconds, clicks }: Pick<Recording, "times" | "milliseconds" | "clicks">,
  measures: Measures | undefined,
  messages: Messages,
): Recording {
  const words = messages.figures;
  const time = { label: words.time, value: words.seconds(milliseconds / 1000) };
  if (!measures)
    return { times, milliseconds, clicks, threeBVPerSecond: null, efficiency: null, figures: [time] };
  const per = (count: number): number | null => (count > 0 ? measures.solvedThreeBV / count : null);
  const allClicks = clicks.left + clicks.right + clicks.chords;
  const [threeBVPerSecond, efficiency] = [per(milliseconds / 1000), per(allClicks)];
  const figures = [
    time,
    threeBVCounter(measures, messages),
    {
      label: words.threeBVPerSecond,
      value: threeBVPerSecond === null ? words.none : words.decimal(threeBVPerSecond),
    },
    {
      label: words.efficiency,
      value: efficiency === null ? words.none : words.percent(Math.round(100 * efficiency)),
    },
    { label: words.clicks, value: String(allClicks) },
  ];
  return { times, milliseconds, clicks, threeBVPerSecond, efficiency, figures };
}

/** Returns a board's 3BV, with the part that is solved if that is not all of it. */
export function threeBVCounter({ threeBV, solvedThreeBV }: Measures, { figures }: Messages): Counter {
  return {
    label: figures.threeBV,
    value: solvedThreeBV === threeBV ? String(threeBV) : figures.partOf(solvedThreeBV, threeBV),
  };
}
