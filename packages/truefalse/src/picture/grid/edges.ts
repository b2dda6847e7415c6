import { clamp } from "../numbers.ts";
import type { Plane } from "../pixels.ts";

/** The breadth of a strip, in pixels. Averaging along an edge cancels JPEG's noise. */
const STRIP = 8;

/** From 0 to 1 for a step in brightness. It saturates, so that a faint line counts nearly as much as a strong one. */
function strengthOf(step: number): number {
  return step <= 1 ? 0 : (step - 1) / (step + 4);
}

/** How much of an edge lies between two neighbouring runs of pixels: its strength, less where it changes sign. */
function edgeAt({ values, step, stride }: Plane, at: number, from: number, to: number): number {
  let signed = 0;
  let unsigned = 0;
  for (let index = at * step + from * stride, left = to - from; left > 0; left--, index += stride) {
    const difference = values[index] - values[index - step];
    signed += difference;
    unsigned += Math.abs(difference);
  }
  return signed === 0 ? 0 : strengthOf(Math.abs(signed) / (to - from)) * (signed / unsigned) ** 2;
}

/** For each strip along the axis, the edge before each of its pixels. */
export function stripsOf(plane: Plane): Float32Array[] {
  return Array.from({ length: Math.floor(plane.breadth / STRIP) }, (_, strip) => {
    const edges = new Float32Array(plane.length);
    for (let at = 1; at < plane.length; at++)
      edges[at] = edgeAt(plane, at, strip * STRIP, (strip + 1) * STRIP);
    return edges;
  });
}

/** The mean of the strips that lie between two places across the axis, from `start` to `end` along it. */
export function profileOf(
  strips: Float32Array[],
  from: number,
  to: number,
  start: number,
  end: number,
): Float32Array {
  const chosen = strips.slice(Math.max(0, Math.round(from / STRIP)), Math.round(to / STRIP));
  const profile = new Float32Array(end - start);
  for (const strip of chosen) for (let at = start; at < end; at++) profile[at - start] += strip[at];
  return profile.map((total) => total / (chosen.length || 1));
}

/** The strongest edge within `reach` of a place on the axis that runs all the way between two places across it. */
export function lineAt(plane: Plane, place: number, reach: number, from: number, to: number): number {
  const first = clamp(Math.round(from), 0, plane.breadth);
  const last = clamp(Math.round(to), 0, plane.breadth);
  const middle = (first + last) >> 1;
  let best = 0;
  for (
    let at = Math.max(1, Math.round(place - reach));
    at <= Math.min(plane.length - 1, place + reach + 0.5);
    at++
  ) {
    const half = edgeAt(plane, at, first, middle);
    if (half > best) best = Math.max(best, Math.min(half, edgeAt(plane, at, middle, last)));
  }
  return best;
}
