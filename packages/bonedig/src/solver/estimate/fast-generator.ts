/**
 * The estimator's random number generator, which hashes a counter. One estimate draws millions of numbers, so this
 * omits the argument checks and the exact uniformity of `Random`. Its seed is fixed, so a view always gets the same
 * estimate.
 */
export class FastGenerator {
  private readonly counter = new Int32Array(1);

  /** Returns a number from 0 up to, but not including, 1. */
  fraction(): number {
    let bits = (this.counter[0] + 0x9e3779b9) | 0;
    this.counter[0] = bits;
    bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return (bits >>> 2) / 0x40000000;
  }

  /** Returns an integer from 0 to `count - 1`. */
  below(count: number): number {
    return (this.fraction() * count) | 0;
  }
}
