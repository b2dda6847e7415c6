// The likeliest cell is not the best dig. A game lasts until its last line is found, which is usually a short one, and
// the likeliest cells leave gaps that take many digs to close. So a cell's score splits its chance into *hunting* for
// unhit lines and *targeting* partly found ones, and weights each part. The weights were tuned on simulated games of
// BoneDig and of the standard fleet.
import { type CellIndex, type Constraints, UNDUG } from "../model/constraints.ts";
import type { Odds } from "../model/odds.ts";
import { addLatticeBonus } from "./lattices.ts";
import { type UnhitLines, unhitLinesOf } from "./unhit-lines.ts";

/** A line's weight is `length ** -SHORTNESS`, because a long line is likely to be found along the way. */
const SHORTNESS = 2.4;
/** The bonus for the best lattice of the shortest unhit line, if that has two bones, and if it has more. */
const CHESSBOARD = 0.34;
const WIDER_LATTICE = 0.23;
/** The bonus for the best lattice for three bones, while a line of two is unhit as well. */
const SECOND_LATTICE = 0.11;
/** The penalty for a cell with four neighbours of the highest chance, which a miss would lower. */
const NEIGHBOUR_PENALTY = 0.17;
/** The weight of targeting. A partly found line is less urgent if sinking is announced. */
const TARGETING = 1.15;
const TARGETING_ANNOUNCED = 0.85;
/** A dig reveals more for each undug neighbour. These are the bonuses per neighbour in hunting and in targeting. */
const OPEN_SIDE_HUNTING = 0.035;
const OPEN_SIDE_TARGETING = 0.09;

/**
 * Returns a heuristic score for digging each cell, on about the scale of its chance. It returns the chances themselves
 * if the odds do not say which lines are unhit, or if a cell is certain, since that dig costs nothing.
 */
export function scoresOf(constraints: Constraints, { chances, unhit }: Odds): number[] {
  const { size, cells, announce } = constraints;
  if (!unhit || cells.some((state, cell) => state === UNDUG && chances[cell] === 1)) return chances;
  const unhitLines = unhitLinesOf(constraints, unhit);
  const plain = chancesOf(size, unhitLines, () => 1);
  const weighted = chancesOf(size, unhitLines, (length) => length ** -SHORTNESS);
  const bonus = latticeBonus(size, unhitLines);
  const most = weighted.reduce((greatest, chance) => Math.max(greatest, chance), 0);
  const scale = sum(plain) / sum(weighted);
  return chances.map((chance, cell) => {
    if (cells[cell] !== UNDUG) return 0;
    const openSides = sumOverNeighbours(constraints, cell, () => 1);
    const targeting = plain[cell] < chance ? (chance - plain[cell]) / (1 - plain[cell]) : 0;
    const targetingScore =
      targeting * (announce ? TARGETING_ANNOUNCED : TARGETING) * (1 + OPEN_SIDE_TARGETING * (openSides - 2));
    if (plain[cell] === 0) return targetingScore;
    const hunting = ((chance - targeting) * scale * weighted[cell]) / plain[cell];
    const loss = neighbourLoss(constraints, weighted, cell) / (4 * most ** 2);
    return (
      targetingScore +
      hunting * (1 + bonus[cell] - NEIGHBOUR_PENALTY * loss + OPEN_SIDE_HUNTING * (openSides - 3))
    );
  });
}

/**
 * Returns a lower bound on the top-scoring cell's chance, as a fraction of the best chance. It comes from simulated
 * games, with a margin, and is small where short lines weigh far more than long ones.
 */
export function leastHintedShare({ lines }: Constraints): number {
  return Math.min(1 / 3, 2 * (Math.min(...lines) / Math.max(...lines)) ** SHORTNESS);
}

/** Measures what a miss would cost its neighbours. Their chances are squared, as only good cells would be dug. */
export function neighbourLoss(constraints: Constraints, chances: number[], miss: CellIndex): number {
  return sumOverNeighbours(constraints, miss, (cell) => chances[cell] ** 2);
}

/** Sums a value over the undug cells that share a side with this one. */
function sumOverNeighbours(
  { size, cells }: Constraints,
  centre: CellIndex,
  amountAt: (cell: CellIndex) => number,
): number {
  const at = (cell: CellIndex): number => (cells[cell] === UNDUG ? amountAt(cell) : 0);
  const column = centre % size;
  const across = (column > 0 ? at(centre - 1) : 0) + (column < size - 1 ? at(centre + 1) : 0);
  const down =
    (centre >= size ? at(centre - size) : 0) + (centre + size < cells.length ? at(centre + size) : 0);
  return across + down;
}

/** Returns each cell's chance of an unhit line, with a weight for each length. */
function chancesOf(size: number, unhitLines: UnhitLines[], weightOf: (length: number) => number): number[] {
  const chances = new Array<number>(size * size).fill(0);
  for (const { length, perPlacement, placementsOver } of unhitLines) {
    const weight = perPlacement * weightOf(length);
    for (let cell = 0; cell < chances.length; cell++) chances[cell] += weight * placementsOver[cell];
  }
  return chances;
}

/** Returns each cell's bonus for the lattices of whichever line may be the shortest unhit one. */
function latticeBonus(size: number, unhitLines: UnhitLines[]): number[] {
  const bonus = new Array<number>(size * size).fill(0);
  let noneShorter = 1;
  for (const { length, lines, placementsOver } of unhitLines) {
    const isUnhit = Math.min(1, lines);
    const asShortest = noneShorter * (length === 2 ? CHESSBOARD : WIDER_LATTICE);
    const totalBonus = isUnhit * (asShortest + (length === 3 ? (1 - noneShorter) * SECOND_LATTICE : 0));
    if (totalBonus > 0) addLatticeBonus(size, length, placementsOver, totalBonus, bonus);
    noneShorter *= 1 - isUnhit;
  }
  return bonus;
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
