// Detects and parses other programs' files and links that hold one board or one position.

import { INVISIBLES, unfenced } from "@digfield/common";
import { DigfieldError } from "@digfield/grid";
import type { Reading } from "../reading.ts";
import { readMbfHex } from "./mbf.ts";
import { readMetasweeper } from "./metasweeper.ts";
import { readMine } from "./mine.ts";
import { isMineLink, readMineLink } from "./mine-link.ts";
import { isPttacg, readPttacg } from "./pttacg.ts";
import { nonBlankLines } from "./rows.ts";
import { isTatham, readTatham } from "./tatham.ts";

/** The formats that fit in one word. */
const LINKS = [
  { is: isMineLink, read: readMineLink },
  { is: isPttacg, read: readPttacg },
  { is: isTatham, read: readTatham },
];
/** Four times what the link to the largest board takes. */
const MAX_LINK = 4_000_000;

/** Parses a board or a position in another program's format. Returns `undefined` if the text is in none of them. */
export function readBoardText(pasted: string): Reading | undefined {
  // A link or a line of hex may be longer than any row, so these are not read as lines.
  const text = pasted.length > MAX_LINK ? "" : unfenced(pasted.replace(INVISIBLES, "")).trim();
  const file = nonBlankLines(pasted);
  return readMetasweeper(file) ?? readMine(file) ?? readLink(text) ?? readMbfHex(text);
}

/** Parses a link or ID, even one that email has wrapped. A link among the rows of a pasted board is only a remark. */
function readLink(text: string): Reading | undefined {
  if (linksIn(text.split(/[\r\n]/, 1)[0]).length === 0) return undefined;
  const lines = text.split(/[\r\n]+/).flatMap((line) => line.trim() || []);
  const isWrapped = lines.slice(1).every((line) => /^[a-z\d]+$/i.test(line));
  const byLine = (isWrapped ? [lines.join("")] : lines).map(linksIn);
  if (byLine.some((found) => found.length === 0)) return undefined;
  const links = byLine.flat();
  // Markdown gives a link twice, as its own label.
  const count = new Set(links).size;
  if (count > 1) {
    throw new DigfieldError("invalid-text", `The text has ${count} links or game IDs. Give one at a time.`);
  }
  return LINKS.find(({ is }) => is(links[0]))?.read(links[0]);
}

/** Returns the links and IDs in a line, without surrounding punctuation or URL escapes. */
function linksIn(line: string): string[] {
  if (!/[:#=%]/.test(line)) return [];
  return line
    .replaceAll("&amp;", "&")
    .replace(/%(?:2[36c]|3[adf])/gi, decodeURIComponent)
    .split(/[.,;!]?(?:[\s<>()[\]"'“”`]|$)/)
    .filter((word) => LINKS.some(({ is }) => is(word)));
}
