// A **loose layout** has each line where it could lie if it were alone, and each found bone under just one. Its lines
// may still clash with each other. Loose layouts are easy to count, and so to draw evenly, and the layouts that fit
// the site are those of them with no clash.
import type { Budget } from "@digfield/common";
import type { Strip } from "../../layout.ts";
import { kindsOf } from "../model/kind.ts";
import { BONE, type Cell, EMPTY, type Site } from "../model/site.ts";
import { roomFrom, startOf, strideOf } from "../model/spot.ts";

/** The loose ways to lay some lines over some found bones. */
export interface Ways {
  /** Their number, with equal lines told apart. It is divided by the yard's size for each line, to fit a double. */
  weight: number;
  /** While a bone is bare: each way to cover the first, with the weight of it and of those before it. */
  covers: { strip: Strip; rest: Ways; upTo: number }[];
  /** Once none is: for each line that is left, its placements that are on no bone. */
  free: Strip[][];
}

/** Where a line of one length could lie, if it were alone. */
interface Placements {
  /** Those on no found bone. */
  free: Strip[];
  /**
   * The others, with the found bones under them as bits. Bones are covered in reading order, so they are listed by the
   * number of their first.
   */
  byFirstBone: Map<number, { strip: Strip; bones: bigint }[]>;
}

/** The count is charged about a step for each byte that it allocates, which bounds both its time and its memory. */
const COUNT_STEPS = 120_000_000;
const PLACEMENT_STEPS = 80;
const COVER_STEPS = 80;
const STATE_STEPS = 300;

/** Counts the loose layouts of a site, or gives nothing if that takes too much. */
export function looseLayouts(site: Site): Ways | undefined {
  const kinds = kindsOf(site.lines);
  const found = site.cells.flatMap((state, cell) => (state === BONE ? [cell] : []));
  const numberOf = new Map(found.map((cell, index) => [cell, index]));
  const room = roomFrom(site.size, site.cells, (state) => state !== EMPTY);
  const budget = { steps: COUNT_STEPS };
  const placements = kinds.map(({ length }) => placementsOf(site, length, room, numberOf, budget));

  const known = new Map<string, Ways>();
  const waysOf = (bare: bigint, copies: number[]): Ways => {
    const key = `${bare.toString(32)} ${copies}`;
    budget.steps -= COVER_STEPS + key.length;
    const counted = known.get(key);
    if (counted) return counted;
    budget.steps -= STATE_STEPS + 8 * site.lines.length;
    const ways: Ways = { weight: 0, covers: [], free: [] };
    known.set(key, ways);
    if (bare === 0n) {
      ways.free = copies.flatMap((left, kind) => new Array<Strip[]>(left).fill(placements[kind].free));
      ways.weight = ways.free.reduce((product, { length }) => (product * length) / site.size, 1);
      return ways;
    }
    const first = (bare & -bare).toString(2).length - 1;
    for (const [kind, left] of copies.entries()) {
      if (left === 0) continue;
      const fewer = copies.with(kind, left - 1);
      for (const { strip, bones } of placements[kind].byFirstBone.get(first) ?? []) {
        if (budget.steps <= 0 || (bones & bare) !== bones) continue;
        const rest = waysOf(bare ^ bones, fewer);
        if (rest.weight === 0) continue;
        ways.weight += (left * rest.weight) / site.size;
        ways.covers.push({ strip, rest, upTo: ways.weight });
      }
    }
    return ways;
  };
  const fleet = kinds.map(({ copies }) => copies);
  const all = waysOf((1n << BigInt(found.length)) - 1n, fleet);
  return budget.steps > 0 ? all : undefined;
}

/** Lists the placements of one length, or as many as the budget allows. */
function placementsOf(
  site: Site,
  length: number,
  room: number[],
  numberOf: Map<Cell, number>,
  budget: Budget,
): Placements {
  const { size, touching, announce } = site;
  const placements: Placements = { free: [], byFirstBone: new Map() };
  // A line of one cell is the same across and down.
  const spots = length === 1 ? size * size : room.length;
  for (let spot = 0; spot < spots && budget.steps > 0; spot++) {
    if (room[spot] < length) continue;
    const strip = { start: startOf(size, spot), step: strideOf(size, spot), length };
    const hits = bonesNear(site, strip, 0);
    budget.steps -= PLACEMENT_STEPS + length + (hits.length * numberOf.size) / 8;
    if (announce && hits.length === length) continue;
    if (!touching && bonesNear(site, strip, 1).length > hits.length) continue;
    if (hits.length === 0) {
      placements.free.push(strip);
      continue;
    }
    const numbers = hits.map((cell) => numberOf.get(cell) as number);
    const listed = placements.byFirstBone.get(numbers[0]) ?? [];
    listed.push({ strip, bones: numbers.reduce((bits, number) => bits | (1n << BigInt(number)), 0n) });
    placements.byFirstBone.set(numbers[0], listed);
  }
  return placements;
}

/** The found bones under a line or within a margin of it, in reading order. */
function bonesNear({ size, cells }: Site, { start, step, length }: Strip, margin: number): Cell[] {
  const last = start + (length - 1) * step;
  const bottom = Math.min(Math.floor(last / size) + margin, size - 1);
  const right = Math.min((last % size) + margin, size - 1);
  const bones: Cell[] = [];
  for (let row = Math.max(Math.floor(start / size) - margin, 0); row <= bottom; row++) {
    for (let column = Math.max((start % size) - margin, 0); column <= right; column++)
      if (cells[row * size + column] === BONE) bones.push(row * size + column);
  }
  return bones;
}
