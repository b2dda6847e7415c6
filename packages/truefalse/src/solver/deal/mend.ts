import type { Random } from "@digfield/grid";
import { SIDE_BITS, sizeOf } from "./around.ts";
import type { Trial } from "./trial.ts";

/** How many clues are compared for the one that is nearest to settling its cells. */
const CLUES_COMPARED = 8;
/** How many cells are drawn in each search for one of a kind. */
const DRAWS = 24;

/**
 * Moves one mine to help a trial that is stuck, and leaves the `kept` cells alone. A clue settles its cells
 * once they are all safe or all mines. Only ever lifting mines would sweep them ahead of the player into the
 * last corner, so a mine is laid whenever the hidden cells are more crowded than `share` says that they began.
 */
export function moveMine(trial: Trial, kept: Set<number>, share: Share, random: Random): void {
  const crowded = trial.minesLeft * share.cells > share.mines * trial.hidden.size;
  const cell = trial.clues.size > 0 ? cellAtClue(trial, crowded ? 0 : 1, random) : cellInWall(trial, random);
  trial.steps += CLUES_COMPARED;
  if (cell < 0 || kept.has(cell)) return;
  const other = counterpart(trial, cell, kept, random);
  if (other < 0) return;
  trial.toggle(cell);
  trial.toggle(other);
}

/** The mines, and the cells that they may lie on. */
export interface Share {
  mines: number;
  cells: number;
}

/** A hidden mine, or with `mine` at 0 a hidden safe cell, beside a clue that has few of them. */
function cellAtClue(trial: Trial, mine: number, random: Random): number {
  const { around, owed, sides } = trial;
  let [best, fewest] = [0, 9];
  for (let drawn = 0; drawn < CLUES_COMPARED && fewest > 1; drawn++) {
    const clue = trial.clues.draw(random);
    const count = mine ? owed[clue] : sizeOf(around[clue]) - owed[clue];
    if (count < fewest) [best, fewest] = [clue, count];
  }
  let skip = random.below(fewest);
  for (let side = 0; side < 8; side++) {
    const cell = best + sides[side];
    if (around[best] & SIDE_BITS[side] && trial.mineAt(cell) === mine && skip-- === 0) return cell;
  }
  return -1;
}

/** One of the proved mines that wall the hidden cells off from every clue. */
function cellInWall(trial: Trial, random: Random): number {
  const { hidden, board, sides } = trial;
  const first = random.below(hidden.size);
  const turn = random.below(8);
  for (let place = 0; place < hidden.size; place++) {
    trial.steps++;
    for (let side = 0; side < 8; side++) {
      const cell = hidden.cells[(first + place) % hidden.size] + sides[(turn + side) % 8];
      if (board.has(cell) && !hidden.has(cell)) return cell;
    }
  }
  return -1;
}

/** A cell to swap with: in the sea if it can be, where the change spoils no proof, or else anywhere. */
function counterpart(trial: Trial, cell: number, kept: Set<number>, random: Random): number {
  for (let drawn = 0; drawn < 2 * DRAWS; drawn++) {
    const atSea = drawn < DRAWS;
    const other = (atSea ? trial.hidden : trial.board).draw(random);
    trial.steps++;
    if (trial.mineAt(other) === trial.mineAt(cell) || kept.has(other)) continue;
    if (!atSea || !trial.isWatched(other)) return other;
  }
  return -1;
}
