// The cells that one move changed, packed for the history: each is twice its number in reading order, plus
// 1 if it had a mark. Moves never overlap, so they all write to one log, and a huge spread leaves no garbage.
import type { Position } from "@digfield/grid";

export type Changes = readonly number[] | Int32Array;

let log = /* @__PURE__ */ new Int32Array(256);
let count = 0;

/** Starts the log of a new move. */
export function clearLog(): void {
  count = 0;
}

export function logChange(cell: number, hadMark: boolean): void {
  if (count === log.length) {
    const longer = new Int32Array(2 * count);
    longer.set(log);
    log = longer;
  }
  log[count++] = 2 * cell + (hadMark ? 1 : 0);
}

/** A copy of the log. A short one is a plain array, which is far cheaper to make than a typed one. */
export function loggedChanges(): Changes {
  if (count > 256) return log.slice(0, count);
  const changes = new Array<number>(count);
  for (let index = 0; index < count; index++) changes[index] = log[index];
  return changes;
}

export function hadMark(change: number): boolean {
  return (change & 1) === 1;
}

/** The cells that changes are about, in the same order. */
export function positionsOf(changes: Changes, columns: number): Position[] {
  const positions = new Array<Position>(changes.length);
  for (let index = 0; index < changes.length; index++) {
    const cell = changes[index] >> 1;
    positions[index] = { row: (cell / columns) | 0, column: cell % columns };
  }
  return positions;
}
