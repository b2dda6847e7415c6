import type { ErrorCode } from "@digfield/grid";

/** A sentence for each code of error. An English catalogue shows the error's own message instead, which says more. */
export const errors: Record<ErrorCode | "unknown", string> = {
  "invalid-option": "A setting is not valid.",
  "invalid-layout": "The layout of the board is not valid.",
  "invalid-text": "The text cannot be read as a board.",
  "invalid-file": "The file is damaged, or is of a kind that cannot be read.",
  "invalid-view": "The position is not valid.",
  "invalid-game": "The game has a fault.",
  "invalid-save": "The saved game is damaged.",
  "foreign-save": "This is not a save of this game.",
  "newer-save": "The game was saved by a newer version.",
  "out-of-bounds": "The cell is outside the board.",
  "cannot-fit": "The board is too small for all that must be hidden in it.",
  "too-crowded": "No such board was found. Try a larger board, or one with less hidden in it.",
  "impossible-board": "No layout fits what the board shows.",
  "limit-exceeded": "This is too large.",
  "io-failed": "The file could not be read or written.",
  /** Any error that is not a `DigfieldError`. */
  unknown: "Something went wrong.",
};
