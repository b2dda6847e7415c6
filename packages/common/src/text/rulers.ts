// The labels that people put around a board: letters or numbers, from 0 or from 1, above, below or on the left.
import { formatColumn } from "../lettered.ts";
import { type Alphabet, textsOf, wordsOf } from "./cells.ts";
import { indentOf, type SourceLine, textError } from "./lines.ts";

/** A way to label rows or columns. */
type Series = (index: number) => string;

const fromOne: Series = (index) => String(index + 1);
const ROW_SERIES: Series[] = [formatColumn, fromOne, String];
/** Over narrow columns, a number keeps only its last digit. */
const COLUMN_SERIES: Series[] = [
  formatColumn,
  fromOne,
  String,
  (index) => `${(index + 1) % 10}`,
  (index) => `${index % 10}`,
];
const LABELLED = /^[\s,;]*([a-z]|[A-Z]{1,3}|\d{1,4})(?:[:)]|(?=[\s,;[]))[\s,;]*([^\s,;].*)$/;

/** Returns a row's label in upper case and the rest of it, if it starts with something that could be a label. */
export function splitLabel({ text }: SourceLine): { label: string; rest: string } | undefined {
  const [, label, rest] = LABELLED.exec(text) ?? [];
  return rest ? { label: label.toUpperCase(), rest } : undefined;
}

/** Returns the labels on a line that counts up, such as `1 2 3` or `ABC`. */
export function rulerOn({ text }: SourceLine, alphabet: Alphabet): string[] | undefined {
  const words = wordsOf(text, alphabet);
  const labels = words.length === 1 ? [...words[0].slice(0, 2000)] : words;
  const follows = (series: Series): boolean =>
    labels.every((label, index) => label.toUpperCase() === series(index));
  return labels.length > 0 && COLUMN_SERIES.some(follows) ? labels : undefined;
}

/** Returns the rows of a block without its rulers and row labels. Refuses labels that do not fit their rows. */
export function withoutRulers(block: SourceLine[], alphabet: Alphabet): SourceLine[] {
  const [first, second] = block;
  const last = block[block.length - 1];
  const above = second && rulerOn(first, alphabet);
  const hasTop = above && (cannotBeCells(above, alphabet) || isOverLabels(first, second, alphabet));
  const below = block.length > (hasTop ? 2 : 1) ? rulerOn(last, alphabet) : undefined;
  const isRepeat = hasTop && below?.join() === above.join() && isOverLabels(last, second, alphabet);
  const hasBottom = below && (cannotBeCells(below, alphabet) || isRepeat);
  const rows = block.slice(hasTop ? 1 : 0, hasBottom ? -1 : undefined);
  const ruler = hasTop ? above : hasBottom ? below : undefined;

  const labels = rows.map((row) => splitLabel(row)?.label ?? "");
  const series = ROW_SERIES.find((each) => each(0) === labels[0]);
  const misfit = labels.findIndex((label, index) => label !== series?.(index));
  const isPlainlyLabelled = misfit < 0 && cannotBeCells(labels, alphabet);
  const isLabelled =
    isPlainlyLabelled || (ruler && series && widthOf(rows[0].text, alphabet) !== ruler.length);
  const bare = isLabelled
    ? rows.map((row) => ({ number: row.number, text: splitLabel(row)?.rest ?? "" }))
    : rows;
  if (!ruler) return bare;

  const where = `the column ${/\d/.test(ruler[0]) ? "numbers" : "letters"} on line ${(hasTop ? first : last).number}`;
  if (isLabelled && misfit >= 0)
    throw textError(rows[misfit].number, `under ${where}, this row must start with ${series?.(misfit)}.`);
  // Over rows that are numbered from 1, a 0 may stand in the corner.
  const hasCorner = isLabelled && ruler[0] === "0" && widthOf(bare[0].text, alphabet) === ruler.length - 1;
  const ragged = bare.find(({ text }) => widthOf(text, alphabet) !== ruler.length - (hasCorner ? 1 : 0));
  if (ragged) throw textError(ragged.number, `the rows are ragged. This one is not as wide as ${where}.`);
  return bare;
}

function cannotBeCells(
  labels: string[],
  { isCell, maxCorner = Number.POSITIVE_INFINITY }: Alphabet,
): boolean {
  return labels.some((label) => !isCell(label.toLowerCase()) || Number(label) > maxCorner);
}

/** A row of clues can count up too, but then the next row is as wide as it is. */
function isOverLabels(ruler: SourceLine, row: SourceLine, alphabet: Alphabet): boolean {
  const { label, rest = "" } = splitLabel(row) ?? {};
  const width = widthOf(ruler.text, alphabet);
  return (
    ROW_SERIES.some((series) => series(0) === label) &&
    widthOf(row.text, alphabet) !== width &&
    widthOf(rest, alphabet) === width &&
    (width > 1 || indentOf(ruler) > indentOf(row))
  );
}

function widthOf(text: string, alphabet: Alphabet): number {
  return textsOf(text, alphabet).length;
}
