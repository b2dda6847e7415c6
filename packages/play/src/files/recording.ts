import type { Measures } from "@digfield/truefalse";
import type { Counter } from "../games/definition.ts";

/**
 * How a replay was played.
 * @category Files
 */
export interface Recording {
  /** When each move was made, in milliseconds. */
  times: number[];
  /** How long the game took. */
  milliseconds: number;
  /** The clicks, wasted ones included. */
  clicks: {
    /** Of the left button. */
    left: number;
    /** Of the right button. */
    right: number;
    /** Of both, or of the middle one. */
    chords: number;
  };
  /** The 3BV that was solved, for each second. It is `null` for a game that took no time. */
  threeBVPerSecond: number | null;
  /** The 3BV that was solved, for each click. It is `null` for a game with no click. */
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
