import { DigfieldError, type Position, Random, type Seed } from "@digfield/grid";
import { checkOptions, checkWhole, POSITION_STEPS } from "@digfield/grid/internal";
import { checkArguments } from "../../arguments.ts";
import { burialOf } from "../../burial.ts";
import type { Strip } from "../../layout.ts";
import { saveOf } from "../../save.ts";
import type { PlotView, YardView } from "../../view.ts";
import { Yard } from "../../yard.ts";
import { cellAt, impossible, type Site, siteOf } from "../model/site.ts";
import { oddsOf } from "../odds/odds.ts";
import { fittingLayout } from "./fitting.ts";
import { looseLayouts } from "./loose.ts";

const MAX_COUNT = 100_000;

/**
 * How many yards {@link sample} draws, and from what seed.
 * @category Solver
 */
export interface YardSampleOptions {
  /** The number of yards, from 1 to 100,000. The default is 1. */
  count?: number;
  /** The same seed and view give the same yards. The default is a new random seed. */
  seed?: Seed;
}

/**
 * Draws playable yards that show a view, with its rules and sunk lines. Every layout that fits the view is equally
 * likely in each. Throws `impossible-board` on finding that none fits, and `limit-exceeded` if the yard is too
 * crowded for an even draw.
 *
 * @example
 * ```ts
 * import { parseView } from "@digfield/bonedig";
 * import { sample } from "@digfield/bonedig/solver";
 *
 * const [yard] = sample(parseView("lines: 3 2 2\nX..\n...\n..."));
 * console.log(yard.view().bonesLeft); // 6
 * ```
 * @category Solver
 */
export function sample(view: YardView, options: YardSampleOptions = {}): Yard[] {
  checkArguments("sample", arguments, 2);
  const site = siteOf(view);
  checkOptions(options, ["count", "seed"]);
  const { count = 1 } = options;
  checkWhole("count", count, 1, MAX_COUNT);
  const random = new Random(options.seed);
  const loose = looseLayouts(site) ?? giveUp(site);
  if (loose.weight === 0) throw impossible(site);
  const { size, touching, announce } = site;
  const sunk = (view.sunk ?? []).map(
    (line): Strip => ({ start: cellAt(site, line), step: line.down ? size : 1, length: line.length }),
  );
  // The last bone ends a game, so the bones are dug last.
  const digs = [...plotsOf(view, "empty"), ...plotsOf(view, "bone")];
  return Array.from({ length: count }, () => {
    const strips = [...sunk, ...(fittingLayout(loose, size, random) ?? giveUp(site))];
    const lines = view.lines.flatMap((length) => {
      const index = strips.findIndex((strip) => strip.length === length);
      return strips.splice(index, 1);
    });
    return Yard.load(saveOf(burialOf({ size, lines }, { touching, announce }, undefined), digs));
  });
}

function plotsOf({ cells }: YardView, wanted: PlotView): Position[] {
  return cells.flatMap((plots, row) =>
    plots.flatMap((plot, column) => (plot === wanted ? [{ row, column }] : [])),
  );
}

function giveUp(site: Site): never {
  // The odds throw the better error, if they can prove that nothing fits.
  oddsOf(site, { steps: POSITION_STEPS });
  throw new DigfieldError("limit-exceeded", "This yard is too crowded for its layouts to be sampled evenly.");
}
