import type { Tile } from "@digfield/play";

/** A rectangle of cells, given by its first and last row and column. */
export interface Bounds {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

/** The area of the board that the coach highlights. */
export interface Highlight {
  all: Bounds;
  /** The cells that a step draws a conclusion about. They are shown when the whole area does not fit. */
  conclusions: Bounds;
}

export function highlightOf(tiles: readonly (readonly Tile[])[]): Highlight | undefined {
  const all = boundsOf(tiles, ({ light, finding }) => Boolean(light || finding?.fresh));
  const conclusions = boundsOf(tiles, ({ light, finding }) => light === "target" || Boolean(finding?.fresh));
  return all && { all, conclusions: conclusions ?? all };
}

/** Returns the bounding box of the tiles that match, or undefined if none does. */
function boundsOf(tiles: readonly (readonly Tile[])[], matches: (tile: Tile) => boolean): Bounds | undefined {
  let bounds: Bounds | undefined;
  for (const [row, cells] of tiles.entries()) {
    for (const [column, tile] of cells.entries()) {
      if (!matches(tile)) continue;
      const { top = row, left = column, right = column } = bounds ?? {};
      bounds = { top, bottom: row, left: Math.min(left, column), right: Math.max(right, column) };
    }
  }
  return bounds;
}
