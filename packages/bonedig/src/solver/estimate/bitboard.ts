import { type Constraints, EMPTY } from "../model/constraints.ts";
import { directionOf, firstOf, type PackedPlacement, packPlacement } from "../model/placement-index.ts";

/** The most cells in a row, including the border. The bits of two rows share one number. */
export const MAX_WIDTH = 15;
const DOWN_SHIFT = 15;

/** The free cells of a small yard, as one bit mask per row. */
export class Bitboard {
  private readonly width: number;
  private readonly margin: number;
  private readonly fresh: Int32Array;
  private readonly open: Int32Array;
  /** For each row, where the last line that was counted can start: across in the low bits, and down in the high. */
  private readonly starts: Int32Array;
  /** For each row, how many starts it and the rows above it have. */
  private readonly upTo: Int32Array;
  private readonly rowOf: Uint8Array;

  constructor({ size, cells, touching }: Constraints) {
    this.width = size + 2;
    this.margin = touching ? 0 : 1;
    this.fresh = new Int32Array(this.width);
    for (const [cell, state] of cells.entries()) {
      if (state !== EMPTY) this.fresh[Math.floor(cell / size) + 1] |= 2 << (cell % size);
    }
    this.open = this.fresh.slice();
    this.starts = this.fresh.slice();
    this.upTo = new Int32Array(this.width);
    this.rowOf = Uint8Array.from({ length: this.width ** 2 }, (_, cell) => cell / this.width);
  }

  /** Removes every line. */
  clear(): void {
    for (let row = 0; row < this.width; row++) this.open[row] = this.fresh[row];
  }

  /** Places a line if its cells are free, and returns whether they were. */
  place(placement: PackedPlacement, length: number): boolean {
    const { open, margin } = this;
    const top = this.rowOf[firstOf(placement)];
    const column = firstOf(placement) - top * this.width;
    const isDown = directionOf(placement) === 1;
    const end = top + (isDown ? length : 1);
    const own = (isDown ? 1 : (1 << length) - 1) << column;
    for (let row = top; row < end; row++) if ((open[row] & own) !== own) return false;
    const kept = ~(own | (own << margin) | (own >> margin));
    for (let row = top - margin; row < end + margin; row++) open[row] &= kept;
    return true;
  }

  /** Counts the placements that are open to a line. */
  count(length: number): number {
    const { open, starts, upTo } = this;
    const last = this.width - 2;
    let count = 0;
    for (let row = 1; row <= last; row++) {
      let across = open[row];
      let down = length > 1 && row + length - 1 <= last ? across : 0;
      for (let bone = 1; bone < length; bone++) across &= across >> 1;
      for (let bone = 1; bone < length && down !== 0; bone++) down &= open[row + bone];
      starts[row] = across | (down << DOWN_SHIFT);
      count += bitsIn(starts[row]);
      upTo[row] = count;
    }
    return count;
  }

  /** Returns one of the placements that were last counted, by its index among them. */
  placementAt(index: number): PackedPlacement {
    let row = 1;
    while (this.upTo[row] <= index) row++;
    let starts = this.starts[row];
    for (let skipped = this.upTo[row - 1]; skipped < index; skipped++) starts &= starts - 1;
    const bit = 31 - Math.clz32(starts & -starts);
    const direction = bit < DOWN_SHIFT ? 0 : 1;
    return packPlacement(row * this.width + bit - direction * DOWN_SHIFT, direction, 0);
  }
}

function bitsIn(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((fours + (fours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}
