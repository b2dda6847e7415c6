// Bitmaps with one bit for each cell, packed most significant bit first into numbers of a few bits each.
import { pluralize } from "@digfield/common";
import type { BoardSize, ErrorFactory } from "./mine-map.ts";

/** Packs bits into numbers of `width` bits. The last is filled with zeros. */
export function pack(bits: Uint8Array, width: number): Uint8Array {
  const packed = new Uint8Array(Math.ceil(bits.length / width));
  for (const [index, bit] of bits.entries()) {
    packed[Math.floor(index / width)] |= bit << (width - 1 - (index % width));
  }
  return packed;
}

/** Returns the first `count` bits of numbers that have `width` bits each. */
export function unpack(packed: Uint8Array, width: number, count: number): Uint8Array {
  return new Uint8Array(count).map(
    (_, index) => (packed[Math.floor(index / width)] >> (width - 1 - (index % width))) & 1,
  );
}

/** Formats bits as digits of `width` bits each. A width of 4 is hexadecimal. */
export function formatBitmap(bits: Uint8Array, width: number): string {
  return Array.from(pack(bits, width), (digit) => digit.toString(2 ** width)).join("");
}

/** Parses the output of {@link formatBitmap}, which must have exactly the length that a board of this size needs. */
export function parseBitmap(
  text: string,
  width: number,
  { rows, columns }: BoardSize,
  formatError: ErrorFactory,
): Uint8Array {
  const cells = rows * columns;
  const length = Math.ceil(cells / width);
  if (text.length !== length) {
    const needed = `a board ${columns} wide and ${rows} high takes ${length}`;
    throw formatError(`its mines are written in ${pluralize(text.length, "character")}, but ${needed}.`);
  }
  const digits = new Uint8Array(length).map((_, index) => {
    const digit = Number.parseInt(text[index], 2 ** width);
    if (Number.isNaN(digit)) {
      throw formatError(`character ${index + 1} of its mines is no digit in base ${2 ** width}.`);
    }
    return digit;
  });
  const bits = unpack(digits, width, length * width);
  if (bits.includes(1, cells)) throw formatError("the last character of its mines runs past the last cell.");
  return bits.subarray(0, cells);
}
