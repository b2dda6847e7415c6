// Undoes the ways in which people dress a board up, and keeps each line's number for the errors.
import { tooBig } from "./board-rows.ts";
import { MAX_PROSE } from "./parse-board.ts";
import { withoutRulers } from "./rulers.ts";
import { type Line, linesOf } from "./text-lines.ts";

/** A line of a frame, or the one under the head of a table in Markdown. */
const BORDER = /^(?=.*[-=])(?=.*[+|=])[-=+|:\s]+$/;
/** What turns a character into an emoji: `1️⃣` is a 1 with these behind it. */
const EMOJI_DRESS = /\ufe0e|\ufe0f|\u20e3/g;

/** The lines of a text with no rulers, no frame, and plain digits for those in emoji. */
export function bareLines(text: string, maxSide: number): Line[] {
  const lines: Line[] = [];
  for (const line of linesOf(text)) {
    const plain = line.text
      .replace(EMOJI_DRESS, "")
      .replace(/[│┃║]/g, "|")
      .replace(/[\u2500-\u257f]/g, "=");
    if (!BORDER.test(plain)) lines.push({ ...line, text: plain });
    if (lines.length > maxSide + MAX_PROSE) throw tooBig(line, "rows", maxSide);
  }
  return withoutRulers(lines).map((line) => ({ ...line, text: unframed(line.text) }));
}

/** Bars between cells become commas. A chat's spoiler has two on each side of a cell. */
function unframed(text: string): string {
  if (!text.includes("|")) return text;
  const inner = text.trim().replace(/^\|+/, "");
  return inner.replace(/\|{1,2}$/, "").replace(/\|\| ?\|\||\|/g, ",");
}

/** The text in which each of these lines has its number. */
export function textOf(lines: Line[]): string {
  return lines
    .map(({ number, text }, index) => "\n".repeat(number - (lines[index - 1]?.number ?? 1)) + text)
    .join("");
}
