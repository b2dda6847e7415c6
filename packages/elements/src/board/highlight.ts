import type { Tile } from "@digfield/play";
import type { Bounds } from "./geometry.ts";

/** The area of the board that the coach highlights. */
export interface Highlight {
  all: Bounds;
  /** The cells that a step draws a conclusion about. They are shown when the whole area does not fit. */
  conclusions: Bounds;
}

export function highlightOf(tiles: readonly (readonly Tile[])[]): Highlight | undefined {
  const all = boundsOf(tiles, ({ light, finding }) => Boolean(light || finding?.fresh));
  if (!all) return undefined;
  const conclusions = boundsOf(tiles, ({ light, finding }) => light === "target" || Boolean(finding?.fresh));
  return { all, conclusions: conclusions ?? all };
}

/** Returns the bounding box of the tiles that match, or undefined if none does. */
function boundsOf(tiles: readonly (readonly Tile[])[], matches: (tile: Tile) => boolean): Bounds | undefined {
  let bounds: Bounds | undefined;
  for (const [row, cells] of tiles.entries()) {
    const first = cells.findIndex(matches);
    if (first < 0) continue;
    const last = cells.findLastIndex(matches);
    const { top = row, left = first, right = last } = bounds ?? {};
    bounds = { top, bottom: row, left: Math.min(left, first), right: Math.max(right, last) };
  }
  return bounds;
}
