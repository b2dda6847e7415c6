import type { Random } from "@digfield/grid";
import type { Layout } from "../layout.ts";
import type { Deducer } from "./deducer.ts";
import { countBits, SIDE_BITS } from "./neighbours.ts";

/** How many clues are compared for the one that is nearest to settling its cells. */
const CLUES_COMPARED = 8;
/** How many cells are drawn in each search for one of a kind. */
const DRAWS = 24;
/** A layout that still needs context after this many plays is thrown away. */
const PLAYS_PER_LAYOUT = 60;

/** What holds for every layout that is mended for one request. */
export interface RepairContext {
  /** The cell that is revealed first. */
  opening: number;
  /** The cells that must stay clear. */
  reserved: Set<number>;
  /** How crowded the hidden cells may get: so many mines to so many cells. */
  density: { mines: number; cells: number };
  /** The step of the deducer at which to give up. */
  lastStep: number;
}

/** Plays a layout over and over, moving mines where it sticks, and says whether a play won with none moved. */
export function repair(deducer: Deducer, layout: Layout, context: RepairContext, random: Random): boolean {
  for (let play = 0; play < PLAYS_PER_LAYOUT; play++) {
    deducer.start(layout, context.opening);
    if (deducer.advance()) return true;
    do {
      if (deducer.steps >= context.lastStep) return false;
      moveMine(deducer, context, random);
    } while (!deducer.advance());
  }
  return false;
}

/**
 * Moves one mine to help a deducer that is stuck. A clue settles its cells once they are all safe or all mines.
 * Only ever lifting mines would sweep them ahead of the player into the last corner, so one is laid instead
 * whenever the hidden cells are too crowded.
 */
function moveMine(deducer: Deducer, { reserved, density }: RepairContext, random: Random): void {
  const crowded = deducer.minesLeft * density.cells > density.mines * deducer.hidden.size;
  const cell =
    deducer.clues.size > 0 ? cellAtClue(deducer, crowded ? 0 : 1, random) : cellInWall(deducer, random);
  deducer.steps += CLUES_COMPARED;
  if (cell < 0 || reserved.has(cell)) return;
  const other = swapPartner(deducer, cell, reserved, random);
  if (other < 0) return;
  deducer.toggle(cell);
  deducer.toggle(other);
}

/** A hidden mine, or with `mine` at 0 a hidden safe cell, beside a clue that has few of them. */
function cellAtClue(deducer: Deducer, mine: number, random: Random): number {
  const { hiddenAround, minesAround, sides } = deducer;
  let [best, fewest] = [0, 9];
  for (let drawn = 0; drawn < CLUES_COMPARED && fewest > 1; drawn++) {
    const clue = deducer.clues.draw(random);
    const count = mine ? minesAround[clue] : countBits(hiddenAround[clue]) - minesAround[clue];
    if (count < fewest) [best, fewest] = [clue, count];
  }
  let skip = random.below(fewest);
  for (let side = 0; side < 8; side++) {
    const cell = best + sides[side];
    if (hiddenAround[best] & SIDE_BITS[side] && deducer.mineAt(cell) === mine && skip-- === 0) return cell;
  }
  return -1;
}

/** One of the proved mines that wall the hidden cells off from every clue. */
function cellInWall(deducer: Deducer, random: Random): number {
  const { hidden, board, sides } = deducer;
  const first = random.below(hidden.size);
  const turn = random.below(8);
  for (let place = 0; place < hidden.size; place++) {
    deducer.steps++;
    for (let side = 0; side < 8; side++) {
      const cell = hidden.cells[(first + place) % hidden.size] + sides[(turn + side) % 8];
      if (board.has(cell) && !hidden.has(cell)) return cell;
    }
  }
  return -1;
}

/**
 * A cell to swap with: in the interior if it can be, where the change spoils no proof, or else anywhere. Helping
 * clues gathers mines into clumps, so of two cells at interior this takes the one whose change spreads them more.
 */
function swapPartner(deducer: Deducer, cell: number, reserved: Set<number>, random: Random): number {
  const mine = deducer.mineAt(cell);
  const fits = (other: number): boolean => deducer.mineAt(other) !== mine && !reserved.has(other);
  let found = -1;
  for (let drawn = 0; drawn < DRAWS; drawn++) {
    const other = deducer.hidden.draw(random);
    deducer.steps++;
    if (!fits(other) || deducer.isOnFrontier(other)) continue;
    if (found < 0) found = other;
    else {
      // Cells that hold the same thing differ in their codes only by the mines around them.
      const [lonelier, busier] =
        deducer.layout[other] < deducer.layout[found] ? [other, found] : [found, other];
      return mine ? lonelier : busier;
    }
  }
  for (let drawn = 0; drawn < DRAWS && found < 0; drawn++) {
    const other = deducer.board.draw(random);
    deducer.steps++;
    if (fits(other)) found = other;
  }
  return found;
}
