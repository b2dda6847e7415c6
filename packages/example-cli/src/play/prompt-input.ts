import { parseLettered } from "@digfield/grid";

/** A parsed line from a prompt. */
export type PromptInput = { numbers: number[] } | { word: string; rest: string[] };

/** A longer line cannot be a guess or a command, so it is not split. */
const MAX_LENGTH = 1000;

/** Splits a line into one or two numbers, or into a word and what follows it. `B7` is the numbers 7 and 2. */
export function parseInput(line: string): PromptInput {
  const text = line.trim();
  const words = text.length > MAX_LENGTH ? [] : (text.toLowerCase().match(/[^\s,]+/g) ?? []);
  const cell = parseLettered(words.join(" "));
  const numbers = cell ? [cell.row + 1, cell.column + 1] : parseNumbers(words);
  if (numbers?.length === 1 || numbers?.length === 2) return { numbers };
  return { word: words[0] ?? "", rest: words.slice(1) };
}

/**
 * Returns the words as numbers, if they all are. `-1` and `1.5` count: the game rejects them when the guess is
 * complete.
 */
export function parseNumbers(words: string[]): number[] | undefined {
  return words.every((word) => /^[+-]?\d+(\.\d+)?$/.test(word)) ? words.map(Number) : undefined;
}
