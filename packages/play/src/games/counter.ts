/**
 * A labelled figure to show with a board.
 * @category Drawing
 */
export interface Counter {
  /** Its label, such as `Bones left`. */
  label: string;
  /** Its value, such as `12` or `1 of 5`. */
  value: string;
}

/**
 * The hidden layout of a board, as text.
 * @category Drawing
 */
export interface Solution {
  /** A heading, such as `Map of the bones`. */
  title: string;
  /** One character for each cell, and a space for a hole. */
  cells: string[][];
}
