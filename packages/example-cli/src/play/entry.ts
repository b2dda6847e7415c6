import { parseLettered } from "@digfield/grid";

/** What a player typed at a prompt. */
export type Entry = { numbers: number[] } | { word: string; rest: string[] };

/** Any longer line is neither a guess nor a command, and is not worth splitting. */
const MAX_ENTRY = 1000;

/** Splits a line into one or two numbers, or into a word and what follows it. `B7` is the numbers 7 and 2. */
export function parseEntry(line: string): Entry {
  const text = line.trim();
  const words =
    text.length > MAX_ENTRY
      ? []
      : text
          .toLowerCase()
          .split(/[\s,]+/)
          .filter(Boolean);
  const cell = parseLettered(words.join(" "));
  const numbers = cell ? [cell.row + 1, cell.column + 1] : numbersIn(words);
  if (numbers?.length === 1 || numbers?.length === 2) return { numbers };
  return { word: words[0] ?? "", rest: words.slice(1) };
}

/** The words as numbers, if all are. `-1` and `1.5` are numbers: the game refuses them once the guess is whole. */
export function numbersIn(words: string[]): number[] | undefined {
  return words.every((word) => /^[+-]?\d+(\.\d+)?$/.test(word)) ? words.map(Number) : undefined;
}
