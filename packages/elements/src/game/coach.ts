// Every call that reaches a solver is in this file.
import { DigfieldError, type Table, type Tile } from "@digfield/play";

export function hinted(table: Table): Table {
  return attempt(
    () => table.hint(),
    (message) => table.say(message),
  );
}

export function reviewed(table: Table): Table {
  return attempt(
    () => table.review(),
    (message) => table.say(message),
  );
}

/** The tiles of a table. Odds that cannot be had are taken off, and the table then says why. */
export function drawn(table: Table): { table: Table; tiles: Tile[][] } {
  return attempt(
    () => ({ table, tiles: table.tiles() }),
    (message) => ({ table: table.showOdds().say(message), tiles: table.showOdds().tiles() }),
  );
}

function attempt<T>(ask: () => T, otherwise: (message: string) => T): T {
  try {
    return ask();
  } catch (error) {
    if (!(error instanceof DigfieldError)) throw error;
    return otherwise(error.message);
  }
}
