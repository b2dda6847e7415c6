// A profile is everything about the placed lines that matters to the rest of the yard. It has a depth for each column:
// how many of the column's next stages are blocked. Only this file knows how depths are packed into 32-bit words.
import type { Branded } from "@digfield/common";
import { withRoom } from "./buffers.ts";
import type { Choice } from "./stages.ts";

/** A profile's index in its layer. */
export type ProfileIndex = Branded<"profile">;

/** Some profiles, one after another. */
export type PackedProfiles = Int32Array;

/** 2^32 over the golden ratio. Multiplying by it spreads a word's bits over the top of the product. */
const HASH_MULTIPLIER = 0x9e3779b1 | 0;

/** Builds the profiles of one layer from those of the layer before, and numbers them in order of appearance. */
export class Profiles {
  /** The number of profiles so far. */
  count = 0;
  /** The words in one profile. */
  readonly words: number;
  private readonly depthMask: number;
  private readonly wordOf: Int32Array;
  private readonly shiftOf: Int32Array;
  private source: PackedProfiles = new Int32Array(0);
  /** The profiles so far, followed by the candidate for the next. */
  private packed: PackedProfiles = new Int32Array(0);
  /** A hash table of each profile's index plus 1. Its first `2 ** slotBits` slots are in use. */
  private slots = new Int32Array(0);
  private slotBits = 0;

  constructor(columns: number, deepest: number) {
    const bits = 32 - Math.clz32(deepest);
    const perWord = Math.floor(32 / bits);
    this.words = Math.ceil(columns / perWord);
    this.depthMask = 2 ** bits - 1;
    this.wordOf = new Int32Array(columns).map((_, column) => Math.floor(column / perWord));
    this.shiftOf = new Int32Array(columns).map((_, column) => (column % perWord) * bits);
  }

  /** The one profile in which nothing is blocked. */
  clear(): PackedProfiles {
    return new Int32Array(this.words);
  }

  /** Starts the layer that follows these profiles. It may have up to `most` of its own. */
  begin(source: PackedProfiles, most: number): void {
    this.source = source;
    this.count = 0;
    this.packed = withRoom(this.packed, (most + 1) * this.words);
    this.slotBits = 33 - Math.clz32(most);
    this.slots = withRoom(this.slots, 2 ** this.slotBits).fill(0, 0, 2 ** this.slotBits);
  }

  /** How many columns in a row, from this one and up to `most`, are not blocked in a profile of the source. */
  freeFrom(profile: ProfileIndex, column: number, most: number): number {
    let free = 0;
    while (free < most && this.depthIn(this.source, profile, column + free) === 0) free++;
    return free;
  }

  /** What a profile of the source becomes on passing a stage in this column, without placing a line. */
  afterPassing(profile: ProfileIndex, column: number): ProfileIndex {
    this.copyToCandidate(profile);
    if (this.depthIn(this.source, profile, column) > 0) this.deepenCandidate(column, -1);
    return this.internCandidate();
  }

  /** What a profile of the source becomes on making a choice. */
  afterChoice(profile: ProfileIndex, { left, depths }: Choice): ProfileIndex {
    this.copyToCandidate(profile);
    for (let index = 0; index < depths.length; index++) {
      const more = depths[index] - this.depthIn(this.source, profile, left + index);
      if (more > 0) this.deepenCandidate(left + index, more);
    }
    return this.internCandidate();
  }

  /** Returns a copy of the profiles so far. */
  copy(): PackedProfiles {
    return this.packed.slice(0, this.count * this.words);
  }

  private depthIn(packed: PackedProfiles, profile: ProfileIndex, column: number): number {
    return (packed[profile * this.words + this.wordOf[column]] >> this.shiftOf[column]) & this.depthMask;
  }

  private copyToCandidate(profile: ProfileIndex): void {
    const { words, packed, source, count } = this;
    for (let word = 0; word < words; word++) packed[count * words + word] = source[profile * words + word];
  }

  private deepenCandidate(column: number, by: number): void {
    this.packed[this.count * this.words + this.wordOf[column]] += by << this.shiftOf[column];
  }

  /** Returns the index of the profile that equals the candidate, and adds the candidate if it is new. */
  private internCandidate(): ProfileIndex {
    const { words, packed, slots, slotBits } = this;
    const candidate = this.count * words;
    let hash = 0;
    for (let word = 0; word < words; word++)
      hash = Math.imul(hash ^ (hash >>> 15) ^ packed[candidate + word], HASH_MULTIPLIER);
    for (let slot = hash >>> (32 - slotBits); ; slot = (slot + 1) & ((1 << slotBits) - 1)) {
      const profile = slots[slot] - 1;
      if (profile < 0) {
        slots[slot] = ++this.count;
        return this.count - 1;
      }
      let word = 0;
      while (word < words && packed[profile * words + word] === packed[candidate + word]) word++;
      if (word === words) return profile;
    }
  }
}
