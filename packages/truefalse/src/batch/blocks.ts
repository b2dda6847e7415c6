// A batch stores a cell as one byte, and reads three bytes of a row at once, since each access to an array costs more
// than the arithmetic. So it sorts a cell's neighbours into those in the 3 by 3 block around it, and any others.
import type { NeighbourTable } from "@digfield/grid";

/** The lowest bit of each of three bytes. */
export const ALL_THREE = 0x010101;
/** The highest bit of each of three bytes. */
export const HIGH_BITS = 0x808080;
/** The bit that a cell's mask has if some of its neighbours are not in its block. */
export const REACHES_FURTHER = 1 << 24;

/** The neighbours of each cell, by where they lie. */
export interface Blocks {
  /** By cell: a byte for each column of its block, with bits 5, 6 and 7 set for neighbours above, level and below. */
  masks: Int32Array;
  /** The offset that each bit of a mask stands for, by the number of zeros above that bit. */
  offsetOfBit: Int32Array;
  /** Returns the offsets of the neighbours that are not in a cell's mask. */
  further(cell: number): number[];
}

/** Sorts the neighbours in a table. */
export function blocksOf(table: NeighbourTable): Blocks {
  const offsetOfBit = new Int32Array(32);
  const bitOfOffset = new Map<number, number>();
  for (const down of [-1, 0, 1]) {
    for (const across of [-1, 0, 1]) {
      const bit = 1 << (8 * (across + 1) + 6 + down);
      offsetOfBit[Math.clz32(bit)] = down * table.columns + across;
      bitOfOffset.set(down * table.columns + across, bit);
    }
  }
  // Most cells share their array of offsets.
  const sorted = new Map<readonly number[], { mask: number; further: number[] }>();
  const sort = (cell: number): { mask: number; further: number[] } => {
    const offsets = table.offsets(cell);
    const found = sorted.get(offsets) ?? {
      mask: offsets.reduce((mask, offset) => mask | (bitOfOffset.get(offset) ?? REACHES_FURTHER), 0),
      further: offsets.filter((offset) => !bitOfOffset.has(offset)),
    };
    sorted.set(offsets, found);
    return found;
  };
  const masks = new Int32Array(table.size).map((_, cell) => sort(cell).mask);
  return { masks, offsetOfBit, further: (cell) => sort(cell).further };
}

/** Returns the low seven bits of each byte whose high bit is set. */
export function lowBitsUnder(bits: number): number {
  const high = bits & HIGH_BITS;
  return high - (high >> 7);
}
