import { DigfieldError, type Position } from "@digfield/grid";
import { capital, place } from "@digfield/grid/internal";

/** A position, to start a sentence. */
export function where(at: Position): string {
  return capital(place(at));
}

/** The message for a position that is not on a board (B8). */
export function outside(at: Position, board: string, rows: number, columns: number): string {
  return `${where(at)} is outside the ${board}. Use whole numbers: rows 1 to ${rows} and columns 1 to ${columns}.`;
}

/** A hint's reasoning, or why there is none. */
export function hintText(hint: { text: string } | undefined): string {
  return hint?.text ?? "The game is over, so there is no move to make.";
}

/** Runs what a player asked for, and gives what to tell them even if the engine refuses it. */
export function attempt(action: () => string): string {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof DigfieldError)) throw error;
    return `That cannot be done: ${error.message}`;
  }
}
