// Names a board's shape, for the headers of its text, its title, and the errors of formats that have no shapes.
import { DigfieldError } from "../error.ts";
import type { Position } from "../position.ts";

/** A shape without its defaults. The full type is in `grid`, which this package cannot import. */
interface StatedShape {
  neighbours?: string | Position[];
  wrap?: boolean;
  holes?: Position[];
}

/** Returns the headers that state a shape, such as `neighbours: hex`. An ordinary board has none. */
export function shapeHeaders({ neighbours = "square", wrap, holes = [] }: StatedShape = {}): string[] {
  const value =
    typeof neighbours === "string"
      ? neighbours
      : neighbours.map(({ row, column }) => `${row},${column}`).join(" ") || "none";
  return [
    ...(value === "square" ? [] : [`neighbours: ${value}`]),
    ...(wrap ? ["wrap: yes"] : []),
    ...(holes.length > 0 ? [`holes: ${holes.length}`] : []),
  ];
}

/** Throws if a board has a shape, which this format of another program would drop. */
export function checkNoShape(format: string, shape: StatedShape | undefined): void {
  if (!shape) return;
  const problem = `The ${format} format is only for the ordinary square grid, and this board has a shape (${shapeHeaders(shape).join(", ")}).`;
  throw new DigfieldError("invalid-option", `${problem} Write it as a save or as text.`);
}
