// The links of the PTTACG ZiNi calculator, which LlamaSweeper uses too: ?b=SIZE&m=MINES.
import { LEVELS } from "../../classic.ts";
import type { Reading } from "../reading.ts";
import { formatBitmap, parseBitmap } from "./bitmap.ts";
import { type BoardSize, checkedSize, errorFactory, fieldOf, type MineMap } from "./mine-map.ts";
import { parameter } from "./query.ts";

const BITS = 5;

/** The sizes that `b=1` to `b=3` stand for, which are those of the levels. */
const PRESETS: readonly BoardSize[] = /* @__PURE__ */ Object.values(LEVELS);

const formatError = /* @__PURE__ */ errorFactory("PTTACG link");

/** Whether a word is such a link. Many other addresses have a `b`, so one without mines may have nothing else. */
export function isPttacg(word: string): boolean {
  if (/(?:^|[?&])b=/.test(word) && /(?:^|[?&])m=/.test(word)) return true;
  return /\?b=\d+(?:&c=[^&]*|&m?)?$/.test(word);
}

/** Reads a word that {@link isPttacg} accepts. */
export function readPttacg(link: string): Reading {
  if (/&m?$/.test(link) && !link.includes("m=")) throw formatError('it is cut short before "m=".');
  const size = parseSize(parameter(link, "b", formatError) ?? "");
  const digits = parameter(link, "m", formatError);
  const mines =
    digits === undefined
      ? new Uint8Array(size.rows * size.columns)
      : parseBitmap(digits, BITS, size, formatError);
  return { kind: "board", format: "pttacg", game: fieldOf({ ...size, mines }, formatError) };
}

function parseSize(digits: string): BoardSize {
  if (!/^([1-3]|\d{2,})$/.test(digits)) throw formatError('"b=" must be 1, 2, 3, or a width and a height.');
  if (digits.length === 1) return PRESETS[Number(digits) - 1];
  const half = digits.length >> 1;
  return checkedSize(Number(digits.slice(0, half)), Number(digits.slice(half)), formatError);
}

/** Writes the part of a link from its `?`, which any of these sites takes after its address. */
export function writePttacg({ rows, columns, mines }: MineMap): string {
  const preset = PRESETS.findIndex((size) => size.rows === rows && size.columns === columns);
  // The reader splits the digits in the middle, and gives an odd one to the height.
  const width = String(columns).padStart(String(rows).length - 1, "0");
  const size = preset >= 0 ? preset + 1 : width + String(rows).padStart(width.length, "0");
  return mines.includes(1) ? `?b=${size}&m=${formatBitmap(mines, BITS)}` : `?b=${size}`;
}
