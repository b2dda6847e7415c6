// The likeliest cell is not the best dig. A game lasts until its last line is found, which is mostly a short one, and
// the likeliest cells leave gaps that take many digs to close. So a cell's chance is split, into *hunting* for loose
// lines and *following* those found in part, and each is weighed again. The weights were tuned on simulated games
// of BoneDig and of the standard fleet.
import { type Cell, type Site, UNDUG } from "../model/site.ts";
import type { SiteOdds } from "../model/site-odds.ts";
import { favourLattices } from "./lattices.ts";
import { type Quarry, quarryOf } from "./quarry.ts";

/** A line counts for its length to the minus this, as a long one is likely to turn up on the way. */
const SHORTNESS = 2.4;
/** The bonus for the best lattice of the shortest loose line, if that has two bones, and if it has more. */
const CHESSBOARD = 0.34;
const WIDER_LATTICE = 0.23;
/** The bonus for the best lattice for three bones, while a line of two is loose as well. */
const SECOND_LATTICE = 0.11;
/** The penalty for a cell among four of the best, whose chances a miss would spoil. */
const SPOILING = 0.17;
/** What following counts for. A line that is found in part can wait if sinking is announced. */
const FOLLOWING = 1.15;
const FOLLOWING_ANNOUNCED = 0.85;
/** A dig tells more for each undug cell beside it: so much in a hunt, and so much in following a line. */
const OPEN_SIDE_HUNTING = 0.035;
const OPEN_SIDE_FOLLOWING = 0.09;

/**
 * What a dig in each undug cell is worth, on about the scale of its chance. It is the chance itself where the odds do
 * not tell which lines are loose, and where a cell is certain, as that dig costs nothing.
 */
export function worthsOf(site: Site, { chances, loose }: SiteOdds): number[] {
  const { size, cells, announce } = site;
  if (!loose || cells.some((state, cell) => state === UNDUG && chances[cell] === 1)) return chances;
  const quarry = quarryOf(site, loose);
  const plain = chancesOf(size, quarry, () => 1);
  const weighed = chancesOf(size, quarry, (length) => length ** -SHORTNESS);
  const bonus = latticeBonus(size, quarry);
  const most = weighed.reduce((greatest, chance) => Math.max(greatest, chance), 0);
  const scale = sum(plain) / sum(weighed);
  return chances.map((chance, cell) => {
    if (cells[cell] !== UNDUG) return 0;
    const openSides = sumBeside(site, cell, () => 1);
    const following = plain[cell] < chance ? (chance - plain[cell]) / (1 - plain[cell]) : 0;
    const followingWorth =
      following * (announce ? FOLLOWING_ANNOUNCED : FOLLOWING) * (1 + OPEN_SIDE_FOLLOWING * (openSides - 2));
    if (plain[cell] === 0) return followingWorth;
    const hunting = ((chance - following) * scale * weighed[cell]) / plain[cell];
    const spoiled = spoiledBy(site, weighed, cell) / (4 * most ** 2);
    return (
      followingWorth + hunting * (1 + bonus[cell] - SPOILING * spoiled + OPEN_SIDE_HUNTING * (openSides - 3))
    );
  });
}

/**
 * The least share of the best chance that the cell with the best worth may have, with a margin on what simulated games
 * show. It is small where short lines count for far more than long ones.
 */
export function leastHintedShare({ lines }: Site): number {
  return Math.min(1 / 3, 2 * (Math.min(...lines) / Math.max(...lines)) ** SHORTNESS);
}

/** A miss makes the cells beside it less likely. Their chances are squared, as only the good ones would be dug. */
export function spoiledBy(site: Site, chances: number[], miss: Cell): number {
  return sumBeside(site, miss, (cell) => chances[cell] ** 2);
}

/** Adds up something for each undug cell that shares a side with this one. */
function sumBeside({ size, cells }: Site, centre: Cell, amountAt: (cell: Cell) => number): number {
  const at = (cell: Cell): number => (cells[cell] === UNDUG ? amountAt(cell) : 0);
  const column = centre % size;
  const across = (column > 0 ? at(centre - 1) : 0) + (column < size - 1 ? at(centre + 1) : 0);
  const down =
    (centre >= size ? at(centre - size) : 0) + (centre + size < cells.length ? at(centre + size) : 0);
  return across + down;
}

/** Each cell's chance of a loose line, with each length given a weight. */
function chancesOf(size: number, quarry: Quarry[], weightOf: (length: number) => number): number[] {
  const chances = new Array<number>(size * size).fill(0);
  for (const { length, perSpot, spotsOver } of quarry) {
    const weight = perSpot * weightOf(length);
    for (let cell = 0; cell < chances.length; cell++) chances[cell] += weight * spotsOver[cell];
  }
  return chances;
}

/** Each cell's bonus for the lattices of the line that is the shortest loose one, or may be. */
function latticeBonus(size: number, quarry: Quarry[]): number[] {
  const bonus = new Array<number>(size * size).fill(0);
  let noneShorter = 1;
  for (const { length, lines, spotsOver } of quarry) {
    const isLoose = Math.min(1, lines);
    const asShortest = noneShorter * (length === 2 ? CHESSBOARD : WIDER_LATTICE);
    const favour = isLoose * (asShortest + (length === 3 ? (1 - noneShorter) * SECOND_LATTICE : 0));
    if (favour > 0) favourLattices(size, length, spotsOver, favour, bonus);
    noneShorter *= 1 - isLoose;
  }
  return bonus;
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
