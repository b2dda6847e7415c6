/**
 * The states of two neighbouring layers of a sweep. A state is a key of a few words, with one byte for each
 * open clue: the flags that it has so far, as `false + 16 * true`.
 */
export class States {
  words = 1;
  /** The keys of the layer that is being left. */
  keys = new Int32Array(1024);
  private next = new Int32Array(1024);
  /** How many states the next layer has so far. */
  count = 0;
  // An open-addressed hash table of `era` plus a state's number. Raising `era` empties it at no cost.
  private table = new Int32Array(1024);
  private mask = 0;
  private era = 1;

  /** Starts a sweep, with one state in which no clue has anything. */
  start(words: number): void {
    if (this.table.length > 1 << 16 || this.era > 1 << 30) Object.assign(this, new States());
    this.advance();
    this.words = words;
    this.mask = 63;
    for (let word = 0; word < words; word++) this.keys[word] = 0;
  }

  /** Makes the next layer the current one. */
  advance(): void {
    const { keys } = this;
    this.keys = this.next;
    this.next = keys;
    this.era += this.count;
    this.count = 0;
  }

  /**
   * The number in the next layer of the state that follows from a current one. `change` holds three numbers
   * a word: what one false-flag adds, what one true-flag adds, and what the clues that close take away.
   */
  follow(state: number, falses: number, trues: number, change: Int32Array): number {
    const { words, keys } = this;
    const at = this.count * words;
    if (2 * this.count > this.mask || at + words > this.next.length) this.grow();
    const { next } = this;
    for (let word = 0; word < words; word++) {
      next[at + word] =
        keys[state * words + word] +
        Math.imul(falses, change[3 * word]) +
        Math.imul(trues, change[3 * word + 1]) -
        change[3 * word + 2];
    }
    return this.intern();
  }

  /** Finds the key that was written just past the last state, or else makes a state of it. */
  private intern(): number {
    const { words, next, table, mask, era, count } = this;
    const at = count * words;
    let hash = 0;
    for (let word = 0; word < words; word++) {
      hash = Math.imul(hash ^ next[at + word], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    for (let slot = (Math.imul(hash, 0x85ebca6b) >>> 8) & mask; ; slot = (slot + 1) & mask) {
      const other = table[slot] - era;
      if (other < 0) {
        table[slot] = era + count;
        return this.count++;
      }
      let word = 0;
      while (word < words && next[other * words + word] === next[at + word]) word++;
      if (word === words) return other;
    }
  }

  private grow(): void {
    const { count, words } = this;
    if ((count + 1) * words > this.next.length) {
      const longer = new Int32Array(4 * this.next.length);
      longer.set(this.next);
      this.next = longer;
    }
    if (2 * count <= this.mask) return;
    this.mask = 4 * this.mask + 3;
    if (this.mask >= this.table.length) this.table = new Int32Array(this.mask + 1);
    this.era += count;
    this.count = 0;
    while (this.count < count) this.intern();
  }
}
