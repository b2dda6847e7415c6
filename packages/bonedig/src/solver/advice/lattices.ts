// A lattice (or parity pattern) for lines of some length is a set of diagonals that lie that far apart, sloping either
// way. Every such line crosses it exactly once, so digs on one lattice never test the same placement twice. For a
// length of 2, the lattices are the two colours of a chessboard.
import type { CellIndex } from "../model/constraints.ts";

/** A lattice with this many more cells to dig than another gets 1/e of the other's bonus. */
const DECAY_CELLS = 1.35;

/**
 * Divides a total bonus among the lattices for a length, and adds it to their cells. Most goes to the lattices with the
 * fewest cells left to dig, which are the cells with any `placementsOver` them.
 */
export function addLatticeBonus(
  size: number,
  length: number,
  placementsOver: number[],
  totalBonus: number,
  bonus: number[],
): void {
  const rising = (cell: CellIndex): number => (Math.floor(cell / size) + (cell % size)) % length;
  const falling = (cell: CellIndex): number =>
    length + ((Math.floor(cell / size) + (length - 1) * (cell % size)) % length);
  const cellsLeft = new Array<number>(2 * length).fill(0);
  for (let cell = 0; cell < placementsOver.length; cell++) {
    if (placementsOver[cell] === 0) continue;
    cellsLeft[rising(cell)]++;
    cellsLeft[falling(cell)]++;
  }
  const fewest = Math.min(...cellsLeft);
  const weights = cellsLeft.map((cells) => Math.exp((fewest - cells) / DECAY_CELLS));
  const unit = totalBonus / weights.reduce((sum, weight) => sum + weight, 0);
  for (let cell = 0; cell < placementsOver.length; cell++) {
    if (placementsOver[cell] > 0) bonus[cell] += unit * (weights[rising(cell)] + weights[falling(cell)]);
  }
}
