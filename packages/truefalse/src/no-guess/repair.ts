import type { Random } from "@digfield/grid";
import type { Layout } from "../setup.ts";
import type { Deducer } from "./deducer.ts";
import { countBits } from "./sides.ts";

/** How many random clues are compared to find one that is nearly resolved. */
const CLUES_COMPARED = 8;
/** How many random cells are tried when looking for one to swap with. */
const DRAWS = 24;
/** A layout that still needs repair after this many plays is discarded. */
const PLAYS_PER_LAYOUT = 60;

/** The settings for repairing the layouts of one deal. */
export interface RepairContext {
  /** The cell that is revealed first. */
  opening: number;
  /** The cells that must stay clear. */
  reserved: Set<number>;
  /** The highest density of mines that the hidden cells should have, as an exact ratio. */
  density: { mines: number; cells: number };
  /** The deducer's step count at which to give up. */
  lastStep: number;
}

/**
 * Plays a layout repeatedly, and moves mines wherever play gets stuck. Returns true once a play wins without a move.
 */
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
 * Moves one mine to help a play that is stuck. A clue resolves its cells once they are all safe or all mines. Always
 * removing a mine would push the mines ahead of the player into the last corner, so this adds one instead whenever the
 * hidden cells are too dense.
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

/** Returns a hidden mine, or a hidden safe cell if `mine` is 0, next to a clue that has few of them. */
function cellAtClue(deducer: Deducer, mine: number, random: Random): number {
  const { hiddenAround, minesAround, neighbours } = deducer;
  let [best, fewest] = [0, 9];
  for (let drawn = 0; drawn < CLUES_COMPARED && fewest > 1; drawn++) {
    const clue = deducer.clues.draw(random);
    const count = mine ? minesAround[clue] : countBits(hiddenAround[clue]) - minesAround[clue];
    if (count < fewest) [best, fewest] = [clue, count];
  }
  let skip = random.below(fewest);
  for (let side = 0; side < 8; side++) {
    const cell = neighbours[8 * best + side];
    if (hiddenAround[best] & (1 << side) && deducer.mineAt(cell) === mine && skip-- === 0) return cell;
  }
  return -1;
}

/** Returns one of the proved mines that separate the hidden cells from every clue. */
function cellInWall(deducer: Deducer, random: Random): number {
  const { hidden, board, neighbours } = deducer;
  const first = random.below(hidden.size);
  const turn = random.below(8);
  for (let place = 0; place < hidden.size; place++) {
    deducer.steps++;
    for (let side = 0; side < 8; side++) {
      const cell = neighbours[8 * hidden.cells[(first + place) % hidden.size] + ((turn + side) % 8)];
      if (board.has(cell) && !hidden.has(cell)) return cell;
    }
  }
  return -1;
}

/**
 * Returns a cell to swap with. It prefers the interior, where the change spoils no proof. Repairs tend to cluster the
 * mines, so of two interior cells it takes the one whose change spreads them out more.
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
