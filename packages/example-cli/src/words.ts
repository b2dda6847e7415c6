import type { Position } from "@digfield/grid";
import { capital, place } from "@digfield/grid/internal";

/** A position, to start a sentence. */
export function where(at: Position): string {
  return capital(place(at));
}

/** The message for a position that is not on a board (B8). */
export function outside(at: Position, board: string, rows: number, columns: number): string {
  return `${where(at)} is outside the ${board}. Use whole numbers: rows 1 to ${rows} and columns 1 to ${columns}.`;
}
