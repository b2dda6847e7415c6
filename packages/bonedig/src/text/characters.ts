// The characters that people write for a yard's cells.
import { type Alphabet, textError } from "@digfield/common";
import { MAX_SIZE } from "../options.ts";
import type { PlotView } from "../view.ts";

/** What a character says of its cell. */
export type CellMeaning = PlotView | "sunk";

/** Each kind of cell, with its characters (the engine's own first) and its number in a batch's observations. */
const KINDS: { meaning: CellMeaning; words: string; characters: string; number: string }[] = [
  { meaning: "undug", words: "an untried cell", characters: ".·_-~?⬜🟦🌊", number: "-1" },
  { meaning: "empty", words: "a miss", characters: "om⭕⚪", number: "0" },
  { meaning: "bone", words: "a hit", characters: "xh💥🔥🔴", number: "1" },
  { meaning: "sunk", words: "a sunk ship", characters: "#", number: "2" },
];

/** Returns the meaning of each text that is a cell. */
export function meaningsOf(isArray: boolean): Map<string, CellMeaning> {
  return new Map(
    KINDS.flatMap(({ meaning, characters, number }) =>
      (isArray ? [number] : [...characters]).map((text) => [text, meaning] as const),
    ),
  );
}

/** Returns the alphabet of those meanings. */
export function alphabetOf(meanings: Map<string, CellMeaning>): Alphabet {
  return {
    isCell: (text) => meanings.has(text),
    legend:
      "Cells are . (not dug), o or M (empty) and X or H (a bone). In Battleship, # is part of a sunk ship.",
    maxSide: MAX_SIZE,
  };
}

/**
 * Returns a legend of the characters that are not the engine's own. People use each of them for more than one thing, so
 * it throws if two different characters could mean the same kind of cell.
 */
export function keyOf(texts: string[][], meanings: Map<string, CellMeaning>, line: number): string[] {
  const used = [...new Set(texts.flat())];
  return KINDS.flatMap(({ meaning, words, characters }) => {
    const [first, second] = used
      .filter((each) => meanings.get(each) === meaning)
      .map((each) => each.toUpperCase());
    if (second) {
      throw textError(
        line,
        `in the board that starts here, "${first}" and "${second}" may each be ${words}, so one of them may be something else. Write . for an untried cell, o for a miss and X for a hit.`,
      );
    }
    return first && first !== characters[0].toUpperCase() ? [`${first} for ${words}`] : [];
  });
}
