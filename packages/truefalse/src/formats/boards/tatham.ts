// The game IDs of Simon Tatham's Mines, such as 9x9:4,4,mb071b49fbd1cb6a0d5868.

import { describePosition, isOnBoard } from "@digfield/common";
import type { Position } from "@digfield/grid";
import { sha1 } from "@noble/hashes/legacy.js";
import { Field } from "../../field.ts";
import type { Reading } from "../reading.ts";
import { formatBitmap, pack, parseBitmap, unpack } from "./bitmap.ts";
import { checkedSize, dealOf, errorFactory, type MineMap } from "./mine-map.ts";

const HEX = 4;
const BYTE = 8;

/** An ID that stands alone, ends an address, or follows the game's name. */
const ID = /(?:^|[#?=]|^mines:)(\d+)(?:x(\d+))?(?:n\d+%?|a|[XY]-?\d+){0,4}([:#])(.+)$/i;
const DESCRIPTION = /^(?:(\d+),(\d+),)?([mu]?)(.*)$/;
/** The page of one of his puzzles. */
const PAGE = /puzzles\/(?:js|java)\/(\w+)\.html/;

const formatError = /* @__PURE__ */ errorFactory("game ID of Tatham's Mines");

/** Whether a word is a game ID, whole or not. */
export function isTatham(word: string): boolean {
  const [, width, height, sign, rest] = ID.exec(word) ?? [];
  if (width === undefined) return false;
  if (height !== undefined || sign === "#" || /^(\d+,\d+,[mu]|[mu][\da-f]{4}|r\d+,)/.test(rest)) return true;
  // Without a height, "10:58" and a numbered row of a paste look much the same.
  const digits = Math.ceil(Number(width) ** 2 / HEX);
  return digits >= 4 && rest.replace(/^\d+,\d+,/, "").length === digits && /^[\da-f,]+$/i.test(rest);
}

/** Reads a word that {@link isTatham} accepts. */
export function readTatham(word: string): Reading {
  const [, width, height = width, sign, rest] = ID.exec(word) as RegExpExecArray;
  if ((PAGE.exec(word)?.[1] ?? "mines") !== "mines")
    throw formatError("its address is that of another puzzle.");
  const advice = "Make the first click in Mines, then copy the game ID, which has a colon.";
  if (sign === "#") throw formatError(`it is a random seed, which holds no layout. ${advice}`);
  if (rest.startsWith("r"))
    throw formatError(`it is from before the first click, and holds no layout. ${advice}`);
  const size = checkedSize(Number(width), Number(height), formatError);
  const [, x, y, form, digits] = DESCRIPTION.exec(rest) as RegExpExecArray;
  const bits = parseBitmap(digits, HEX, size, formatError);
  const mines = form === "m" ? toggleMask(bits, "off") : bits;
  const deal = dealOf({ ...size, mines }, formatError);
  if (x === undefined) return { kind: "board", format: "tatham", game: Field.fromDeal(deal) };
  const first = { row: Number(y), column: Number(x) };
  if (!isOnBoard(first, size.rows, size.columns)) throw formatError("its first click is off the board.");
  const game = Field.fromDeal(deal, [{ kind: "reveal", position: first }], 1);
  if (game.status === "lost")
    throw formatError(`its first click, at ${describePosition(first)}, is on a mine.`);
  return { kind: "board", format: "tatham", game };
}

/** Writes a masked ID, as Mines does, so that a glance at it gives nothing away. */
export function writeTatham({ rows, columns, mines }: MineMap, first: Position | undefined): string {
  const click = first ? `${first.column},${first.row},` : "";
  return `${columns}x${rows}:${click}m${formatBitmap(toggleMask(mines, "on"), HEX)}`;
}

/** Each half of the bitmap is masked with a hash of the other. Unmasking takes the two steps in reverse. */
function toggleMask(bits: Uint8Array, mask: "on" | "off"): Uint8Array {
  const bytes = pack(bits, BYTE);
  const front = bytes.subarray(0, bytes.length >> 1);
  const back = bytes.subarray(front.length);
  if (mask === "on") maskWith(back, front);
  maskWith(front, back);
  // The bits past the last cell are not written, so they must not reach a hash.
  bytes[bytes.length - 1] &= 0xff << (bytes.length * BYTE - bits.length);
  if (mask === "off") maskWith(back, front);
  return unpack(bytes, BYTE, bits.length);
}

/** Flips `target` by the hashes of `key` followed by "0", by "1", and so on. */
function maskWith(key: Uint8Array, target: Uint8Array): void {
  // The key is hashed once, or the work would grow with the square of the board.
  const keyed = sha1.create().update(key);
  for (let start = 0; start < target.length; start += sha1.outputLen) {
    const counter = Uint8Array.from(String(start / sha1.outputLen), (digit) => digit.charCodeAt(0));
    const hash = keyed.clone().update(counter).digest();
    const block = target.subarray(start, start + hash.length);
    block.set(block.map((byte, index) => byte ^ hash[index]));
  }
}
