// Chooses how to count a site's layouts, and turns the counts into chances.
import { type Budget, withShare } from "@digfield/common";
import type { Count } from "../model/count.ts";
import {
  BONE,
  bonesLeft,
  type Cell,
  countCells,
  EMPTY,
  impossible,
  type Site,
  UNDUG,
} from "../model/site.ts";
import type { SiteOdds } from "../model/site-odds.ts";
import { countLayouts } from "../search/count.ts";
import { sweepLayouts } from "../sweep/sweep.ts";

/** The greatest chance that is not a certainty. */
const ALMOST = 1 - 2 ** -53;
/** Counts below this were never rounded on the way. The formula adds up each layout up to four times. */
const UNROUNDED = 2 ** 51;
/** With more long lines than this, the sweep may be quicker than the search even where they may touch. */
const MOST_SEARCHED_LINES = 6;
/** The steps for a first search among many lines, which is enough when most of them are found. */
const QUICK_SEARCH_STEPS = 2_000_000;

/** A way to count layouts, which gives nothing if the budget is too small. */
type Counter = (site: Site, budget: Budget) => Count | undefined;

/** Some of a site's layouts: those of a site with fewer lines, and so many loose `singles` on the cells left over. */
interface Portion {
  counted: Site;
  singles: number;
}

/** The exact odds, or nothing if the budget or the memory is too small. Throws `impossible-board` if no layout fits. */
export function exactOdds(site: Site, budget: Budget): SiteOdds | undefined {
  const { size, lines } = site;
  const buried = bonesLeft(site);
  if (buried < 0 || buried > countCells(site, UNDUG) || lines.some((length) => length > size)) {
    throw impossible(site);
  }
  if (!site.touching) return bySweep(site, budget);
  if (longLines(site).length <= MOST_SEARCHED_LINES) {
    return bySearch(site, budget);
  }
  return (
    withShare(budget, Math.min(budget.steps, QUICK_SEARCH_STEPS), (share) => bySearch(site, share)) ??
    bySweep(site, budget) ??
    bySearch(site, budget)
  );
}

function bySweep(site: Site, budget: Budget): SiteOdds | undefined {
  return oddsFrom(site, [{ counted: site, singles: 0 }], sweepLayouts, budget);
}

/**
 * Where lines may touch, a single, which is a line of one bone, fits on any cell that is left over. So only the singles
 * on found bones are searched for, and the loose ones that remain are a binomial coefficient.
 */
function bySearch(site: Site, budget: Budget): SiteOdds | undefined {
  const { size, cells, touching, announce } = site;
  const long = longLines(site);
  const singles = site.lines.length - long.length;
  const fewestOnFound = singles && Math.max(0, singles - bonesLeft(site));
  const mostOnFound = singles && !announce ? Math.min(singles, countCells(site, BONE)) : 0;
  const portions: Portion[] = [];
  for (let onFound = fewestOnFound; onFound <= mostOnFound; onFound++) {
    const lines = long.concat(new Array<number>(onFound).fill(1));
    portions.push({ counted: { size, lines, cells, touching, announce }, singles: singles - onFound });
  }
  return oddsFrom(site, portions, countLayouts, budget);
}

function longLines({ lines }: Site): number[] {
  return lines.filter((length) => length > 1);
}

/** Counts each portion of a site's layouts, and adds them up. */
function oddsFrom(site: Site, portions: Portion[], counter: Counter, budget: Budget): SiteOdds | undefined {
  const { cells } = site;
  const emptyLeft = countCells(site, UNDUG) - bonesLeft(site);
  const chances = new Array<number>(cells.length).fill(0);
  // The undug cells that some layout may leave empty. Only the others get a chance of 1.
  const doubtful = new Array<boolean>(cells.length).fill(false);
  let layouts = 0;
  let loose: number[] | undefined;
  for (const { counted, singles } of portions) {
    const count = counter(counted, budget);
    if (!count) return undefined;
    if (count.layouts === 0) continue;
    if (!site.lines.includes(1)) loose = count.loose?.map((uses) => uses / count.layouts);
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
  if (layouts === 0) throw impossible(site);
  for (let cell = 0; cell < cells.length; cell++) {
    if (doubtful[cell]) chances[cell] = Math.min(chances[cell] / layouts, ALMOST);
    else chances[cell] = cells[cell] === EMPTY ? 0 : 1;
  }
  return { layouts, chances, loose };
}

/** Whether it is proven that every counted layout covers a cell. */
function isAlwaysCovered(site: Site, count: Count, cell: Cell, counter: Counter, budget: Budget): boolean {
  const { layouts, withBone } = count;
  if (layouts < UNROUNDED) return withBone[cell] === layouts;
  if (withBone[cell] < layouts * (1 - 1e-9) || budget.steps === 0) return false;
  // Rounded counts prove nothing by being equal, but a count of 0 is never rounded.
  return counter({ ...site, cells: site.cells.with(cell, EMPTY) }, budget)?.layouts === 0;
}

/** The ways to choose `some` of `all`, rounded once. */
function choose(all: number, some: number): number {
  if (some === 0) return 1;
  let ways = 1n;
  for (let chosen = 1; chosen <= some; chosen++) ways = (ways * BigInt(all - some + chosen)) / BigInt(chosen);
  return Number(ways);
}
