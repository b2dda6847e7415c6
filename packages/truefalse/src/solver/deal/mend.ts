import type { Random } from "@digfield/grid";
import type { Layout } from "../../layout.ts";
import { SIDE_BITS, sizeOf } from "./around.ts";
import type { Trial } from "./trial.ts";

/** How many clues are compared for the one that is nearest to settling its cells. */
const CLUES_COMPARED = 8;
/** How many cells are drawn in each search for one of a kind. */
const DRAWS = 24;
/** A layout that still needs mending after this many plays is thrown away. */
const PLAYS_PER_LAYOUT = 60;

/** What holds for every layout that is mended for one request. */
export interface Mending {
  /** The cell that is revealed first. */
  opening: number;
  /** The cells that must stay clear. */
  kept: Set<number>;
  /** How crowded the hidden cells may get: so many mines to so many cells. */
  crowding: { mines: number; cells: number };
  /** The step of the trial at which to give up. */
  lastStep: number;
}

/** Plays a layout over and over, moving mines where it sticks, and says whether a play won with none moved. */
export function mend(trial: Trial, layout: Layout, mending: Mending, random: Random): boolean {
  for (let play = 0; play < PLAYS_PER_LAYOUT; play++) {
    trial.start(layout, mending.opening);
    if (trial.advance()) return true;
    do {
      if (trial.steps >= mending.lastStep) return false;
      moveMine(trial, mending, random);
    } while (!trial.advance());
  }
  return false;
}

/**
 * Moves one mine to help a trial that is stuck. A clue settles its cells once they are all safe or all mines.
 * Only ever lifting mines would sweep them ahead of the player into the last corner, so one is laid instead
 * whenever the hidden cells are too crowded.
 */
function moveMine(trial: Trial, { kept, crowding }: Mending, random: Random): void {
  const crowded = trial.minesLeft * crowding.cells > crowding.mines * trial.hidden.size;
  const cell = trial.clues.size > 0 ? cellAtClue(trial, crowded ? 0 : 1, random) : cellInWall(trial, random);
  trial.steps += CLUES_COMPARED;
  if (cell < 0 || kept.has(cell)) return;
  const other = counterpart(trial, cell, kept, random);
  if (other < 0) return;
  trial.toggle(cell);
  trial.toggle(other);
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

/**
 * A cell to swap with: in the sea if it can be, where the change spoils no proof, or else anywhere. Helping
 * clues gathers mines into clumps, so of two cells at sea this takes the one whose change spreads them more.
 */
function counterpart(trial: Trial, cell: number, kept: Set<number>, random: Random): number {
  const mine = trial.mineAt(cell);
  const fits = (other: number): boolean => trial.mineAt(other) !== mine && !kept.has(other);
  let found = -1;
  for (let drawn = 0; drawn < DRAWS; drawn++) {
    const other = trial.hidden.draw(random);
    trial.steps++;
    if (!fits(other) || trial.isWatched(other)) continue;
    if (found < 0) found = other;
    else {
      // Cells that hold the same thing differ in their codes only by the mines around them.
      const [lonelier, busier] = trial.layout[other] < trial.layout[found] ? [other, found] : [found, other];
      return mine ? lonelier : busier;
    }
  }
  for (let drawn = 0; drawn < DRAWS && found < 0; drawn++) {
    const other = trial.board.draw(random);
    trial.steps++;
    if (fits(other)) found = other;
  }
  return found;
}
