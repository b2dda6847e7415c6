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
