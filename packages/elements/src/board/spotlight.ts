import type { Tile } from "@digfield/play";

/** A block of cells, by its first and last row and column. */
export interface Block {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

/** What the coach points at. */
export interface Spotlight {
  all: Block;
  /** The cells that are concluded, to show where there is no room for all. */
  core: Block;
}

export function spotlightOf(tiles: readonly (readonly Tile[])[]): Spotlight | undefined {
  const all = blockOf(tiles, ({ light, finding }) => Boolean(light || finding?.fresh));
  const core = blockOf(tiles, ({ light, finding }) => light === "target" || Boolean(finding?.fresh));
  return all && { all, core: core ?? all };
}

/** The least block that holds each cell that counts. */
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
