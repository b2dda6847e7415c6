import { DigfieldError, NeighbourTable, type Position, type Shape } from "@digfield/grid";
import type { Tile } from "@digfield/play";
import type { ComplexAttributeConverter } from "lit";
import { ERRORS } from "./words.ts";

type Tiles = readonly (readonly Tile[])[];

/** Its cell takes the spoken word from the catalogue. */
const HOLE: Tile = { look: "hole", open: false, text: "", spoken: "" };

/** Reads the `shape` attribute. Text that is not JSON is kept, so that the error can quote it. */
export const shapeConverter: ComplexAttributeConverter = {
  fromAttribute(text) {
    try {
      return text ? JSON.parse(text) : undefined;
    } catch {
      return text;
    }
  },
};

/** Returns the table of neighbours for some tiles, or the message that says why they cannot have this shape. */
export function tableFor(tiles: Tiles, shape: Shape | undefined): NeighbourTable | string {
  try {
    return NeighbourTable.of(tiles.length, tiles[0].length, shape ?? undefined);
  } catch (error) {
    if (error instanceof DigfieldError) return ERRORS.invalidShape(error.message);
    throw error;
  }
}

/** Returns the tile to draw. A shape's hole is blank, whatever tile the page has put there. */
export function tileToDraw(tiles: Tiles, table: NeighbourTable, { row, column }: Position): Tile {
  return table.isHole(row * table.columns + column) ? HOLE : tiles[row][column];
}
