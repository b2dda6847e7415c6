import { checkList, checkRecord, checkType, mustBe } from "@digfield/common";

/**
 * Describes how a game writes its boards as text, for {@link parseBoard}.
 * @category Text
 */
export interface Notation<Cell> {
  /** Parses one cell from its text in lower case. Returns `undefined` if the text is not a cell. */
  cell(text: string): Cell | undefined;
  /** A sentence that lists the cells, for error messages. */
  legend: string;
  /** The maximum number of rows, and of columns. */
  maxSide: number;
  /** The names of the `name: value` lines that may come with a board, in lower case with hyphens. */
  headers?: readonly string[];
  /**
   * Matches the line that the game prints above each player's grid. A text with such lines is a
   * transcript of a game, and its last grid is the one that is read. Headers may follow on that line, as `(name: value, name: value)`.
   */
  title?: RegExp;
}

/** Throws unless the value is a notation. */
export function checkNotation(notation: Notation<unknown>): void {
  checkRecord("The notation", notation);
  const { cell, legend, maxSide, headers, title } = notation;
  checkType("The notation's cell", cell, "function");
  checkType("The notation's legend", legend, "string");
  if (typeof maxSide !== "number" || !(maxSide >= 1))
    throw mustBe("The notation's maxSide", "a number of 1 or more", maxSide);
  checkList("The notation's headers", headers ?? [], "a name such as false-flags", isHeaderName);
  if (title != null && typeof title.test !== "function")
    throw mustBe("The notation's title", "a regular expression", title);
}

/** A name goes into a pattern, where brackets and the like would have a meaning. */
function isHeaderName(name: unknown): boolean {
  return typeof name === "string" && /^[^\\()[\]{}*+?|]+$/.test(name);
}
