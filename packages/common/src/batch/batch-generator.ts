/** The draws that are thrown away, so that streams which start nearly alike have nothing in common. */
const WARM_UP = 12;
/** A draw has 30 bits, which every JavaScript engine holds without allocating. */
const RANGE = 2 ** 30;

/**
 * Random numbers for a batch. A new `Random` costs more than a deal, so this generator is reset in place, and each
 * deal of each game has its own stream. The algorithm is Chris Doty-Humphrey's sfc32. It must never change, or seeds
 * would deal other boards.
 */
export class BatchGenerator {
  private readonly state = new Int32Array(4);

  /** Resets to the start of the stream for one deal of one game. `key` is the hash of the seed. */
  start(key: Int32Array, game: number, deal: number): void {
    this.setState(key[0] ^ game, key[1] ^ deal, key[2], key[3]);
    this.advance(WARM_UP);
  }

  /** Returns a uniform random integer from 0 to `count - 1`, by Lemire's method. `count` is at most 2^23. */
  below(count: number): number {
    for (;;) {
      const bits = this.advance(1);
      const rest = Math.imul(bits, count) & (RANGE - 1);
      if (rest >= count || rest >= RANGE % count) return (bits * (count / RANGE)) | 0;
    }
  }

  /**
   * Writes `value` to `copies` of the zeros among the `count` bytes from `start`, which it picks with the draws of
   * {@link BatchGenerator.below}. This loop is most of a deal, so it has its own copy of the generator's step, which
   * keeps the state in registers.
   */
  scatter(target: Uint8Array, start: number, count: number, value: number, copies: number): void {
    const { state } = this;
    const scale = count / RANGE;
    const biased = RANGE % count;
    let a = state[0];
    let b = state[1];
    let c = state[2];
    let counter = state[3];
    for (let left = copies | 0; left > 0; ) {
      const sum = (a + b + counter) | 0;
      a = b ^ (b >>> 9);
      b = (c + (c << 3)) | 0;
      c = (((c << 21) | (c >>> 11)) + sum) | 0;
      counter = (counter + 1) | 0;
      const bits = sum >>> 2;
      if ((Math.imul(bits, count) & (RANGE - 1)) < biased) continue;
      const index = (start + ((bits * scale) | 0)) | 0;
      // Whether a byte is free is unpredictable, so a mask stands in for a branch: -1 if it is free, and 0 if not.
      const held = target[index];
      const free = (held - 1) >> 31;
      target[index] = held | (free & value);
      left = (left + free) | 0;
    }
    this.setState(a, b, c, counter);
  }

  /** Makes this many draws, and returns the last. */
  private advance(draws: number): number {
    const { state } = this;
    let a = state[0];
    let b = state[1];
    let c = state[2];
    let counter = state[3];
    let sum = 0;
    for (let draw = 0; draw < draws; draw++) {
      sum = (a + b + counter) | 0;
      a = b ^ (b >>> 9);
      b = (c + (c << 3)) | 0;
      c = (((c << 21) | (c >>> 11)) + sum) | 0;
      counter = (counter + 1) | 0;
    }
    this.setState(a, b, c, counter);
    return sum >>> 2;
  }

  private setState(a: number, b: number, c: number, counter: number): void {
    const { state } = this;
    state[0] = a;
    state[1] = b;
    state[2] = c;
    state[3] = counter;
  }
}
