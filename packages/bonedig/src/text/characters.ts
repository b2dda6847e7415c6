// The characters that people write for a yard's cells.
import { type Alphabet, textError } from "@digfield/common";
import { MAX_SIZE } from "../options.ts";
import type { PlotView } from "../view.ts";

/** What a character says of its cell. */
export type Mark = PlotView | "sunk";

/** Each kind of cell: its characters, of which the engine's own is the first, and its number in a batch's observation. */
const KINDS: { mark: Mark; words: string; characters: string; number: string }[] = [
  { mark: "undug", words: "an untried cell", characters: ".·_-~?⬜🟦🌊", number: "-1" },
  { mark: "empty", words: "a miss", characters: "om⭕⚪", number: "0" },
  { mark: "bone", words: "a hit", characters: "xh💥🔥🔴", number: "1" },
  { mark: "sunk", words: "a sunk ship", characters: "#", number: "2" },
];

/** Returns the mark of each text that is a cell. */
export function marksOf(isArray: boolean): Map<string, Mark> {
  return new Map(
    KINDS.flatMap(({ mark, characters, number }) =>
      (isArray ? [number] : [...characters]).map((text) => [text, mark] as const),
    ),
  );
}

/** Returns the alphabet of those marks. */
export function alphabetOf(marks: Map<string, Mark>): Alphabet {
  return {
    isCell: (text) => marks.has(text),
    legend:
      "Cells are . (not dug), o or M (empty) and X or H (a bone). In Battleship, # is part of a sunk ship.",
    maxSide: MAX_SIZE,
  };
}

/**
 * Returns how each character that is not the engine's own is read. People use each for more than one thing, so two
 * of one kind are refused.
 */
export function keyOf(texts: string[][], marks: Map<string, Mark>, line: number): string[] {
  const used = [...new Set(texts.flat())];
  return KINDS.flatMap(({ mark, words, characters }) => {
    const [first, second] = used.filter((each) => marks.get(each) === mark).map((each) => each.toUpperCase());
    if (second) {
      throw textError(
        line,
        `in the board that starts here, "${first}" and "${second}" may each be ${words}, so one of them may be something else. Write . for an untried cell, o for a miss and X for a hit.`,
      );
    }
    return first && first !== characters[0].toUpperCase() ? [`${first} for ${words}`] : [];
  });
}
