// Distinguishes prose from a row that has a mistake or a remark in it. If such a row passed for prose,
// the board would lose a row.
import type { DigfieldError } from "../error.ts";
import { type Alphabet, isCells, notACellError, textsOf, unpacked, wordsOf } from "./cells.ts";
import { indentOf, type SourceLine } from "./lines.ts";
import { rulerOn, splitLabel } from "./rulers.ts";

/** What the rows of a board look like. */
export interface RowShape {
  /** Whether their cells are set apart. */
  isSpaced: boolean;
  /** The most cells that one of them has. */
  width: number;
  /** The most characters that one of them has. */
  length: number;
}

/** Returns what these rows look like. */
export function shapeOf(rows: SourceLine[], alphabet: Alphabet): RowShape {
  const shape = { isSpaced: true, width: 0, length: 0 };
  for (const { text } of rows) {
    const words = wordsOf(text, alphabet);
    const width = words.reduce((sum, word) => sum + unpacked(word, alphabet).length, 0);
    shape.isSpaced &&= width === words.length;
    shape.width = Math.max(shape.width, width);
    shape.length = Math.max(shape.length, [...text.trimEnd()].length);
  }
  return shape;
}

/** Whether more than half of these texts are cells. */
export function isMostlyCells(texts: string[], { isCell }: Alphabet): boolean {
  return texts.filter((text) => isCell(text.toLowerCase())).length * 2 > texts.length;
}

/** Dates, times, sizes and addresses, whose digits and signs are no cells. */
const STAMPS =
  /(?<![^\s(])(?:\d{1,4}([-/.])\d\d?\1\d{2,4}|\d\d?(?::\d\d){1,2}|\d{1,4}(?:x| ?× ?)\d{1,4}|https?:\S+)(?=\.?(?:$|[\s,;)T]))/g;
const WORD = /^[^\p{L}\d]{0,3}\p{L}{2}\D*$/u;
/** The end of a sentence, as in "what now???". */
const EXCLAMATION = /(?<=\p{L}{2} \p{L}{2,20})[?!.]{1,4}(?!\S)/gu;

/** Returns a test of whether a line that is not a row of this block could still be meant as one. */
export function resemblance(block: SourceLine[], alphabet: Alphabet): (line: SourceLine) => boolean {
  const whole = shapeOf(block, alphabet);
  const hasLabels = block.some((line) => !isCells(line.text, alphabet) || rulerOn(line, alphabet));
  const indent = Math.min(...block.map(indentOf));
  const unlabelled = block.slice(-2).map((line) => ({ ...line, text: splitLabel(line)?.rest ?? line.text }));
  const { isSpaced, width } = hasLabels ? shapeOf(unlabelled, alphabet) : whole;
  return (line) => {
    const text = line.text.replace(STAMPS, "§");
    const words = wordsOf(text.replace(EXCLAMATION, ""), alphabet);
    if (!words.some((word) => WORD.test(word))) {
      const isAsWide = Math.abs(textsOf(line.text, alphabet).length - width) <= 1;
      const isAlike = words.length > 0 && isSpaced === words.length > 1 && isAsWide;
      return isAlike || words.some((word) => [...word].some((each) => isCells(each, alphabet)));
    }
    const runs = isSpaced && words.length > 1 ? [words] : words.map((word) => [...word]);
    return (
      runs.some((texts) => holdsRow(texts, width, alphabet)) ||
      endsInCells(text, whole.length, indent, alphabet) ||
      // Without its ruler, a board's row numbers would pass for clues.
      words.slice(2).some((_, at) => rulerOn({ ...line, text: words.slice(at, at + 3).join(" ") }, alphabet))
    );
  };
}

/** Whether some texts have nearly a row's cells in a run, or enough cells with a few mistakes among them. */
function holdsRow(texts: string[], width: number, alphabet: Alphabet): boolean {
  const least = Math.min(width, Math.max(width - 1, 2));
  const mask = texts.map((text) => (alphabet.isCell(text.toLowerCase()) ? "c" : " ")).join("");
  const isLongEnough = texts.length >= width || mask.replaceAll(" ", "").length >= least;
  return mask.includes("c".repeat(least)) || (isLongEnough && isMostlyCells(texts, alphabet));
}

/** Whether either end of a text is as long as a row and has only cells and spaces, as where a space is a cell. */
function endsInCells(text: string, length: number, indent: number, alphabet: Alphabet): boolean {
  const characters = [...text];
  const isCut = (at: number): boolean => characters[at - 1] === " " || characters[at] === " ";
  const start = characters.length - length + indent;
  return (
    (isCut(length) && isCells(characters.slice(0, length).join(""), alphabet)) ||
    (isCut(start) && isCells(characters.slice(start).join(""), alphabet))
  );
}

/** Returns the error for such a line, which names the first thing in it that is not a cell. */
export function damagedRowError(line: SourceLine, alphabet: Alphabet): DigfieldError {
  const words = wordsOf(splitLabel(line)?.rest ?? line.text, alphabet);
  const stray = words.find((word) => !isCells(word, alphabet)) ?? line.text;
  const texts = words.length === 1 ? unpacked(stray, alphabet) : [];
  const mistyped = isMostlyCells(texts, alphabet)
    ? texts.find((text) => !isCells(text, alphabet))
    : undefined;
  return notACellError(line, mistyped ?? stray, alphabet);
}
