// A batch stores a cell as one byte, and reads three bytes of a row at once, since each access to an array costs more
// than the arithmetic. That serves the ordinary grid, where a cell's neighbours are the 3 by 3 block around it.
import type { NeighbourTable } from "@digfield/grid";

/** The lowest bit of each of three bytes. */
export const ALL_THREE = 0x010101;

/** The sides of the table on which a cell has its own row. */
const LEFT = 3;
const RIGHT = 4;

/** Returns each cell's mask, which has a byte of ones for each column of its block that is on the board. */
export function blockMasks(table: NeighbourTable): Int32Array {
  const has = (cell: number, side: number): boolean => table.neighbourOn(cell, side) >= 0;
  return new Int32Array(table.size).map(
    (_, cell) => (has(cell, LEFT) ? 0xff : 0) + 0xff00 + (has(cell, RIGHT) ? 0xff0000 : 0),
  );
}

/**
 * Returns the offset that each bit stands for in a set of hidden neighbours, by the number of zeros above that bit. The
 * set has a byte for each column, with bits 5, 6 and 7 for the rows above, level and below.
 */
export function offsetsOfBits({ columns }: NeighbourTable): Int32Array {
  const offsets = new Int32Array(32);
  for (const down of [-1, 0, 1])
    for (const across of [-1, 0, 1])
      offsets[Math.clz32(1 << (8 * (across + 1) + 6 + down))] = down * columns + across;
  return offsets;
}
