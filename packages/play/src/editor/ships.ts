// Keeps the sunk ships of a draft in step with its cells.

import type { Line } from "@digfield/bonedig";
import { isSameCell } from "@digfield/common";
import type { Position } from "@digfield/grid";
import { cellsOf } from "../fleet/ships.ts";
import { type Draft, filled } from "./draft.ts";

function lineOf(cells: Position[]): Line {
  return { ...cells[0], length: cells.length, down: cells.length > 1 && cells[1].row > cells[0].row };
}

/** Returns the parts of the ships that still lie on `sunk` cells. A ship that lost a middle cell becomes two. */
export function remainingShips({ ships, cells }: Draft): Line[] {
  return ships.flatMap((ship) => {
    const parts: Position[][] = [[]];
    for (const at of cellsOf(ship)) {
      if (cells[at.row]?.[at.column] === "sunk") parts[parts.length - 1].push(at);
      else parts.push([]);
    }
    return parts.filter((part) => part.length > 0).map(lineOf);
  });
}

/**
 * Sinks a cell. A hit sinks with its longest straight run of hits, as one new ship. Any other cell joins the sunk ships
 * that end next to it and in line with it, or else starts a ship.
 */
export function sink(draft: Draft, at: Position): Draft {
  const { cells, ships } = draft;
  const was = cells[at.row][at.column];
  if (was === "sunk") return draft;
  const [across, down] = [false, true].map((isDown) => {
    const inLine = ships.filter((ship) => ship.length === 1 || ship.down === isDown).flatMap(cellsOf);
    const joins = (next: Position): boolean =>
      was === "hit" ? cells[next.row]?.[next.column] === "hit" : inLine.some((on) => isSameCell(on, next));
    const step = ({ row, column }: Position, by: number): Position =>
      isDown ? { row: row + by, column } : { row, column: column + by };
    const run = [at];
    while (joins(step(run[0], -1))) run.unshift(step(run[0], -1));
    while (joins(step(run[run.length - 1], 1))) run.push(step(run[run.length - 1], 1));
    return run;
  });
  const run = down.length > across.length ? down : across;
  const others = ships.filter((ship) => !run.some((on) => isSameCell(on, ship)));
  return { ...draft, cells: filled(cells, run, "sunk"), ships: [...others, lineOf(run)] };
}
