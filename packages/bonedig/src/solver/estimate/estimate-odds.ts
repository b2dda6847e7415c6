// Turns Monte Carlo frequencies into chances. That no sampled layout had a bone in a cell proves nothing, so a 0 or a 1
// comes only from the placement index, and every other chance is kept strictly between them.

import type { Budget } from "@digfield/common";
import { Random } from "@digfield/grid";
import { pack } from "../../deal/pack.ts";
import { bonesLeft, type CellIndex, type Constraints, UNDUG } from "../model/constraints.ts";
import type { Odds } from "../model/odds.ts";
import {
  firstOf,
  indexPlacements,
  type PaddedCell,
  type PlacementIndex,
  paddedCellOf,
  stepOf,
} from "../model/placement-index.ts";
import { impossibleBoard } from "../text/errors.ts";
import { runSamplers } from "./run-samplers.ts";

/** How near an unproven chance may come to 0 or 1. */
const MIN_CHANCE = 1e-6;
/** The steps that one kind of line spends on one cell, in building the index and in reading the chains. */
const CELL_STEPS = 400;

/**
 * Estimates the odds. It may use up to `maxOverrun` times the budget to bring the error down. Throws `impossible-board`
 * if a line has no placement, a hit cannot be covered, or the lines fit no yard of this size.
 */
export function estimateOdds(constraints: Constraints, budget: Budget, maxOverrun = 1): Odds {
  const { size, cells, lines } = constraints;
  const buried = bonesLeft(constraints);
  const chances = new Array<number>(cells.length).fill(0);
  if (buried < 0) throw impossibleBoard(constraints);
  if (lines.length === 0) return { layouts: 1, chances };

  const placementIndex = indexPlacements(constraints);
  const open = [...cells.keys()].filter(
    (cell) => cells[cell] === UNDUG && placementIndex.reached[paddedCellOf(size, cell)],
  );
  const hasNoRoom = placementIndex.lines.some(({ hasRoom }) => !hasRoom);
  if (hasNoRoom || buried > open.length || placementIndex.found.some((bone) => !placementIndex.reached[bone]))
    throw impossibleBoard(constraints);

  const { frequencies, error, hasLayout } = runSamplers(constraints, placementIndex, budget, maxOverrun);
  budget.steps -= CELL_STEPS * cells.length * (new Set(lines).size + 4);
  if (!hasLayout && cannotFit(constraints)) throw impossibleBoard(constraints);

  // A cell is called certain only if at least one layout is known to exist.
  const forced = hasLayout ? forcedCells(placementIndex) : new Set<PaddedCell>();
  const isSure = (cell: CellIndex): boolean =>
    forced.has(paddedCellOf(size, cell)) || (hasLayout && buried === open.length);
  const unsure = open.filter((cell) => !isSure(cell));
  for (const cell of open) chances[cell] = isSure(cell) ? 1 : frequencies[paddedCellOf(size, cell)];
  const moved = normalize(chances, unsure, buried - (open.length - unsure.length));
  return { layouts: null, chances, error: Math.min(1, error + moved) };
}

/** Whether it is proven that the lines would not fit even if nothing were dug. */
function cannotFit({ size, lines, touching }: Constraints): boolean {
  const longestFirst = lines.toSorted((a, b) => b - a);
  return pack(size, longestFirst, new Random(0), touching ? 0 : 1) === "cannot-fit";
}

/** Returns the cells that are covered by every placement through some hit. */
function forcedCells(placementIndex: PlacementIndex): Set<PaddedCell> {
  const forced = new Set<PaddedCell>();
  const kinds = [...new Set(placementIndex.lines)];
  for (const hit of placementIndex.found.keys()) {
    let common: PaddedCell[] | undefined;
    for (const { length, through } of kinds) {
      if (common?.length === 1) break;
      for (const placement of through(hit)) {
        const [first, step] = [firstOf(placement), stepOf(placementIndex, placement)];
        common ??= Array.from({ length }, (_, bone) => first + bone * step);
        if (common.length === 1) break;
        common = common.filter(
          (padded) => padded >= first && padded < first + length * step && (padded - first) % step === 0,
        );
      }
    }
    for (const padded of common ?? []) forced.add(padded);
  }
  return forced;
}

/** Keeps these cells' chances between 0 and 1, and scales them to sum to `bones`. Returns the largest change. */
function normalize(chances: number[], cells: CellIndex[], bones: number): number {
  const clamped = cells.map((cell) => Math.max(MIN_CHANCE, Math.min(1 - MIN_CHANCE, chances[cell])));
  const sum = clamped.reduce((total, chance) => total + chance, 0);
  // An excess is removed in proportion to each chance, and a shortfall is added in proportion to its complement. If no
  // bones are left for these cells, the resulting 0s are proven.
  const raise = (bones - sum) / (cells.length - sum);
  let moved = 0;
  for (const [index, chance] of clamped.entries()) {
    const fitted =
      sum > bones ? (chance * bones) / sum : Math.min(1 - MIN_CHANCE / 2, chance + (1 - chance) * raise);
    moved = Math.max(moved, Math.abs(fitted - chances[cells[index]]));
    chances[cells[index]] = fitted;
  }
  return moved;
}
