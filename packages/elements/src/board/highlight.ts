import type { Tile } from "@digfield/play";

/** A bounds of cells, by its first and last row and column. */
export interface Bounds {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

/** What the coach points at. */
export interface Highlight {
  all: Bounds;
  /** The cells that are concluded, to show where there is no room for all. */
  conclusions: Bounds;
}

export function highlightOf(tiles: readonly (readonly Tile[])[]): Highlight | undefined {
  const all = boundsOf(tiles, ({ light, finding }) => Boolean(light || finding?.fresh));
  const conclusions = boundsOf(tiles, ({ light, finding }) => light === "target" || Boolean(finding?.fresh));
  return all && { all, conclusions: conclusions ?? all };
}

/** The least bounds that holds each cell that matches. */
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
