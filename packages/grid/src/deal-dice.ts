import { seedState } from "./seed.ts";

const SPAN = 0x4000_0000;
const WARM_UP = 12;

/**
 * Random numbers for a batch. A new `Random` costs more than a deal, so these start again in place, and each deal of
 * each game has a stream of its own. The generator is Chris Doty-Humphrey's sfc32. Seeds are a promise: it must never
 * change.
 */
export class DealDice {
  private readonly key: Int32Array;
  private readonly state = new Int32Array(4);

  constructor(seed: string) {
    this.key = Int32Array.from(seedState(seed));
  }

  /** Goes to the start of the stream for one deal of one game. */
  start(game: number, deal: number): void {
    const { key, state } = this;
    state[0] = key[0] ^ game;
    state[1] = key[1] ^ deal;
    state[2] = key[2];
    state[3] = key[3];
    for (let round = 0; round < WARM_UP; round++) this.next();
  }

  /** A whole number from 0 to `count - 1`, each equally likely, by Lemire's method. `count` is at most 2^23. */
  below(count: number): number {
    for (;;) {
      const drawn = this.next();
      const rest = Math.imul(drawn, count) & (SPAN - 1);
      if (rest >= count || rest >= SPAN % count) return ((drawn * count) / SPAN) | 0;
    }
  }

  /** Thirty random bits, which every JavaScript engine holds without allocating. */
  private next(): number {
    const { state } = this;
    const b = state[1];
    const c = state[2];
    const sum = (state[0] + b + state[3]) | 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + sum;
    state[3]++;
    return sum >>> 2;
  }
}
