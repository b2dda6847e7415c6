import type { NeighbourTable } from "@digfield/grid";
import { FLAG, HIDDEN, LABELS, MINE } from "./label.ts";

const [SAFE, MINED, UNKNOWN] = [0, 1, 2];

/** What is assumed besides the clues. */
export interface Assumptions {
  /** That each flag is on a mine. Otherwise it is a hidden cell. */
  flagsAreRight: boolean;
  /** That a zero has opened its neighbours. */
  zerosOpen: boolean;
  /** That no hidden cell is a mine, as when a game is lost. */
  minesAreShown?: boolean;
}

/** The clues that cannot be met, found by following each clue that decides all its neighbours. */
export function clashesOf(
  table: NeighbourTable,
  labels: Uint8Array,
  { flagsAreRight, zerosOpen, minesAreShown }: Assumptions,
): number[] {
  const stateOf = new Uint8Array(LABELS).fill(SAFE);
  stateOf[HIDDEN] = minesAreShown ? SAFE : UNKNOWN;
  stateOf[FLAG] = flagsAreRight ? MINED : UNKNOWN;
  stateOf[MINE] = MINED;
  const states = new Uint8Array(labels.length);
  const done = new Uint8Array(labels.length);
  const clashes: number[] = [];
  const queue: number[] = [];
  for (let cell = 0; cell < labels.length; cell++) {
    states[cell] = stateOf[labels[cell]];
    if (labels[cell] < HIDDEN) queue.push(cell);
  }
  for (const clue of queue) {
    if (done[clue]) continue;
    const offsets = table.offsets(clue);
    let needed = labels[clue];
    let unknown = 0;
    let unopened = false;
    for (const offset of offsets) {
      if (states[clue + offset] === MINED) needed--;
      else if (states[clue + offset] === UNKNOWN) unknown++;
      unopened ||= labels[clue + offset] === HIDDEN;
    }
    if (needed > 0 && needed < unknown) continue;
    done[clue] = 1;
    if (needed < 0 || needed > unknown || (zerosOpen && labels[clue] === 0 && unopened)) {
      clashes.push(clue);
      continue;
    }
    for (const offset of offsets) {
      const cell = clue + offset;
      if (states[cell] !== UNKNOWN) continue;
      states[cell] = needed === 0 ? SAFE : MINED;
      for (const next of table.offsets(cell))
        if (labels[cell + next] < HIDDEN && !done[cell + next]) queue.push(cell + next);
    }
  }
  return clashes;
}

/** The number of flags that touch no open cell. */
export function remoteFlagsIn(table: NeighbourTable, labels: Uint8Array): number {
  let count = 0;
  for (let cell = labels.indexOf(FLAG); cell >= 0; cell = labels.indexOf(FLAG, cell + 1))
    if (table.offsets(cell).every((offset) => labels[cell + offset] >= HIDDEN)) count++;
  return count;
}
