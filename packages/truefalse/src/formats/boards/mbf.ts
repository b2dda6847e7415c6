// MBF: a byte each for the width and the height, two for the number of mines, then each mine's column and row.

import { pluralize } from "@digfield/common";
import { DigfieldError } from "@digfield/grid";
import type { Reading } from "../reading.ts";
import { checkedSize, errorFactory, fieldOf, type MineMap } from "./mine-map.ts";

const HEADER = 4;
const MAX_SIDE = 255;
/** The longest that the hex of any MBF can be, with generous white space. */
const MAX_HEX = 8 * (HEADER + 2 * 0xffff);

const formatError = /* @__PURE__ */ errorFactory("MBF board", "invalid-file");

function minesIn(bytes: Uint8Array): number {
  return bytes[2] * 256 + bytes[3];
}

/** Whether the length is what the header calls for. The format has no signature. */
export function hasMbfLength(bytes: Uint8Array): boolean {
  return bytes.length === HEADER + 2 * minesIn(bytes);
}

/** Whether the header makes sense and every pair of bytes after it is on the board, as in an MBF that is cut short. */
export function startsAsMbf(bytes: Uint8Array): boolean {
  const listed = bytes.subarray(HEADER, HEADER + 2 * minesIn(bytes));
  return minesIn(bytes) < bytes[0] * bytes[1] && listed.every((value, index) => value < bytes[index % 2]);
}

/** Reads the bytes of an MBF. */
export function readMbf(bytes: Uint8Array): Reading {
  const { rows, columns } = checkedSize(bytes[0], bytes[1], formatError);
  if (!hasMbfLength(bytes)) {
    const needed = `the header and ${pluralize(minesIn(bytes), "mine")} take ${HEADER + 2 * minesIn(bytes)}`;
    throw formatError(`it ends after byte ${bytes.length}, but ${needed}.`);
  }
  const mines = new Uint8Array(rows * columns);
  for (let at = HEADER; at < bytes.length; at += 2) {
    const [column, row] = [bytes[at], bytes[at + 1]];
    if (column >= columns || row >= rows) throw formatError(`the mine at byte ${at + 1} is off the board.`);
    if (mines[row * columns + column]++) throw formatError(`the mine at byte ${at + 1} is listed twice.`);
  }
  return { kind: "board", format: "mbf", game: fieldOf({ rows, columns, mines }, formatError) };
}

/** Reads an MBF in hex, if the text is one. */
export function readMbfHex(text: string): Reading | undefined {
  if (text.length > MAX_HEX || /[^\da-f\s]/i.test(text)) return undefined;
  const words = text.split(/\s+/);
  const inPairs = words.length >= HEADER && words.slice(0, -1).every((word) => word.length === 2);
  // Rows of digits and flags are a position, even where they would do as hex.
  if (!inPairs && words.length > 1 && (words[0].length === 1 || !/[a-e9]/i.test(text))) return undefined;
  const digits = words.join("");
  const bytes = Uint8Array.from(digits.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
  const isPlainlyHex = inPairs && !/[\r\n]/.test(text);
  if (!isPlainlyHex && !startsAsMbf(bytes) && !(hasMbfLength(bytes) && minesIn(bytes) > 0)) return undefined;
  if (digits.length % 2 === 1) throw formatError(`byte ${bytes.length + 1} has only one hex digit.`);
  return readMbf(bytes);
}

/** Writes an MBF, with the mines in reading order. */
export function writeMbf({ rows, columns, mines }: MineMap): Uint8Array {
  if (rows > MAX_SIDE || columns > MAX_SIDE) {
    throw new DigfieldError(
      "limit-exceeded",
      `MBF holds boards of up to ${MAX_SIDE} a side, and this one is ${columns} wide and ${rows} high.`,
    );
  }
  const places: number[] = [];
  for (const [cell, mine] of mines.entries()) {
    if (mine) places.push(cell % columns, Math.floor(cell / columns));
  }
  const count = places.length / 2;
  return Uint8Array.from([columns, rows, count >> 8, count & 0xff].concat(places));
}
