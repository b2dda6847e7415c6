// Which ships are sunk, from a `sunk:` header, or else from the cells marked `#`.

import { ambiguityError, describe, pluralize, textError } from "@digfield/common";
import { formatLettered, type Position, parseLettered } from "@digfield/grid";
import { distance, formatLine, inReadingOrder, type Line, positionsOf } from "../line.ts";

/** The work limit for splitting the cells into ships. It is far more than any real fleet needs. */
const MAX_STEPS = 100_000;

/** The most ships that an error lists for a reading. */
const MAX_LISTED = 16;

/** What a text shows of its sunk ships. */
export interface SunkMarks {
  /** The cells marked `#`, in reading order. */
  marked: Position[];
  /** How many ships are sunk, where a title says. */
  count: number | undefined;
  /** The line on which the board starts. */
  line: number;
}

/** Reads the value of a header such as `sunk: B7-D7 A1` or `sunk: none`, which must cover every `#`. */
export function listedShips(header: { value: string; line: number }, { marked }: SunkMarks): Line[] {
  const words = header.value.replace(/ ?[-\u2010-\u2015] ?/g, "-").split(" ");
  const ships = words
    .filter((word) => word !== "" && word !== "none")
    .map((word) => {
      const ship = parseShip(word);
      if (ship) return ship;
      const wanted = 'each ship by its ends, across or down, as in "B7-D7 A1", or be "none"';
      throw textError(header.line, `sunk must list ${wanted}. ${describe(word)} is no ship.`);
    });
  const stray = marked.find((at) => !ships.some((ship) => distance(ship, at) === 0));
  if (stray)
    throw textError(header.line, `${formatLettered(stray)} is marked #, but no ship listed here lies on it.`);
  return ships.sort(inReadingOrder);
}

function parseShip(word: string): Line | undefined {
  const ends = word.split("-").map((end) => parseLettered(end));
  const [from, to] = [ends[0], ends.at(-1)];
  if (ends.length > 2 || !from || !to || (from.row !== to.row && from.column !== to.column)) return undefined;
  const [row, column] = [Math.min(from.row, to.row), Math.min(from.column, to.column)];
  const length = Math.abs(from.row - to.row) + Math.abs(from.column - to.column) + 1;
  return row < 0 ? undefined : { row, column, length, down: from.row !== to.row };
}

/**
 * Splits the cells marked `#` into ships of the fleet. Two readings with the same lengths leave the same ships afloat
 * on the same cells, so the first is used. Two readings with different lengths are ambiguous, and throw.
 */
export function markedShips(sunkMarks: SunkMarks, fleet: readonly number[], touching: boolean): Line[] {
  const { count, line } = sunkMarks;
  const { readings, gaveUp } = readingsOf(sunkMarks, fleet, touching);
  if (readings.length === 1 && !gaveUp) return readings[0];
  if (readings.length === 0 && !gaveUp) {
    const ships = count === undefined ? "ships" : pluralize(count, "ship");
    const rule = touching ? "" : ", whose ships may not touch";
    throw textError(line, `the cells marked # do not make ${ships} of the fleet ${fleet.join(", ")}${rule}.`);
  }
  if (gaveUp || readings[0].length > MAX_LISTED) {
    const advice = 'List the sunk ships by their ends on a first line, as in "sunk: B7-D7 A1".';
    throw textError(line, `the cells marked # can be read in too many ways. ${advice}`);
  }
  throw ambiguityError(
    line,
    `the cells marked # can be read as ships of ${readings.map(lengthsOf).join(" or of ")}.`,
    readings.map((ships) => ({
      label: `Sunk ships of ${lengthsOf(ships)}`,
      header: `sunk: ${ships.map(formatLine).join(" ")}`,
    })),
  );
}

function lengthsOf(ships: Line[]): string {
  return ships
    .map((ship) => ship.length)
    .sort((a, b) => b - a)
    .join(", ");
}

/** Finds up to two readings that differ in their lengths. The first remaining `#` always starts a ship. */
function readingsOf(
  { marked, count }: SunkMarks,
  fleet: readonly number[],
  touching: boolean,
): { readings: Line[][]; gaveUp: boolean } {
  const left = new Set(marked.map(formatLettered));
  const readings: Line[][] = [];
  let steps = MAX_STEPS;
  const extend = (ships: Line[], afloat: readonly number[], from: number): void => {
    let next = from;
    while (next < marked.length && !left.has(formatLettered(marked[next]))) next++;
    if (next === marked.length) {
      const isNew = readings.every((reading) => lengthsOf(reading) !== lengthsOf(ships));
      if (isNew && ships.length === (count ?? ships.length)) readings.push(ships);
      return;
    }
    for (const length of new Set(afloat.filter((each) => each <= left.size))) {
      for (const down of length > 1 ? [false, true] : [false]) {
        steps -= length;
        if (steps < 0 || readings.length > 1) return;
        const ship = { ...marked[next], length, down };
        const cells = positionsOf(ship).map(formatLettered);
        if (!cells.every((cell) => left.has(cell))) continue;
        if (!touching && marked.some((at) => distance(ship, at) === 1)) continue;
        for (const cell of cells) left.delete(cell);
        extend([...ships, ship], afloat.toSpliced(afloat.indexOf(length), 1), next);
        for (const cell of cells) left.add(cell);
      }
    }
  };
  extend([], fleet, 0);
  return { readings, gaveUp: steps < 0 && readings.length < 2 };
}
