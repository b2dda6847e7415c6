import { type FlagCounts, ONE_FALSE, ONE_TRUE } from "../model/packing.ts";

/** The most constraints that may be active at once. */
export const MAX_SLOTS = 32;
const MAX_WORDS = MAX_SLOTS / 4;
const FIRST_LENGTH = 1024;

/**
 * The states of two consecutive layers, each numbered from 0. A state's key has a **slot** for each active constraint,
 * which holds its flags so far. A slot is one byte, and four share a 32-bit word, so one addition updates four
 * constraints.
 */
export class States {
  /** How many states the next layer has so far. */
  count = 0;
  private words = 1;
  /** The keys of the current layer. */
  private keys = new Int32Array(FIRST_LENGTH);
  private nextKeys = new Int32Array(FIRST_LENGTH);
  /**
   * Three numbers per word: the increment for a false-flag, that for a true-flag, and the decrement for freed slots.
   */
  private readonly change = new Int32Array(3 * MAX_WORDS);
  // An open-addressed hash table of `generation` plus a state's number. Raising `generation` clears it for free.
  private buckets = new Int32Array(FIRST_LENGTH);
  private mask = 0;
  private generation = 1;

  /** Whether it holds more memory than is worth keeping. */
  isLarge(): boolean {
    return this.buckets.length > 2 ** 16;
  }

  /** Starts a component, with one state in which every slot is empty. */
  start(slots: number): void {
    if (this.generation > 1 << 30) {
      this.buckets.fill(0);
      this.generation = 1;
    }
    this.words = (slots + 3) >> 2;
    this.advance();
    this.mask = 63;
    for (let word = 0; word < this.words; word++) this.keys[word] = 0;
  }

  /** Makes the next layer the current one, and resets the changes. */
  advance(): void {
    const { keys, change, words } = this;
    this.keys = this.nextKeys;
    this.nextKeys = keys;
    this.generation += this.count;
    this.count = 0;
    for (let index = 0; index < 3 * words; index++) change[index] = 0;
  }

  /** Makes the flags that this layer places count towards a slot. */
  addTo(slot: number): void {
    this.change[3 * (slot >> 2)] += ONE_FALSE << (8 * (slot & 3));
    this.change[3 * (slot >> 2) + 1] += ONE_TRUE << (8 * (slot & 3));
  }

  /** Frees a slot for the next layer, in which every state would have exactly these flags in it. */
  free(slot: number, flags: FlagCounts): void {
    this.change[3 * (slot >> 2) + 2] += flags << (8 * (slot & 3));
  }

  /** Returns the flags in one slot of a current state. */
  flagsAt(state: number, slot: number): FlagCounts {
    return (this.keys[state * this.words + (slot >> 2)] >> (8 * (slot & 3))) & 255;
  }

  /** Returns the state in the next layer that placing these flags leads to, and adds it if it is new. */
  successor(state: number, falses: number, trues: number): number {
    const { words, keys, change } = this;
    const at = this.count * words;
    if (2 * this.count > this.mask || at + words > this.nextKeys.length) this.grow();
    const { nextKeys } = this;
    for (let word = 0; word < words; word++) {
      nextKeys[at + word] =
        keys[state * words + word] +
        Math.imul(falses, change[3 * word]) +
        Math.imul(trues, change[3 * word + 1]) -
        change[3 * word + 2];
    }
    return this.intern();
  }

  /** Looks up the key that was written just after the last state, and adds a state for it if it is new. */
  private intern(): number {
    const { words, nextKeys, buckets, mask, generation, count } = this;
    const at = count * words;
    let hash = 0;
    for (let word = 0; word < words; word++) {
      hash = Math.imul(hash ^ nextKeys[at + word], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    for (let bucket = (Math.imul(hash, 0x85ebca6b) >>> 8) & mask; ; bucket = (bucket + 1) & mask) {
      const other = buckets[bucket] - generation;
      if (other < 0) {
        buckets[bucket] = generation + count;
        return this.count++;
      }
      let word = 0;
      while (word < words && nextKeys[other * words + word] === nextKeys[at + word]) word++;
      if (word === words) return other;
    }
  }

  private grow(): void {
    const { count, words } = this;
    if ((count + 1) * words > this.nextKeys.length) {
      const longer = new Int32Array(4 * this.nextKeys.length);
      longer.set(this.nextKeys);
      this.nextKeys = longer;
    }
    if (2 * count <= this.mask) return;
    this.mask = 4 * this.mask + 3;
    if (this.mask >= this.buckets.length) this.buckets = new Int32Array(this.mask + 1);
    this.generation += count;
    this.count = 0;
    while (this.count < count) this.intern();
  }
}
