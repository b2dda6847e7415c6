// The board's own words. Those for what a cell holds come from its tile.
import { BOARD_MESSAGES, checkMessagesLike } from "@digfield/common";
import { DigfieldError, type Shape } from "@digfield/grid";
import type { Messages } from "@digfield/play";

/** The part of a catalogue that `<digfield-board>` reads. */
export type BoardMessages = Pick<Messages, "locale" | "board">;

export const ENGLISH: BoardMessages = { locale: "en", board: BOARD_MESSAGES };

/** These are for the page's programmer, so they are in English in every language. */
export const ERRORS = {
  invalidTiles:
    "The board's tiles must be rows of one length, and each tile needs a look, a text and spoken words.",
  invalidShape: (cause: string) => `The board's shape is not valid. ${cause}`,
};

/** Returns the error that names a message which a catalogue lacks, if it lacks any of the `expected` ones. */
export function missingMessage(expected: BoardMessages, messages: unknown): string | undefined {
  try {
    checkMessagesLike(expected, messages);
    return undefined;
  } catch (error) {
    if (!(error instanceof DigfieldError)) throw error;
    return `The catalogue is not complete: ${error.message}`;
  }
}

/** Returns what a screen reader says about a shape, or `""` for an ordinary board. */
export function describeShape(shape: Shape | undefined, words: Messages["board"]): string {
  const { neighbours = "square", wrap, holes } = shape ?? {};
  const sentences = [describeNeighbours(neighbours, words), wrap && words.wrap, holes && words.holes];
  return sentences.filter(Boolean).join(" ");
}

function describeNeighbours(neighbours: NonNullable<Shape["neighbours"]>, words: Messages["board"]): string {
  if (typeof neighbours === "string") return neighbours === "square" ? "" : words.neighbours[neighbours];
  return neighbours.length > 0 ? words.offsets(neighbours) : words.noOffsets;
}
