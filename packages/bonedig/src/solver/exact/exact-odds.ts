// Chooses how to count a position's layouts, and turns the counts into chances.

import { type Budget, withShare } from "@digfield/common";
import {
  BONE,
  bonesLeft,
  type CellIndex,
  type Constraints,
  countCells,
  EMPTY,
  UNDUG,
} from "../model/constraints.ts";
import type { Count, Odds } from "../model/odds.ts";
import { impossibleBoard } from "../text/errors.ts";
import { countByProfiles } from "./dp/count.ts";
import { countBySearch } from "./search/search.ts";

/** The greatest chance that is not a certainty. */
const ALMOST_CERTAIN = 1 - 2 ** -53;
/** Counts below this were never rounded on the way. The formula adds up each layout up to four times. */
const MAX_UNROUNDED = 2 ** 51;
/** With more long lines than this, dynamic programming may beat the search even where lines may touch. */
const MAX_SEARCHED_LINES = 6;
/** The steps for a first search among many lines, which is enough when most of them are found. */
const QUICK_SEARCH_STEPS = 2_000_000;

/** A method of counting layouts. It returns undefined if the budget is too small. */
type Counter = (constraints: Constraints, budget: Budget) => Count | undefined;

/** A subset of the layouts: those of a position with fewer lines, plus this many unhit `singles` on the free cells. */
interface Subproblem {
  counted: Constraints;
  singles: number;
}

/**
 * Returns the exact odds, or undefined if the budget or the memory is too small. Throws `impossible-board` if no layout
 * fits.
 */
export function exactOdds(constraints: Constraints, budget: Budget): Odds | undefined {
  const { size, lines } = constraints;
  const buried = bonesLeft(constraints);
  if (buried < 0 || buried > countCells(constraints, UNDUG) || lines.some((length) => length > size)) {
    throw impossibleBoard(constraints);
  }
  if (!constraints.touching) return byDynamicProgramming(constraints, budget);
  if (longLines(constraints).length <= MAX_SEARCHED_LINES) {
    return bySearch(constraints, budget);
  }
  return (
    withShare(budget, Math.min(budget.steps, QUICK_SEARCH_STEPS), (share) => bySearch(constraints, share)) ??
    byDynamicProgramming(constraints, budget) ??
    bySearch(constraints, budget)
  );
}

function byDynamicProgramming(constraints: Constraints, budget: Budget): Odds | undefined {
  return oddsFrom(constraints, [{ counted: constraints, singles: 0 }], countByProfiles, budget);
}

/**
 * Where lines may touch, a single (a line of one bone) fits on any free cell. So the search places only the singles on
 * found bones, and the others are counted by a binomial coefficient.
 */
function bySearch(constraints: Constraints, budget: Budget): Odds | undefined {
  const { size, cells, touching, announce } = constraints;
  const long = longLines(constraints);
  const singles = constraints.lines.length - long.length;
  const fewestOnFound = singles && Math.max(0, singles - bonesLeft(constraints));
  const mostOnFound = singles && !announce ? Math.min(singles, countCells(constraints, BONE)) : 0;
  const subproblems: Subproblem[] = [];
  for (let onFound = fewestOnFound; onFound <= mostOnFound; onFound++) {
    const lines = long.concat(new Array<number>(onFound).fill(1));
    subproblems.push({ counted: { size, lines, cells, touching, announce }, singles: singles - onFound });
  }
  return oddsFrom(constraints, subproblems, countBySearch, budget);
}

function longLines({ lines }: Constraints): number[] {
  return lines.filter((length) => length > 1);
}

/** Counts the layouts of each subproblem, and adds them up. */
function oddsFrom(
  constraints: Constraints,
  subproblems: Subproblem[],
  counter: Counter,
  budget: Budget,
): Odds | undefined {
  const { cells } = constraints;
  const emptyLeft = countCells(constraints, UNDUG) - bonesLeft(constraints);
  const chances = new Array<number>(cells.length).fill(0);
  // The undug cells that some layout may leave empty. Only the others get a chance of 1.
  const doubtful = new Array<boolean>(cells.length).fill(false);
  let layouts = 0;
  let unhit: number[] | undefined;
  for (const { counted, singles } of subproblems) {
    const count = counter(counted, budget);
    if (!count) return undefined;
    if (count.layouts === 0) continue;
    if (!constraints.lines.includes(1)) unhit = count.unhit?.map((uses) => uses / count.layouts);
    const times = choose(emptyLeft + singles, singles);
    const singleChance = singles && singles / (emptyLeft + singles);
    layouts += times * count.layouts;
    for (let cell = 0; cell < cells.length; cell++) {
      if (cells[cell] !== UNDUG) continue;
      const covered = count.withBone[cell];
      chances[cell] += times * (covered + Math.max(0, count.layouts - covered) * singleChance);
      doubtful[cell] ||= emptyLeft > 0 && !isAlwaysCovered(counted, count, cell, counter, budget);
    }
  }
  if (layouts === 0) throw impossibleBoard(constraints);
  for (let cell = 0; cell < cells.length; cell++) {
    if (doubtful[cell]) chances[cell] = Math.min(chances[cell] / layouts, ALMOST_CERTAIN);
    else chances[cell] = cells[cell] === EMPTY ? 0 : 1;
  }
  return { layouts, chances, unhit };
}

/** Whether it is proven that every counted layout covers a cell. */
function isAlwaysCovered(
  constraints: Constraints,
  count: Count,
  cell: CellIndex,
  counter: Counter,
  budget: Budget,
): boolean {
  const { layouts, withBone } = count;
  if (layouts < MAX_UNROUNDED) return withBone[cell] === layouts;
  if (withBone[cell] < layouts * (1 - 1e-9) || budget.steps === 0) return false;
  // Rounded counts prove nothing by being equal, but a count of 0 is never rounded.
  return counter({ ...constraints, cells: constraints.cells.with(cell, EMPTY) }, budget)?.layouts === 0;
}

/** Returns the binomial coefficient, rounded only once. */
function choose(all: number, some: number): number {
  if (some === 0) return 1;
  let result = 1n;
  for (let chosen = 1; chosen <= some; chosen++)
    result = (result * BigInt(all - some + chosen)) / BigInt(chosen);
  return Number(result);
}
