import { mustBe } from "./error.ts";

/**
 * A random seed: any string or finite number. The same seed produces the same numbers on every platform and in every
 * release. `42` and `"42"` are the same seed.
 * @category Randomness
 */
export type Seed = string | number;

declare const crypto: { getRandomValues(bytes: Uint8Array): void };

const SEED_BYTES = 16;
const HEX = "0123456789abcdef";
// A call to `crypto` costs more than dealing a board, so one call serves many seeds.
const pool = /* @__PURE__ */ new Uint8Array(4096);
const digits: number[] = [];
let unused = 0;

/**
 * Returns an unpredictable seed: 128 bits from `crypto`, as 32 hexadecimal digits.
 * @category Randomness
 */
export function randomSeed(): string {
  if (unused === 0) {
    crypto.getRandomValues(pool);
    unused = pool.length;
  }
  for (let index = 0; index < SEED_BYTES; index++) {
    const byte = pool[--unused];
    digits[2 * index] = HEX.charCodeAt(byte >> 4);
    digits[2 * index + 1] = HEX.charCodeAt(byte & 15);
  }
  return String.fromCharCode(...digits);
}

/** Returns a seed as a string, which is its canonical form. For `undefined` it returns a new random seed. */
export function seedText(seed: unknown = randomSeed()): string {
  if (typeof seed === "string" || Number.isFinite(seed)) return String(seed);
  throw mustBe("seed", "a string or a finite number", seed);
}

/**
 * Hashes a seed into 128 bits of generator state. Each round of additions, rotations and exclusive-ors is
 * invertible, so no bits are lost. This must never change, or seeds would deal other boards.
 */
export function seedState(seed: string): number[] {
  // The first digits of pi, which keep the empty seed off the all-zero state.
  let a = 0x243f6a88;
  let b = 0x85a308d3 | 0;
  let c = 0x13198a2e;
  let d = 0x03707344 ^ seed.length;
  for (let index = 0; index < seed.length + 4; index++) {
    if (index < seed.length) a ^= seed.charCodeAt(index);
    a = (a + b) | 0;
    d = rotate(d ^ a, 16);
    c = (c + d) | 0;
    b = rotate(b ^ c, 12);
    a = (a + b) | 0;
    d = rotate(d ^ a, 8);
    c = (c + d) | 0;
    b = rotate(b ^ c, 7);
  }
  return [a, b, c, d];
}

function rotate(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}
