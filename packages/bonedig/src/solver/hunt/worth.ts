// The likeliest cell is not the best dig. A game lasts until its last line is found, which is mostly a short one, and
// the likeliest cells leave gaps that take many digs to close. So the part of a cell's chance that comes from loose
// lines is weighed again. The weights were tuned on simulated games of BoneDig and of the standard fleet.
import { type Cell, type Site, UNDUG } from "../model/site.ts";
import type { SiteOdds } from "../model/site-odds.ts";
import { favourLattices } from "./lattices.ts";
import { type Quarry, quarryOf } from "./quarry.ts";

/** A line counts for its length to the minus this, as a long one is likely to turn up on the way. */
const SHORTNESS = 2.2;
/** The bonus for the best lattice of the shortest loose line, if that has two bones, and if it has more. */
const CHESSBOARD = 0.34;
const WIDER_LATTICE = 0.25;
/** The bonus for the best lattice for three bones, while a line of two is loose as well. */
const SECOND_LATTICE = 0.11;
/** The penalty for a cell among four of the best, whose chances a miss would spoil. */
const SPOILING = 0.19;
/** What the rest of the chance counts for, which comes from lines that were found in part and can wait. */
const FOLLOWING_UP = 0.9;

/**
 * What a dig in each undug cell is worth, on about the scale of its chance. It is the chance itself where the odds do
 * not tell which lines are loose, and where a cell is certain, as that dig costs nothing.
 */
export function worthsOf(site: Site, { chances, loose }: SiteOdds): number[] {
  const { size, cells } = site;
  const isCertain = cells.some((state, cell) => state === UNDUG && chances[cell] === 1);
  const quarry = loose && !isCertain ? quarryOf(site, loose) : [];
  if (quarry.length === 0) return chances;

  const plain = chancesOf(quarry, () => 1);
  const weighed = chancesOf(quarry, (length) => length ** -SHORTNESS);
  const bonus = latticeBonus(size, quarry);
  const most = weighed.reduce((greatest, chance) => Math.max(greatest, chance), 0);
  const scale = sum(plain) / sum(weighed);
  return chances.map((chance, cell) => {
    if (plain[cell] === 0) return FOLLOWING_UP * chance;
    const following = plain[cell] < chance ? (chance - plain[cell]) / (1 - plain[cell]) : 0;
    const hunting = ((chance - following) * scale * weighed[cell]) / plain[cell];
    const spoiled = spoiledBy(site, weighed, cell) / (4 * most ** 2);
    return FOLLOWING_UP * following + hunting * (1 + bonus[cell] - SPOILING * spoiled);
  });
}

/** A miss makes the cells beside it less likely. Their chances are squared, as only the good ones would be dug. */
export function spoiledBy({ size, cells }: Site, chances: number[], miss: Cell): number {
  const worth = (cell: Cell): number => (cells[cell] === UNDUG ? chances[cell] ** 2 : 0);
  const column = miss % size;
  const across = (column > 0 ? worth(miss - 1) : 0) + (column < size - 1 ? worth(miss + 1) : 0);
  const down =
    (miss >= size ? worth(miss - size) : 0) + (miss + size < cells.length ? worth(miss + size) : 0);
  return across + down;
}

/** Each cell's chance of a loose line, with each length given a weight. */
function chancesOf(quarry: Quarry[], weightOf: (length: number) => number): number[] {
  const chances = new Array<number>(quarry[0].spotsOver.length).fill(0);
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
