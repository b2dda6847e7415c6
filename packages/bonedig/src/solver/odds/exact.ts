// Turns counts into chances. A single, which is a line of one bone, fits on any cell that is left over. So
// only the singles on found bones are searched for, and the loose ones that remain are a binomial coefficient.
import type { Budget } from "@digfield/grid/internal";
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
import { type Count, countLayouts } from "../search/count.ts";

/** The greatest chance that is not a certainty. */
const ALMOST = 1 - 2 ** -53;
/** Counts below this were never rounded on the way. The formula adds up each layout up to four times. */
const UNROUNDED = 2 ** 51;

/** The exact odds, or nothing if the budget runs out. Throws `impossible-board` if no layout fits. */
export function exactOdds(site: Site, budget: Budget): SiteOdds | undefined {
  const { size, cells } = site;
  const long = site.lines.filter((length) => length > 1);
  const singles = site.lines.length - long.length;
  const buried = bonesLeft(site);
  const emptyLeft = countCells(site, UNDUG) - buried;
  if (buried < 0 || emptyLeft < 0 || long.some((length) => length > size)) throw impossible(site);

  const chances = new Array<number>(cells.length).fill(0);
  // The cells that some layout may leave empty. Only the others get a chance of 1.
  const doubtful = new Array<boolean>(cells.length).fill(false);
  let layouts = 0;
  const mostOnFound = singles && Math.min(singles, countCells(site, BONE));
  for (let onFound = Math.max(0, singles - buried); onFound <= mostOnFound; onFound++) {
    const searched = { ...site, lines: long.concat(new Array<number>(onFound).fill(1)) };
    const count = countLayouts(searched, budget);
    if (!count) return undefined;
    if (count.layouts === 0) continue;
    const loose = singles - onFound;
    const times = choose(emptyLeft + loose, loose);
    const looseChance = loose && loose / (emptyLeft + loose);
    layouts += times * count.layouts;
    for (let cell = 0; cell < cells.length; cell++) {
      if (cells[cell] !== UNDUG) continue;
      const covered = count.withBone[cell];
      chances[cell] += times * (covered + Math.max(0, count.layouts - covered) * looseChance);
      doubtful[cell] ||= emptyLeft > 0 && !isAlwaysCovered(searched, count, cell, budget);
    }
  }
  if (layouts === 0) throw impossible(site);
  for (let cell = 0; cell < cells.length; cell++) {
    chances[cell] = doubtful[cell] ? Math.min(chances[cell] / layouts, ALMOST) : 1;
  }
  return { layouts, chances };
}

/** Whether it is proven that every counted layout covers a cell. */
function isAlwaysCovered(site: Site, { layouts, withBone }: Count, cell: Cell, budget: Budget): boolean {
  if (layouts < UNROUNDED) return withBone[cell] === layouts;
  if (withBone[cell] < layouts * (1 - 1e-9) || budget.steps === 0) return false;
  // Rounded counts prove nothing by being equal, but a count of 0 is never rounded.
  return countLayouts({ ...site, cells: site.cells.with(cell, EMPTY) }, budget)?.layouts === 0;
}

/** The ways to choose `some` of `all`, rounded once. */
function choose(all: number, some: number): number {
  if (some === 0) return 1;
  let ways = 1n;
  for (let chosen = 1; chosen <= some; chosen++) ways = (ways * BigInt(all - some + chosen)) / BigInt(chosen);
  return Number(ways);
}
