import type { Line } from "@digfield/bonedig";
import { isSameCell } from "@digfield/common";
import type { Position } from "@digfield/grid";
import type { Tile } from "../tile.ts";

/** Returns a ship's cells, from its top or left end. */
export function cellsOf({ row, column, length, down }: Line): Position[] {
  return Array.from({ length }, (_, index) =>
    down ? { row: row + index, column } : { row, column: column + index },
  );
}

/** Returns the ship that lies on a cell, if one does. */
export function shipAt(ships: readonly Line[], at: Position | undefined): Line | undefined {
  return ships.find((ship) => cellsOf(ship).some((cell) => isSameCell(cell, at)));
}

/** Replaces the tiles under a ship, and gives each its `piece`. Cells off the board are skipped. */
export function drawShip(tiles: Tile[][], ship: Line, tileAt: (at: Position) => Tile): void {
  const { length, down } = ship;
  const [first, middle, last] = down
    ? (["top", "down", "bottom"] as const)
    : (["left", "across", "right"] as const);
  for (const [index, at] of cellsOf(ship).entries()) {
    const piece = length === 1 ? "single" : index === 0 ? first : index === length - 1 ? last : middle;
    if (tiles[at.row]?.[at.column]) tiles[at.row][at.column] = { ...tileAt(at), piece };
  }
}
