import { clamp, quantile, range, sum } from "../numbers.ts";
import type { Pair } from "../pixels.ts";
import { profileOf } from "./edges.ts";

/** A board's columns, or its rows: where the first begins, the pixels of each, and their number. */
export interface Axis {
  start: number;
  pitch: number;
  count: number;
}

export type Lattice = Pair<Axis>;

export function endOf({ start, pitch, count }: Axis): number {
  return start + pitch * count;
}

/**
 * Whether a lattice with far fewer cells covers the same board as another: a part of it at about its pitch, or much of
 * it at a multiple. A board that lies on a patterned backdrop is neither.
 */
export function isPartOf(lattice: Lattice, whole: Lattice): boolean {
  const isInside = lattice.every((axis, index) => {
    const middle = (axis.start + endOf(axis)) / 2;
    return middle > whole[index].start && middle < endOf(whole[index]);
  });
  const [cells, cellArea] = (["count", "pitch"] as const).map(
    (key) => (lattice[0][key] * lattice[1][key]) / (whole[0][key] * whole[1][key]),
  );
  return isInside && cells < 0.5 && (Math.abs(Math.log(cellArea)) < 0.3 || cells * cellArea > 0.5);
}

/** The axis with more cells at each end, or fewer, as far as a picture of that length has whole ones. */
export function extended(axis: Axis, before: number, after: number, length: number): Axis {
  const { start, pitch, count } = axis;
  // A tight crop may shave a cell's outer line.
  const slack = 0.15;
  const first = Math.max(-before, Math.ceil(-start / pitch - slack));
  const end = Math.min(count + after, Math.floor((length - start) / pitch + slack));
  return { start: start + first * pitch, pitch, count: Math.max(0, end - first) };
}

/** The power of a profile at a pitch and its harmonics. */
function powerAt(profile: Float32Array, pitch: number): number {
  let power = 0;
  for (let harmonic = 1; harmonic <= Math.min(8, pitch / 2.5); harmonic++) {
    // Goertzel's recurrence needs one cosine for the whole profile.
    const factor = 2 * Math.cos((2 * Math.PI * harmonic) / pitch);
    let last = 0;
    let before = 0;
    for (let at = 0; at < profile.length; at++) {
      const next = profile[at] + factor * last - before;
      before = last;
      last = next;
    }
    power += last * last + before * before - factor * last * before;
  }
  return power;
}

function fitPitch(profile: Float32Array, guess: number, tolerance: number): number {
  const mean = sum(profile) / profile.length;
  // The ends fade out, or the board's frame would pull the pitch towards itself.
  const centred = profile.map(
    (value, at) => (value - mean) * Math.min(1, Math.min(at, profile.length - at) / guess),
  );
  let best = guess;
  for (const reach of [tolerance, tolerance / 8]) {
    const pitches = range(21, -10).map((step) => best + (step * reach) / 10);
    const powers = pitches.map((pitch) => powerAt(centred, pitch));
    best = pitches[powers.indexOf(Math.max(...powers))];
  }
  return best;
}

/**
 * Where cells meet, within one pitch: the circular mean of the strongest edges, once the profile is folded. Given a
 * place, it looks only within a third of a pitch of that.
 */
function fitPhase(profile: Float32Array, pitch: number, near?: number): number {
  const bins = Math.round(2 * pitch);
  const periods = range(Math.max(1, Math.floor((profile.length - 1) / pitch)));
  const folded = range(bins).map((bin) =>
    sum(
      periods.map((period) => {
        const place = Math.min(profile.length - 1.001, (period + bin / bins) * pitch);
        const at = Math.floor(place);
        return profile[at] + (place - at) * (profile[at + 1] - profile[at]);
      }),
    ),
  );
  // Glyphs make edges too, but over less of a cell's length.
  const nearby = folded.map((value, bin) =>
    near === undefined || Math.cos(2 * Math.PI * (bin / bins - near / pitch)) > -0.5 ? value : 0,
  );
  const floor = (quantile(folded, 0.25) + Math.max(...nearby)) / 2;
  const moment = (wave: (angle: number) => number): number =>
    sum(nearby.map((value, bin) => Math.max(0, value - floor) * wave((2 * Math.PI * bin) / bins)));
  return (Math.atan2(moment(Math.sin), moment(Math.cos)) / (2 * Math.PI)) * pitch;
}

/** The lattice that best fits the edges under a rough one, whose pitches are within `tolerance` pixels. */
export function refitted(
  strips: Pair<Float32Array[]>,
  rough: Lattice,
  tolerance: number,
  anyPhase = false,
): Lattice {
  return rough.map((axis, index) => {
    const across = rough[1 - index];
    const length = strips[index][0].length;
    const start = clamp(Math.round(axis.start - axis.pitch / 4), 0, length - 2);
    const end = clamp(Math.round(endOf(axis) + axis.pitch / 4), start + 2, length);
    const profile = profileOf(strips[index], across.start, endOf(across), start, end);
    const pitch = fitPitch(profile, axis.pitch, tolerance);
    const middle = axis.start + Math.floor(axis.count / 2) * axis.pitch;
    const line = start + fitPhase(profile, pitch, anyPhase ? undefined : middle - start);
    return { start: line + Math.round((axis.start - line) / pitch) * pitch, pitch, count: axis.count };
  }) as Lattice;
}
