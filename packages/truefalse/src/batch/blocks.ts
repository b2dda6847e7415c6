// A batch stores a cell as one byte, and reads three bytes of a row at once, since each access to an array costs more
// than the arithmetic. That serves any cell whose neighbours fill whole columns of the 3 by 3 block around it.
import type { NeighbourTable } from "@digfield/grid";

/** The lowest bit of each of three bytes. */
export const ALL_THREE = 0x010101;

/** The mask of a cell whose neighbours are no such block, and must be read one at a time. */
export const NO_BLOCK = 0;

/** Returns each cell's mask, which has a byte of ones for each column of its block. */
export function blockMasks(table: NeighbourTable): Int32Array {
  const { columns, size } = table;
  return new Int32Array(size).map((_, cell) => {
    const column = cell % columns;
    const [left, right] = [column > 0 ? -1 : 0, column < columns - 1 ? 1 : 0];
    const offsets = table.offsets(cell);
    let found = 0;
    for (let middle = -columns; middle <= columns; middle += columns) {
      if (cell + middle < 0 || cell + middle >= size) continue;
      for (let offset = middle + left; offset <= middle + right; offset++)
        if (offset !== 0 && offsets[found++] !== offset) return NO_BLOCK;
    }
    return found === offsets.length ? (left ? 0xff : 0) + 0xff00 + (right ? 0xff0000 : 0) : NO_BLOCK;
  });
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
