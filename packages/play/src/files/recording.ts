import type { Measures } from "@digfield/truefalse";
import type { Counter } from "../games/definition.ts";

/**
 * The timing and the clicks of a game that was read from a Minesweeper replay file.
 * @category Files
 */
export interface Recording {
  /** When each move was made, in milliseconds. */
  times: number[];
  /** The duration of the game. */
  milliseconds: number;
  /** The number of clicks, including those that did nothing. */
  clicks: {
    /** Clicks of the left button. */
    left: number;
    /** Clicks of the right button. */
    right: number;
    /** Clicks of both buttons together, or of the middle button. */
    chords: number;
  };
  /** The solved 3BV per second, or `null` if the game took no time. */
  threeBVPerSecond: number | null;
  /** The solved 3BV per click, or `null` if the game had no click. */
  efficiency: number | null;
  /** The time, 3BV, 3BV/s and efficiency, ready to show. */
  figures: Counter[];
}

export function recordingOf(
  { times, milliseconds, clicks }: Pick<Recording, "times" | "milliseconds" | "clicks">,
  { threeBV, solvedThreeBV }: Measures,
): Recording {
  const per = (count: number): number | null => (count > 0 ? solvedThreeBV / count : null);
  const [threeBVPerSecond, efficiency] = [
    per(milliseconds / 1000),
    per(clicks.left + clicks.right + clicks.chords),
  ];
  const figures = [
    { label: "Time", value: `${(milliseconds / 1000).toFixed(3)} s` },
    { label: "3BV", value: solvedThreeBV === threeBV ? String(threeBV) : `${solvedThreeBV} of ${threeBV}` },
    { label: "3BV/s", value: threeBVPerSecond?.toFixed(3) ?? "none" },
    { label: "Efficiency", value: efficiency === null ? "none" : `${Math.round(100 * efficiency)}%` },
  ];
  return { times, milliseconds, clicks, threeBVPerSecond, efficiency, figures };
}
