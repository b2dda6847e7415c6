// Battleship's tiles, as the player who fires sees them.
import type { PlotView, YardView } from "@digfield/bonedig";
import type { Messages } from "../locales/messages.ts";
import type { Tile } from "../tile.ts";
import { drawShip } from "./ships.ts";

const PLOTS: Record<PlotView, Omit<Tile, "spoken">> = {
  undug: { look: "water", open: false, text: "" },
  empty: { look: "miss", open: true, text: "o" },
  bone: { look: "hit", open: true, text: "X" },
};

export function plotTile(plot: PlotView, messages: Messages): Tile {
  const { look, open, text } = PLOTS[plot];
  return { look, open, text, spoken: messages.battleship.cells[plot] };
}

export function sunkTile(length: number, messages: Messages): Tile {
  return { look: "sunk", open: true, text: "#", spoken: messages.battleship.sunkShip(length) };
}

/** Returns the tiles of a sea whose ships are hidden until they sink. */
export function seaTiles({ cells, sunk = [] }: YardView, messages: Messages): Tile[][] {
  const tiles = cells.map((row) => row.map((plot) => plotTile(plot, messages)));
  for (const ship of sunk) drawShip(tiles, ship, () => sunkTile(ship.length, messages));
  return tiles;
}
