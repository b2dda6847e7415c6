import type { Axis, Lattice } from "../grid/axis.ts";
import { clamp, range } from "../numbers.ts";
import type { Pixels } from "../pixels.ts";

/** A cell is sampled to a square patch of this side. */
export const SIDE = 24;

/** Looks are compared at half that, which forgives a shift of part of a pixel. */
const HALF = SIDE / 2;

/** Cells that are closer than this look the same. */
export const SAME = 0.3;

/** What a cell, or the mean of a group of them, looks like. */
export interface Look {
  /** Brightness and two colour differences for each sample, row by row. */
  patch: Float32Array;
  /** The centre and the face, where a glyph would be, and the rim, where a bevel would be. */
  parts: Float32Array[];
  /** Each part's standard deviation. */
  contrast: number[];
}

/** The samples from one depth below the cell's edge to another. */
function ring(outer: number, inner: number): number[] {
  return range(HALF * HALF).filter((at) => {
    const [x, y] = [at % HALF, Math.floor(at / HALF)];
    const depth = Math.min(x, y, HALF - 1 - x, HALF - 1 - y);
    return depth >= outer && depth < inner;
  });
}

/** Indexes into a look's parts. The face is between them. */
export const [CENTRE, RIM] = [0, 2];

/** The centre is compared by itself too, as a faint glyph is lost beside a deep bevel. */
const PARTS = [ring(3, HALF), ring(2, HALF), ring(0, 2)];

/** Rims differ with their neighbours and with where their thin lines fall, so they count for less. */
const WEIGHTS = [0.9, 1, 0.5];

/** For each sample along one axis of a cell, its first pixel and the share that each pixel has in it. */
function samplesOf(
  { start, pitch }: Axis,
  cell: number,
  length: number,
): { first: number; shares: number[] }[] {
  const size = Math.max(1, pitch / SIDE);
  return range(SIDE).map((sample) => {
    const from = clamp(start + (cell + (sample + 0.5) / SIDE) * pitch - size / 2, 0, length - size);
    const first = Math.floor(from);
    const shares: number[] = [];
    for (let at = first; at < from + size - 1e-6; at++)
      shares.push((Math.min(at + 1, from + size) - Math.max(at, from)) / size);
    return { first, shares };
  });
}

function lookAt({ width, height, data }: Pixels, lattice: Lattice, row: number, column: number): Look {
  const patch = new Float32Array(3 * SIDE * SIDE);
  const across = samplesOf(lattice[0], column, width);
  let to = 0;
  for (const down of samplesOf(lattice[1], row, height)) {
    for (const { first, shares } of across) {
      let red = 0;
      let green = 0;
      let blue = 0;
      for (let y = 0; y < down.shares.length; y++) {
        for (let x = 0, at = 4 * ((down.first + y) * width + first); x < shares.length; x++, at += 4) {
          const share = down.shares[y] * shares[x];
          red += share * data[at];
          green += share * data[at + 1];
          blue += share * data[at + 2];
        }
      }
      const brightness = 0.3 * red + 0.59 * green + 0.11 * blue;
      patch[to++] = brightness;
      patch[to++] = 0.5 * (blue - brightness);
      patch[to++] = 0.65 * (red - brightness);
    }
  }
  return lookOf(patch);
}

export type Sampler = (lattice: Lattice, row: number, column: number) => Look;

/** Samples each cell once, though the search for the board's borders asks for it many times. */
export function samplerOf(image: Pixels): Sampler {
  const looks = new Map<string, Look>();
  return (lattice, row, column) => {
    const key = [column, row]
      .map((cell, axis) => (lattice[axis].start + cell * lattice[axis].pitch).toFixed(2))
      .join();
    const look = looks.get(key) ?? lookAt(image, lattice, row, column);
    looks.set(key, look);
    return look;
  };
}

export function lookOf(patch: Float32Array): Look {
  const contrast: number[] = [];
  const parts = PARTS.map((places) => {
    const part = new Float32Array(3 * places.length);
    let variance = 0;
    for (let channel = 0; channel < 3; channel++) {
      let total = 0;
      let squares = 0;
      for (let index = 0; index < places.length; index++) {
        const at = 6 * (Math.floor(places[index] / HALF) * SIDE + (places[index] % HALF)) + channel;
        const value = (patch[at] + patch[at + 3] + patch[at + 3 * SIDE] + patch[at + 3 * SIDE + 3]) / 4;
        part[3 * index + channel] = value;
        total += value;
        squares += value * value;
      }
      variance += squares / places.length - (total / places.length) ** 2;
    }
    contrast.push(Math.sqrt(Math.max(0, variance)));
    return part;
  });
  return { patch, parts, contrast };
}

/** How much one part of two looks differs, for its contrast: the noise of scaling and of JPEG grows with that. */
export function partDistance(a: Look, b: Look, part: number, limit = Number.POSITIVE_INFINITY): number {
  const first = a.parts[part];
  const second = b.parts[part];
  const scale = ((16 + (a.contrast[part] + b.contrast[part]) / 2) / WEIGHTS[part]) ** 2 * (first.length / 3);
  const most = limit * limit * scale;
  let squares = 0;
  for (let at = 0; at < first.length && squares <= most; at++) squares += (first[at] - second[at]) ** 2;
  return Math.sqrt(squares / scale);
}

/** How much two looks differ. Past `limit`, it stops early with some greater number. */
export function distance(a: Look, b: Look, limit = Number.POSITIVE_INFINITY): number {
  let most = 0;
  for (let part = 0; part < PARTS.length && most <= limit; part++)
    most = Math.max(most, partDistance(a, b, part, limit));
  return most;
}
