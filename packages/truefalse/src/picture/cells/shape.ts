import { sum } from "../numbers.ts";
import { SIDE } from "./look.ts";

const SAMPLES = 14;

/** A glyph without its place, its size and most of its width, which differ between fonts. */
export interface Shape {
  /** Its samples, with a mean of 0 and a length of 1. */
  samples: Float32Array;
  /** The logarithm of its width over its height. */
  aspect: number;
}

function spreadOf(glyph: Float32Array, placeOf: (at: number) => number): { mean: number; deviation: number } {
  const mass = sum(glyph) || 1;
  const mean = sum(glyph.map((ink, at) => ink * placeOf(at))) / mass;
  return {
    mean,
    deviation: Math.sqrt(sum(glyph.map((ink, at) => ink * (placeOf(at) - mean) ** 2)) / mass + 0.1),
  };
}

/** Resamples a glyph by its moments, which blur changes less than it does a bounding box. */
export function shapeOf(glyph: Float32Array): Shape {
  const across = spreadOf(glyph, (at) => at % SIDE);
  const down = spreadOf(glyph, (at) => Math.floor(at / SIDE));
  // A plain 1 must not be stretched into a block.
  const width = Math.max(across.deviation, 0.45 * down.deviation);
  const inkAt = (x: number, y: number): number =>
    x < 0 || y < 0 || x >= SIDE || y >= SIDE ? 0 : glyph[y * SIDE + x];
  const samples = new Float32Array(SAMPLES * SAMPLES).map((_, at) => {
    const x = across.mean + (((at % SAMPLES) + 0.5) / SAMPLES - 0.5) * 4.4 * width;
    const y = down.mean + ((Math.floor(at / SAMPLES) + 0.5) / SAMPLES - 0.5) * 4 * down.deviation;
    const [left, top] = [Math.floor(x), Math.floor(y)];
    const rowAt = (row: number): number =>
      inkAt(left, row) * (left + 1 - x) + inkAt(left + 1, row) * (x - left);
    return rowAt(top) * (top + 1 - y) + rowAt(top + 1) * (y - top);
  });
  const mean = sum(samples) / samples.length;
  const length = Math.sqrt(sum(samples.map((value) => (value - mean) ** 2))) || 1;
  return {
    samples: samples.map((value) => (value - mean) / length),
    aspect: Math.log(across.deviation / down.deviation),
  };
}

/** From 0 for the same shape to about 1 for unrelated ones. */
export function mismatch(a: Shape, b: Shape): number {
  let correlation = 0;
  for (let at = 0; at < a.samples.length; at++) correlation += a.samples[at] * b.samples[at];
  return 1 - correlation + 0.3 * Math.max(0, Math.abs(a.aspect - b.aspect) - 0.25);
}
