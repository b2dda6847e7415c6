import { range, sum } from "../numbers.ts";
import type { Pair } from "../pixels.ts";
import { profileOf } from "./edges.ts";

const MIN_PITCH = 8;
const MAX_PITCH = 200;

/** The picture is searched in squares of this side, as a board may be a small part of it. */
export const BLOCK = 160;

/** A block's edges are averaged over bands of this breadth. */
const BAND = 32;

const PERIODS_A_BLOCK = 4;

/** A place around which edges repeat in both axes. */
export interface Period {
  centre: Pair<number>;
  pitch: Pair<number>;
  strength: number;
}

/** The autocovariance of the edges in a block, by lag. A block is compared with what lies on either side of it. */
function autocovariance(strips: Float32Array[], along: number, across: number): Float32Array {
  const totals = new Float32Array(MAX_PITCH + 2);
  const length = strips[0].length;
  const end = Math.min(length, along + BLOCK + totals.length);
  const start = Math.max(0, Math.min(along, end - BLOCK - totals.length / 2));
  for (let band = across; band < across + BLOCK; band += BAND) {
    const profile = profileOf(strips, band, band + BAND, start, end);
    const mean = sum(profile) / profile.length;
    for (let at = 0; at < Math.min(BLOCK, profile.length); at++) {
      // Only the peaks take part, which is quicker and favours long lines over text.
      const peak = profile[at] - Math.max(mean, 0.15);
      if (peak <= 0) continue;
      const lags = Math.min(totals.length, profile.length - at);
      for (let lag = MIN_PITCH - 1; lag < lags; lag++) totals[lag] += peak * (profile[at + lag] - mean);
    }
  }
  return totals;
}

/** The lags at which an autocovariance peaks. A pitch that is not whole shares its peak between two lags. */
function peaksOf(totals: Float32Array): { lag: number; height: number }[] {
  return range(MAX_PITCH - MIN_PITCH + 1, MIN_PITCH)
    .filter((lag) => totals[lag] > 0.5 && totals[lag] >= totals[lag - 1] && totals[lag] > totals[lag + 1])
    .map((lag) => ({ lag, height: totals[lag] + Math.max(0, totals[lag - 1], totals[lag + 1]) / 2 }));
}

/** The periods that the picture's blocks show, strongest first. Cells are nearly square. */
export function periodsOf(strips: Pair<Float32Array[]>): Period[] {
  const periods: Period[] = [];
  if (strips.some((axis) => axis.length === 0)) return periods;
  const [width, height] = strips.map((axis) => axis[0].length);
  for (let y = 0; y < height; y += BLOCK) {
    for (let x = 0; x < width; x += BLOCK) {
      const down = peaksOf(autocovariance(strips[1], y, x));
      if (down.length === 0) continue;
      const centre: Pair<number> = [
        (x + Math.min(width, x + BLOCK)) / 2,
        (y + Math.min(height, y + BLOCK)) / 2,
      ];
      const found = peaksOf(autocovariance(strips[0], x, y)).flatMap((first) =>
        down
          .filter(({ lag }) => Math.abs(lag - first.lag) <= 1 + 0.12 * lag)
          .map(({ lag, height }): Period => {
            // Multiples of the pitch repeat as well as it does, so the shorter period is favoured.
            const strength = Math.min(height, first.height) / (lag ** 0.25 + Math.abs(lag - first.lag) / 8);
            return { centre, pitch: [first.lag, lag], strength };
          }),
      );
      periods.push(...found.sort(byStrength).slice(0, PERIODS_A_BLOCK));
    }
  }
  return periods.sort(byStrength);
}

function byStrength(a: Period, b: Period): number {
  return b.strength - a.strength;
}
