// The likeliest cell is not the best dig. A game lasts until its last line is found, which is mostly a short one, and
// the likeliest cells leave gaps that take many digs to close. So a cell's chance is split, into *hunting* for loose
// lines and *following* those found in part, and each is weighed again. The weights were tuned on simulated games
// of BoneDig and of the standard fleet.
import { type Cell, type Constraints, UNDUG } from "../model/constraints.ts";
import type { Odds } from "../model/odds.ts";
import { addLatticeBonus } from "./lattices.ts";
import { type UnhitLines, unhitLinesOf } from "./unhit-lines.ts";

/** A line counts for its length to the minus this, as a long one is likely to turn up on the way. */
const SHORTNESS = 2.4;
/** The bonus for the best lattice of the shortest loose line, if that has two bones, and if it has more. */
const CHESSBOARD = 0.34;
const WIDER_LATTICE = 0.23;
/** The bonus for the best lattice for three bones, while a line of two is loose as well. */
const SECOND_LATTICE = 0.11;
/** The penalty for a cell among four of the best, whose chances a miss would spoil. */
const NEIGHBOUR_PENALTY = 0.17;
/** What following counts for. A line that is found in part can wait if sinking is announced. */
const TARGETING = 1.15;
const TARGETING_ANNOUNCED = 0.85;
/** A dig tells more for each undug cell beside it: so much in a hunt, and so much in following a line. */
const OPEN_SIDE_HUNTING = 0.035;
const OPEN_SIDE_TARGETING = 0.09;

/**
 * What a dig in each undug cell is worth, on about the scale of its chance. It is the chance itself where the odds do
 * not tell which lines are loose, and where a cell is certain, as that dig costs nothing.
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
 * The least share of the best chance that the cell with the best worth may have, with a margin on what simulated games
 * show. It is small where short lines count for far more than long ones.
 */
export function leastHintedShare({ lines }: Constraints): number {
  return Math.min(1 / 3, 2 * (Math.min(...lines) / Math.max(...lines)) ** SHORTNESS);
}

/** A miss makes the cells beside it less likely. Their chances are squared, as only the good ones would be dug. */
export function neighbourLoss(constraints: Constraints, chances: number[], miss: Cell): number {
  return sumOverNeighbours(constraints, miss, (cell) => chances[cell] ** 2);
}

/** Adds up something for each undug cell that shares a side with this one. */
function sumOverNeighbours(
  { size, cells }: Constraints,
  centre: Cell,
  amountAt: (cell: Cell) => number,
): number {
  const at = (cell: Cell): number => (cells[cell] === UNDUG ? amountAt(cell) : 0);
  const column = centre % size;
  const across = (column > 0 ? at(centre - 1) : 0) + (column < size - 1 ? at(centre + 1) : 0);
  const down =
    (centre >= size ? at(centre - size) : 0) + (centre + size < cells.length ? at(centre + size) : 0);
  return across + down;
}

/** Each cell's chance of a loose line, with each length given a weight. */
function chancesOf(size: number, unhitLines: UnhitLines[], weightOf: (length: number) => number): number[] {
  const chances = new Array<number>(size * size).fill(0);
  for (const { length, perPlacement, placementsOver } of unhitLines) {
    const weight = perPlacement * weightOf(length);
    for (let cell = 0; cell < chances.length; cell++) chances[cell] += weight * placementsOver[cell];
  }
  return chances;
}

/** Each cell's bonus for the lattices of the line that is the shortest loose one, or may be. */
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
