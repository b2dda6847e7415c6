import { checkList, checkRecord, checkType, mustBe } from "@digfield/common";

/**
 * How a game writes its boards.
 * @category Text
 */
export interface Notation<Cell> {
  /** Reads one cell from its text in lower case, or gives `undefined` if that is no cell. */
  cell(text: string): Cell | undefined;
  /** A sentence that lists the cells, for error messages. */
  legend: string;
  /** The most rows, and the most columns, that a board may have. */
  maxSide: number;
  /** The names of the `name: value` lines that may come with a board, in lower case with hyphens. */
  headers?: readonly string[];
  /**
   * Matches the line that the game prints above each player's grid. Where a text has such lines, it is a
   * record of play, and the last grid counts. Headers may follow on that line, as `(name: value, name: value)`.
   */
  title?: RegExp;
}

/** Refuses a value that is not a notation. */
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
