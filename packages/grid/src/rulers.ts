// Takes off the labels that people put round a board: letters or numbers, from 0 or from 1, on either side.
import { formatColumn } from "./lettered.ts";
import type { Line } from "./text-lines.ts";

/** A way to label rows or columns. */
type Series = (index: number) => string;

const fromOne: Series = (index) => String(index + 1);
const SERIES: Series[] = [formatColumn, fromOne, String];
/** Over narrow columns, a number keeps only its last digit. */
const COLUMN_SERIES: Series[] = [...SERIES, (index) => `${(index + 1) % 10}`, (index) => `${index % 10}`];
const APART = /[\s,;|]+/;
const LABELLED = /^[\s,;|]*([a-z]{1,3}|\d{1,4})(?:[:)][\s,;|]*|[\s,;|]+)(.*)$/i;
/** No corner has this many neighbours, so a line that counts up to it is no row of clues. */
const PAST_A_CORNER = 4;

/** The same lines with no rulers and no row labels. Labels that do not fit their rows stay, for the reader to refuse. */
export function withoutRulers(lines: Line[]): Line[] {
  const top = lines.findIndex((line, index) => isRulerOver(line, lines[index + 1]));
  const start =
    top >= 0
      ? top + 1
      : lines.findIndex((line, index) => labelOf(line) === "A" && labelOf(lines[index + 1]) === "B");
  if (start < 0) return lines;
  const ruler = top >= 0 ? cellsOf(lines[top].text) : undefined;
  const labelled = cellsOf(lines[start].text).length !== ruler?.length;
  const series = labelled ? SERIES.find((each) => each(0) === labelOf(lines[start])) : undefined;
  const bare = lines.slice();
  let end = start;
  for (; series && labelOf(lines[end]) === series(end - start); end++)
    bare[end] = { ...lines[end], text: restOf(lines[end]) };
  const isRepeat = series && ruler && end in lines && cellsOf(lines[end].text).join() === ruler.join();
  return bare.filter((_, index) => index !== top && !(isRepeat && index === end));
}

function isRulerOver(line: Line, next: Line | undefined): boolean {
  const labels = cellsOf(line.text.toUpperCase());
  const isSeries = (series: Series): boolean => labels.every((label, index) => label === series(index));
  if (!next || labels.length < 2 || !COLUMN_SERIES.some(isSeries)) return false;
  if (cellsOf(next.text).length === labels.length)
    return labels.some((label) => label === "A" || Number(label) >= PAST_A_CORNER);
  return (
    SERIES.some((series) => series(0) === labelOf(next)) && cellsOf(restOf(next)).length === labels.length
  );
}

function cellsOf(text: string): string[] {
  const words = text.split(APART).filter(Boolean);
  return words.length === 1 ? [...words[0]] : words;
}

function labelOf(line: Line | undefined): string | undefined {
  return line && LABELLED.exec(line.text)?.[1].toUpperCase();
}

function restOf({ text }: Line): string {
  return LABELLED.exec(text)?.[2] ?? "";
}
