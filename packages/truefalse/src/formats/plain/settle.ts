// Settles what the characters of a position mean: by what the text declares, by the known dialects, and by its clues.
import type { Grid } from "@digfield/grid";
import { textError } from "@digfield/grid/internal";
import { DIALECTS, type Key, MEANINGS, type Meaning, WORDS } from "./dialects.ts";

/** More than any board that a person wrote has. It bounds the work on one that mixes every character. */
const MAX_KEYS = 16;

/** A position whose characters are yet to be understood. */
export interface Unsettled {
  cells: Grid<string>;
  mines: number;
  /** What its headers say, as in `hidden: x`. */
  declared: Key;
  /** The line on which it starts. */
  line: number;
}

/** The one key that fits, with the characters in the order of their first use. Throws if several do. */
export function settle(board: Unsettled): Key {
  const used = [...new Set(board.cells.toArray().flat())].filter((cell) => MEANINGS.has(cell));
  const fits = (key: Key): boolean => fitsClues(board, key);
  const known = knownKeys(used, board.declared);
  const mixed = mixedKeys(used, board.declared);
  // Where none fits the clues, the solver is the one to say what is wrong with them.
  const choices = [known, mixed.filter(leavesHidden), mixed];
  const [key, ...others] =
    [...choices.map((keys) => keys.filter(fits)), ...choices].find((keys) => keys.length > 0) ?? [];
  const doubted = used.find((cell) => !key || others.some((other) => other.get(cell) !== key.get(cell)));
  if (doubted === undefined) return key;
  const meanings = [...new Set([key, ...others].map((each) => each.get(doubted) as Meaning))];
  const readings = meanings.map((meaning) => WORDS[meaning]).join(" or ");
  const headers = meanings.map((meaning) => `"${meaning}: ${doubted}"`).join(" or ");
  throw textError(
    board.line,
    `in the board that starts here, "${doubted}" may be ${readings}. Say which on a line above it: ${headers}.`,
  );
}

/** The keys of the dialects that have every character, and that leave a cell hidden. */
function knownKeys(used: string[], declared: Key): Key[] {
  return DIALECTS.filter((dialect) =>
    used.every(
      (cell) => dialect.has(cell) && (declared.get(cell) ?? dialect.get(cell)) === dialect.get(cell),
    ),
  )
    .map((dialect) => new Map(used.map((cell) => [cell, dialect.get(cell) as Meaning])))
    .filter(leavesHidden);
}

function leavesHidden(key: Key): boolean {
  return [...key.values()].includes("hidden");
}

/** Every way to give the doubtful characters a meaning that no other character has. */
function mixedKeys(used: string[], declared: Key): Key[] {
  const meaningsOf = (cell: string): Meaning[] => {
    const meaning = declared.get(cell);
    return meaning ? [meaning] : (MEANINGS.get(cell) ?? []);
  };
  const taken = used.map(meaningsOf).flatMap((meanings) => (meanings.length === 1 ? meanings : []));
  let keys: Key[] = [new Map()];
  for (const cell of used) {
    keys = keys.flatMap((key) => {
      const free = meaningsOf(cell).filter((meaning) => ![...taken, ...key.values()].includes(meaning));
      return (free.length > 0 ? free : meaningsOf(cell)).map((meaning) => new Map(key).set(cell, meaning));
    });
    keys.length = Math.min(keys.length, MAX_KEYS);
  }
  return keys;
}

/** Whether the mines, and each clue's, have room in the cells that are not open and touch no 0. */
function fitsClues({ cells, mines }: Unsettled, key: Key): boolean {
  const isZero = (cell: string): boolean => key.get(cell) === "zero";
  const room = cells.map(
    (cell, at) =>
      key.has(cell) && !isZero(cell) && !cells.neighbours(at).some((near) => isZero(cells.get(near))),
  );
  const met = cells.map(
    (cell, at) =>
      key.has(cell) || cells.neighbours(at).filter((near) => room.get(near)).length >= Number(cell),
  );
  return met.toArray().flat().every(Boolean) && room.toArray().flat().filter(Boolean).length >= mines;
}
