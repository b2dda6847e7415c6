// The fourth stage of reading a board: accounts for each line that is not a header. It is a row, a ruler, a frame or a
// remark, or else an error.
import { DigfieldError, describe } from "../error.ts";
import { type Alphabet, isCells, isLiteral, textsOf, tooBigError } from "./cells.ts";
import { damagedRowError, isMostlyCells, resemblance, shapeOf } from "./damage.ts";
import type { BoardText } from "./headers.ts";
import { isBlank, type SourceLine, textError } from "./lines.ts";
import { textTooLong } from "./paste.ts";
import { rulerOn, splitLabel, withoutRulers } from "./rulers.ts";

/** The characters of prose that may surround a board. */
const MAX_PROSE = 200_000;

/** The lines of a text, by what they are. */
export interface Rows {
  /** The rows of the board, without rulers or labels. There is at least one. */
  rows: SourceLine[];
  /** The line on which the board starts, with its ruler. */
  line: number;
  /** Whether rulers or labels were taken off. */
  isRuled: boolean;
  /** The prose around the board. */
  remarks: SourceLine[];
  /** The lines with nothing but spaces or empty cells. */
  blanks: SourceLine[];
}

/** Finds the board in a text. Refuses a line that could be one of its rows, but cannot be read as one. */
export function rowsOf(source: BoardText, alphabet: Alphabet): Rows {
  if (source.overflow) throw source.overflow;
  const lines = isLiteral(alphabet) ? source.lines : withoutFrames(source.lines, alphabet);
  const written = lines.filter((line) => !isBlank(line));
  if (source.title) return underTitle(source.title, written, alphabet);

  const candidates: SourceLine[] = [];
  const remarks: SourceLine[] = [];
  let prose = 0;
  for (const line of written) {
    const kind = isRow(line, alphabet) ? candidates : remarks;
    kind.push(line);
    if (kind === remarks) prose += line.text.length;
    if (prose > MAX_PROSE) throw textTooLong(line);
    if (candidates.length > 2 * alphabet.maxSide + 3)
      throw tooBigError(candidates[alphabet.maxSide], "rows", alphabet);
  }
  const block = isLiteral(alphabet) ? candidates : withoutRules(candidates, alphabet);
  if (block.every((line) => rulerOn(line, alphabet) && !isCells(line.text, alphabet))) {
    // With no sound row, the line that is most like one gives the most helpful error.
    const likeliest = remarks.find(
      ({ text }) => text.includes("[ ]") || isMostlyCells(textsOf(text, alphabet), alphabet),
    );
    if (likeliest) throw damagedRowError(likeliest, alphabet);
    throw new DigfieldError("invalid-text", `There is no board in this text. ${alphabet.legend}`);
  }

  const isInside = (number: number): boolean =>
    number > block[0].number && number < block[block.length - 1].number;
  const couldBeRow = remarks.length > 0 ? resemblance(block, alphabet) : undefined;
  for (const line of remarks) {
    if (couldBeRow?.(line)) throw damagedRowError(line, alphabet);
    if (isInside(line.number))
      throw interruption(line.number, `${describe(line.text.trim())} is not a row, but`);
  }
  const header = source.headers.find(({ line }) => isInside(line));
  if (header) throw interruption(header.line, "this line");
  return { ...boardIn(block, alphabet), remarks, blanks: lines.filter(isBlank) };
}

/** In a record of play the board follows its title, and all that comes after it is the game's own output. */
function underTitle(title: SourceLine, lines: SourceLine[], alphabet: Alphabet): Rows {
  const block: SourceLine[] = [];
  for (const line of lines) {
    if (isRow(line, alphabet)) block.push(line);
    else if (isMostlyCells(textsOf(line.text, alphabet), alphabet)) throw damagedRowError(line, alphabet);
    else break;
    if (block.length > alphabet.maxSide + 2) throw tooBigError(line, "rows", alphabet);
  }
  if (block.length === 0) throw textError(title.number, "no board follows this title.");
  return { ...boardIn(block, alphabet), remarks: [], blanks: [] };
}

function boardIn(block: SourceLine[], alphabet: Alphabet): Pick<Rows, "rows" | "line" | "isRuled"> {
  const rows = withoutRulers(block, alphabet);
  return { rows, line: block[0].number, isRuled: rows.length < block.length || rows[0] !== block[0] };
}

/** A line of a frame, or the one under the head of a table in Markdown. */
function isBorder(text: string): boolean {
  return !/[^-=+|:\s]/.test(text) && /[-=]/.test(text) && /[+=:]|--[^|]*\|.*--/.test(text.slice(0, 200));
}

/** Drops the lines of a frame, turns the bars between cells into commas, and cuts off a remark behind an arrow. */
function withoutFrames(lines: SourceLine[], alphabet: Alphabet): SourceLine[] {
  const bare: SourceLine[] = [];
  const isHead = (line: SourceLine | undefined): boolean => {
    const labels = line && rulerOn({ ...line, text: line.text.replaceAll("|", " ") }, alphabet);
    return labels !== undefined && (labels.length > 2 || /^\s*\|\s*(\||a)/i.test(line?.text ?? ""));
  };
  for (const [index, line] of lines.entries()) {
    // "|-|-|" may be a row, except under the head of a table.
    const isUnderHead = /^\s*\|[-|\s]+$/.test(line.text) && isHead(lines[index - 1]);
    if (isBorder(line.text) || isUnderHead) continue;
    const [cells] = line.text.split(/<-|<=|←|⬅| \/\//, 1);
    const isRemarked = cells !== line.text && (isCells(cells, alphabet) || cells.trim() === "");
    const text = isRemarked ? cells : line.text;
    bare.push({ ...line, text: text.includes("|") ? withoutBars(text, lines[index + 1]) : text });
  }
  return bare;
}

function withoutBars(text: string, next: SourceLine | undefined): string {
  const fields = text
    .trim()
    .replace(/^\||\|$/g, "")
    .replaceAll("|", ",");
  // A table's head may be empty. Any other empty row has cells, and must not pass for a blank line.
  const isEmptyRow = fields.includes(",") && !/[^\s,]/.test(fields) && !(next && isBorder(next.text));
  return isEmptyRow ? fields.slice(0, 9000).replace(/^|,/g, " [ ]") : fields;
}

/** Drops a line such as "-----", if no other row has that character and it does not look like the rows. */
function withoutRules(block: SourceLine[], alphabet: Alphabet): SourceLine[] {
  const characterOf = ({ text }: SourceLine): string | undefined => {
    const rule = text.trim();
    return /^[-_*#~]{3}/.test(rule) && !rule.replaceAll(rule[0], "") ? rule[0] : undefined;
  };
  const others = block.filter((line) => !characterOf(line));
  if (others.length === block.length || others.length === 0) return block;
  const { isSpaced, length } = shapeOf(others, alphabet);
  const unused = [..."-_*#~"].filter((character) => !others.some(({ text }) => text.includes(character)));
  return block.filter(
    (line) =>
      !unused.includes(characterOf(line) ?? "") ||
      (!isSpaced && Math.abs(line.text.trimEnd().length - length) <= 1),
  );
}

/** Whether a line is a ruler, or nothing but cells, perhaps behind a label. */
function isRow(line: SourceLine, alphabet: Alphabet): boolean {
  return (
    isCells(line.text, alphabet) ||
    isCells(splitLabel(line)?.rest ?? "", alphabet) ||
    rulerOn(line, alphabet) !== undefined
  );
}

function interruption(line: number, what: string): DigfieldError {
  return textError(line, `${what} has rows above and below it. Give one board at a time.`);
}
