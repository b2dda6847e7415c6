// The board's own words. Those for what a cell holds come from its tile.
import type { Position, Shape } from "@digfield/grid";

export const WORDS = {
  hole: "hole",
  invalidTiles:
    "The board's tiles must be rows of one length, and each tile needs a look, a text and spoken words.",
  invalidShape: (cause: string) => `The board's shape is not valid. ${cause}`,
  neighbours: {
    square: "",
    hex: "The cells are hexagons with six neighbours. Rows 2, 4, 6 and so on are shifted half a cell to the right.",
    orthogonal: "A cell's neighbours are the four that share an edge with it.",
    knight: "A cell's neighbours are the eight that are a knight's move away.",
  },
  noOffsets: "No cell has neighbours.",
  offsets: (offsets: string[]) => `A cell's neighbours are these steps away: ${offsets.join("; ")}.`,
  offset: ({ row, column }: Position) =>
    [
      row && `${Math.abs(row)} ${row < 0 ? "up" : "down"}`,
      column && `${Math.abs(column)} ${column < 0 ? "left" : "right"}`,
    ]
      .filter(Boolean)
      .join(" and "),
  wrap: "The board wraps around: opposite edges meet, and the arrow keys cross them.",
  holes: "The board has holes, which the arrow keys pass over.",
};

/** Returns what a screen reader says about a shape, or `""` for an ordinary board. */
export function describeShape({ neighbours = "square", wrap, holes }: Shape = {}): string {
  const sentences = [describeNeighbours(neighbours), wrap && WORDS.wrap, holes && WORDS.holes];
  return sentences.filter(Boolean).join(" ");
}

function describeNeighbours(neighbours: NonNullable<Shape["neighbours"]>): string {
  if (typeof neighbours === "string") return WORDS.neighbours[neighbours];
  return neighbours.length > 0 ? WORDS.offsets(neighbours.map(WORDS.offset)) : WORDS.noOffsets;
}
