import { describePosition } from "./words.ts";

function offsetText({ row, column }: Record<"row" | "column", number>): string {
  return [
    row && `${Math.abs(row)} ${row < 0 ? "up" : "down"}`,
    column && `${Math.abs(column)} ${column < 0 ? "left" : "right"}`,
  ]
    .filter(Boolean)
    .join(" and ");
}

/** The `board` section of the English catalogue. It is here so that `<digfield-board>` can have it without loading `play`. */
export const BOARD_MESSAGES = {
  /** The accessible name of a board that has no `label`. */
  label: "Board",
  /** Names a cell at the start of its label, unless the columns have letters. */
  cell: (at: Record<"row" | "column", number>): string => describePosition(at),
  hole: "hole",
  /** What a screen reader says about each kind of neighbours, other than the usual squares. */
  neighbours: {
    hex: "The cells are hexagons with six neighbours. Rows 2, 4, 6 and so on are shifted half a cell to the right.",
    orthogonal: "A cell's neighbours are the four that share an edge with it.",
    knight: "A cell's neighbours are the eight that are a knight's move away.",
  },
  noOffsets: "No cell has neighbours.",
  /** A negative row is upwards, and a negative column is to the left. */
  offsets: (offsets: readonly Record<"row" | "column", number>[]): string =>
    `A cell's neighbours are these steps away: ${offsets.map(offsetText).join("; ")}.`,
  wrap: "The board wraps around: opposite edges meet, and the arrow keys cross them.",
  holes: "The board has holes, which the arrow keys pass over.",
};
