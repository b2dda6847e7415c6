import type { Tile } from "@digfield/play";

/** A block of cells, by its first and last row and column. */
export interface Block {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

/** The least block that holds all that the coach points at, if it points at anything. */
export function spotlightOf(tiles: readonly (readonly Tile[])[]): Block | undefined {
  // The cell to play may be far from the step that is being told.
  return (
    blockOf(tiles, ({ light, finding }) => Boolean(finding?.fresh || (light && light !== "target"))) ??
    blockOf(tiles, ({ light }) => Boolean(light))
  );
}

function blockOf(tiles: readonly (readonly Tile[])[], counts: (tile: Tile) => boolean): Block | undefined {
  let block: Block | undefined;
  for (const [row, cells] of tiles.entries()) {
    for (const [column, tile] of cells.entries()) {
      if (!counts(tile)) continue;
      const { top = row, left = column, right = column } = block ?? {};
      block = { top, bottom: row, left: Math.min(left, column), right: Math.max(right, column) };
    }
  }
  return block;
}
