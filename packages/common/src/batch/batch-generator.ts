/** The draws that are thrown away, so that streams which start nearly alike have nothing in common. */
const WARM_UP = 12;

/**
 * Random numbers for a batch. A new `Random` costs more than a deal, so this generator is reset in place, and each
 * deal of each game has its own stream. The algorithm is Chris Doty-Humphrey's sfc32. It must never change, or seeds
 * would deal other boards.
 */
export class BatchGenerator {
  private readonly state = new Int32Array(4);
  private readonly drawn = new Int32Array(WARM_UP);

  /** Resets to the start of the stream for one deal of one game. `key` is the hash of the seed. */
  start(key: Int32Array, game: number, deal: number): void {
    const { state } = this;
    state[0] = key[0] ^ game;
    state[1] = key[1] ^ deal;
    state[2] = key[2];
    state[3] = key[3];
    this.fill(this.drawn, WARM_UP, 1);
  }

  /** Returns a uniform random integer from 0 to `count - 1`. `count` is at most 2^23. */
  below(count: number): number {
    this.fill(this.drawn, 1, count);
    return this.drawn[0];
  }

  /**
   * Writes `length` draws of {@link BatchGenerator.below}, by Lemire's method. The state stays in registers meanwhile, and a
   * draw has 30 bits, which every JavaScript engine holds without allocating.
   */
  fill(target: Int32Array, length: number, count: number): void {
    const { state } = this;
    let a = state[0];
    let b = state[1];
    let c = state[2];
    let counter = state[3];
    for (let index = 0; index < length; ) {
      const sum = (a + b + counter) | 0;
      a = b ^ (b >>> 9);
      b = (c + (c << 3)) | 0;
      c = (((c << 21) | (c >>> 11)) + sum) | 0;
      counter = (counter + 1) | 0;
      const bits = sum >>> 2;
      const rest = Math.imul(bits, count) & (2 ** 30 - 1);
      if (rest >= count || rest >= 2 ** 30 % count) target[index++] = bits * 2 ** -30 * count;
    }
    state[0] = a;
    state[1] = b;
    state[2] = c;
    state[3] = counter;
  }
}
