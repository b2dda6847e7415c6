import { checkWhole, mustBe, type Seed, seedState, seedText } from "@digfield/common";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

const SPAN = 2 ** 32;

/**
 * A seeded pseudorandom number generator (xoroshiro128+). The same seed always produces the same numbers. It is not
 * cryptographically secure.
 *
 * @example
 * ```ts
 * import { Random } from "@digfield/grid";
 *
 * const random = new Random("2026-12-25");
 * console.log(random.below(6) + 1, random.shuffle(["a", "b", "c"]));
 * ```
 * @category Randomness
 */
export class Random {
  private readonly generator: { next(): number };
  /** The last `count`, and the size of its buckets. A deal asks for the same count many times over. */
  private count = 1;
  private bucket = SPAN;

  /** Creates a generator. The default seed is a new {@link randomSeed}. */
  constructor(seed?: Seed) {
    this.generator = xoroshiro128plusFromState(seedState(seedText(seed)));
  }

  /** Returns a uniform random integer from 0 to `count - 1`. `count` is at most 2^32. */
  below(count: number): number {
    if (count !== this.count) {
      this.count = checkWhole("count", count, 1, SPAN);
      this.bucket = Math.floor(SPAN / count);
    }
    // Equal buckets, picked by the generator's high bits, which are its best. What is left over is drawn again.
    const { bucket } = this;
    for (;;) {
      const drawn = Math.floor((this.generator.next() >>> 0) / bucket);
      if (drawn < count) return drawn;
    }
  }

  /** Returns a copy of `items` in a uniformly random order. */
  shuffle<T>(items: readonly T[]): T[] {
    // A typed array shuffles as well as a plain one.
    if (typeof items !== "object" || typeof items?.slice !== "function")
      throw mustBe("items", "an array", items);
    const shuffled = items.slice();
    for (let last = shuffled.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [shuffled[last], shuffled[other]] = [shuffled[other], shuffled[last]];
    }
    return shuffled;
  }
}
