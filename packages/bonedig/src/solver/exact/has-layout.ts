// Decides whether any layout fits, by backtracking. It stops at the first, so it is quick where a count is not.
import type { Budget } from "@digfield/common";
import { BONE, type CellIndex, type Constraints, EMPTY, UNDUG } from "../model/constraints.ts";

/** Returns whether a layout fits, or `undefined` if the budget runs out first. */
export function hasLayout(constraints: Constraints, budget: Budget): boolean | undefined {
  const { size, cells, touching, announce } = constraints;
  const hits = [...cells.keys()].filter((cell) => cells[cell] === BONE);
  /** How many placed lines lie on each cell, or too close to it. */
  const blocked = new Int16Array(cells.length);

  /** The cells of a line, and those around it if lines may not touch. */
  const footprint = (line: CellIndex[]): CellIndex[] => {
    if (touching) return line;
    const [first, last] = [line[0], line[line.length - 1]];
    const [left, right] = [Math.max((first % size) - 1, 0), Math.min((last % size) + 1, size - 1)];
    const bottom = Math.min(Math.floor(last / size) + 1, size - 1);
    const area: CellIndex[] = [];
    for (let row = Math.max(Math.floor(first / size) - 1, 0); row <= bottom; row++)
      for (let column = left; column <= right; column++) area.push(row * size + column);
    return area;
  };

  const lineFrom = (start: CellIndex, length: number, down: boolean): CellIndex[] | undefined => {
    budget.steps -= 4;
    if ((down ? Math.floor(start / size) : start % size) + length > size) return undefined;
    const line: CellIndex[] = [];
    for (let cell = start; line.length < length; cell += down ? size : 1) {
      if (cells[cell] === EMPTY || blocked[cell] > 0) return undefined;
      line.push(cell);
    }
    budget.steps -= 12 * length;
    if (announce && !line.some((cell) => cells[cell] === UNDUG)) return undefined;
    return footprint(line).some((cell) => cells[cell] === BONE && !line.includes(cell)) ? undefined : line;
  };

  const directions = (length: number): boolean[] => (length > 1 ? [false, true] : [false]);

  const linesThrough = (hit: CellIndex, lengths: number[]): CellIndex[][] => {
    const lines: CellIndex[][] = [];
    for (const length of new Set(lengths))
      for (const down of directions(length))
        for (let back = Math.min(length - 1, down ? Math.floor(hit / size) : hit % size); back >= 0; back--) {
          const line = lineFrom(hit - back * (down ? size : 1), length, down);
          if (line) lines.push(line);
        }
    return lines;
  };

  function* linesOf(length: number, from: CellIndex): Generator<CellIndex[]> {
    for (let start = from; start < cells.length; start++)
      for (const down of directions(length)) {
        const line = lineFrom(start, length, down);
        if (line) yield line;
      }
  }

  /** Covers the hit with the fewest choices, and then places the longest line. Equal lines go in reading order. */
  const extend = (lengths: number[], from: CellIndex): boolean => {
    const uncovered = hits.filter((hit) => blocked[hit] === 0);
    if (lengths.length === 0) return uncovered.length === 0;
    if (uncovered.length > lengths.reduce((sum, length) => sum + length)) return false;
    if (linesOf(lengths[0], from).next().done) return false;
    let fewest: CellIndex[][] | undefined;
    for (const hit of uncovered) {
      const lines = linesThrough(hit, lengths);
      if (!fewest || lines.length < fewest.length) fewest = lines;
      if (lines.length <= 1 || budget.steps <= 0) break;
    }
    for (const line of fewest ?? linesOf(lengths[0], from)) {
      if (budget.steps <= 0) return false;
      const area = footprint(line);
      const rest = lengths.toSpliced(lengths.indexOf(line.length), 1);
      for (const cell of area) blocked[cell]++;
      if (extend(rest, !fewest && rest[0] === line.length ? line[0] : 0)) return true;
      for (const cell of area) blocked[cell]--;
    }
    return false;
  };

  budget.steps -= cells.length;
  const longestFirst = constraints.lines.toSorted((a, b) => b - a);
  return extend(longestFirst, 0) || (budget.steps > 0 ? false : undefined);
}
