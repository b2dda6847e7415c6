/**
 * The sampler's random numbers: a counter, scrambled. It takes millions a call, so it does without the checks and the
 * exact evenness of `Random`. Every stream is the same, which is why a view always gets the same answer.
 */
export class FastGenerator {
  private readonly counter = new Int32Array(1);

  /** A number from 0 up to, but never, 1. */
  fraction(): number {
    let bits = (this.counter[0] + 0x9e3779b9) | 0;
    this.counter[0] = bits;
    bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return (bits >>> 2) / 0x40000000;
  }

  /** A whole number from 0 to `count - 1`. */
  below(count: number): number {
    return (this.fraction() * count) | 0;
  }
}
