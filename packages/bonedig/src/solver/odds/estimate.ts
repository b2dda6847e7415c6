// Turns a sample into chances. That no sampled layout had a bone in a cell proves nothing, so a 0 or a 1 comes only from
// the atlas, and every other chance is kept off both.

import type { Budget } from "@digfield/common";
import { Random } from "@digfield/grid";
import { pack } from "../../pack.ts";
import { bonesLeft, type Cell, impossible, type Site, UNDUG } from "../model/site.ts";
import type { SiteOdds } from "../model/site-odds.ts";
import { type Atlas, atlasOf, firstOf, type Square, squareOf, stepOf } from "../sample/atlas.ts";
import { sample } from "../sample/sample.ts";

/** How near an unproven chance may come to 0 or 1. */
const DOUBT = 1e-6;
/** The steps that one kind of line spends on one cell, in making the atlas and in reading the chains. */
const CELL_STEPS = 400;

/**
 * Estimates the odds, and overdraws the budget up to `patience` times if that brings the error down. Throws
 * `impossible-board` where a line or a found bone plainly has no place, or the lines fit no yard of this size.
 */
export function estimateOdds(site: Site, budget: Budget, patience = 1): SiteOdds {
  const { size, cells, lines } = site;
  const buried = bonesLeft(site);
  const chances = new Array<number>(cells.length).fill(0);
  if (buried < 0 || lines.some((length) => length > size)) throw impossible(site);
  if (lines.length === 0) return { layouts: 1, chances };

  const atlas = atlasOf(site);
  const open = [...cells.keys()].filter(
    (cell) => cells[cell] === UNDUG && atlas.reached[squareOf(size, cell)],
  );
  const hasNoRoom = atlas.lines.some(({ hasRoom }) => !hasRoom);
  if (hasNoRoom || buried > open.length || atlas.found.some((bone) => !atlas.reached[bone]))
    throw impossible(site);

  const { shares, error, hasLayout } = sample(site, atlas, budget, patience);
  budget.steps -= CELL_STEPS * cells.length * (new Set(lines).size + 4);
  if (!hasLayout && cannotFit(site)) throw impossible(site);

  // "Every layout has a bone here" is said only when there is a layout.
  const forced = hasLayout ? forcedSquares(atlas) : new Set<Square>();
  const isSure = (cell: Cell): boolean =>
    forced.has(squareOf(size, cell)) || (hasLayout && buried === open.length);
  const unsure = open.filter((cell) => !isSure(cell));
  for (const cell of open) chances[cell] = isSure(cell) ? 1 : shares[squareOf(size, cell)];
  const moved = spread(chances, unsure, buried - (open.length - unsure.length));
  return { layouts: null, chances, error: Math.min(1, error + moved) };
}

/** Whether it is proven that the lines would not fit even if nothing were dug. */
function cannotFit({ size, lines, touching }: Site): boolean {
  const longestFirst = lines.toSorted((a, b) => b - a);
  return pack(size, longestFirst, new Random(0), touching ? 0 : 1) === "cannot-fit";
}

/** The squares that lie under every berth through some found bone. */
function forcedSquares(atlas: Atlas): Set<Square> {
  const forced = new Set<Square>();
  const kinds = [...new Set(atlas.lines)];
  for (const find of atlas.found.keys()) {
    let common: Square[] | undefined;
    for (const { length, through } of kinds) {
      if (common?.length === 1) break;
      for (const berth of through(find)) {
        const [first, step] = [firstOf(berth), stepOf(atlas, berth)];
        common ??= Array.from({ length }, (_, bone) => first + bone * step);
        if (common.length === 1) break;
        common = common.filter(
          (square) => square >= first && square < first + length * step && (square - first) % step === 0,
        );
      }
    }
    for (const square of common ?? []) forced.add(square);
  }
  return forced;
}

/** Keeps some cells' chances off 0 and 1, and makes them add up to `bones`. Returns the furthest that one moved. */
function spread(chances: number[], cells: Cell[], bones: number): number {
  const doubted = cells.map((cell) => Math.max(DOUBT, Math.min(1 - DOUBT, chances[cell])));
  const sum = doubted.reduce((total, chance) => total + chance, 0);
  // Too much is taken from each in proportion to its chance, and too little is made up in proportion to its lack. With
  // no bones to share, the 0s that this gives are proven.
  const raise = (bones - sum) / (cells.length - sum);
  let moved = 0;
  for (const [index, chance] of doubted.entries()) {
    const fitted =
      sum > bones ? (chance * bones) / sum : Math.min(1 - DOUBT / 2, chance + (1 - chance) * raise);
    moved = Math.max(moved, Math.abs(fitted - chances[cells[index]]));
    chances[cells[index]] = fitted;
  }
  return moved;
}
