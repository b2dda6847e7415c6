// The characters that people write for a yard's cells.
import { type Alphabet, textError } from "@digfield/common";
import { MAX_SIZE } from "../options.ts";
import type { PlotView } from "../view.ts";

/** What a character says of its cell. */
export type Mark = PlotView | "sunk";

/** Each kind of cell, with its characters (the engine's own first) and its number in a batch's observations. */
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
 * Returns a legend of the characters that are not the engine's own. People use each of them for more than one thing, so
 * it throws if two different characters could mean the same kind of cell.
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
