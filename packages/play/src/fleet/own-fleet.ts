import type { Line, PlotView, Yard } from "@digfield/bonedig";
import { checkGame } from "@digfield/common";
import { formatLettered, type Position } from "@digfield/grid";
import { en } from "../locales/en/index.ts";
import { checkMessages, type Messages } from "../locales/messages.ts";
import type { Tile } from "../tile.ts";
import { cellsOf, drawShip, shipAt } from "./ships.ts";
import { plotTile, sunkTile } from "./tiles.ts";

/**
 * A fleet as its owner sees it. It shows every ship, so keep it from the opponent.
 * @category Battleship
 */
export interface OwnFleet {
  /** The sea, with the ships under the enemy's shots. A ship's cells look `ship`, `damaged` or `sunk`. */
  tiles: Tile[][];
  /** What the enemy's last shot did, and whether the fleet is lost. It is empty before the first shot. */
  message: string;
}

/**
 * Describes a yard to the player whose ships it holds, in English unless another catalogue is passed.
 *
 * @example
 * ```ts
 * import { FLEETS, Yard } from "@digfield/bonedig";
 * import { ownFleet } from "@digfield/play";
 *
 * const yard = Yard.create(FLEETS.standard);
 * console.log(ownFleet(yard.dig(yard.lines()[0]).game).message);
 * ```
 * @category Battleship
 */
export function ownFleet(yard: Yard, messages: Messages = en): OwnFleet {
  checkGame(yard, "Yard", ["view", "lines", "moves"]);
  const words = checkMessages(messages).fleet;
  const { cells, digs } = yard.view();
  const ships = yard.lines();
  const tiles = ownTiles(cells, ships, messages);
  const shot = yard.moves().at(-1);
  if (!shot) return { tiles, message: "" };
  const [cell, ship] = [formatLettered(shot), shipAt(ships, shot)];
  const report = ship
    ? words[isSunk(ship, cells) ? "enemySank" : "enemyHit"](cell, ship.length)
    : words.enemyMissed(cell);
  return { tiles, message: yard.status === "won" ? `${report} ${words.lost(digs)}` : report };
}

/** Returns the tiles of some ships, under the shots that `cells` records. */
export function ownTiles(cells: PlotView[][], ships: readonly Line[], messages: Messages): Tile[][] {
  const words = messages.fleet;
  const tiles = cells.map((row) =>
    row.map((plot) =>
      plot === "undug" ? { ...plotTile(plot, messages), spoken: words.water } : plotTile(plot, messages),
    ),
  );
  for (const ship of ships) {
    const afloat = ({ row, column }: Position): Tile =>
      cells[row][column] === "bone"
        ? { look: "damaged", open: true, text: "X", spoken: words.damaged(ship.length) }
        : { look: "ship", open: false, text: "S", spoken: words.ship(ship.length, ship.down) };
    drawShip(tiles, ship, isSunk(ship, cells) ? () => sunkTile(ship.length, messages) : afloat);
  }
  return tiles;
}

function isSunk(ship: Line, cells: PlotView[][]): boolean {
  return cellsOf(ship).every(({ row, column }) => cells[row][column] === "bone");
}
