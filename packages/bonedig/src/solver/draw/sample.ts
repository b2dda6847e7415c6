import { checkOptions, checkWhole, POSITION_STEPS } from "@digfield/common";
import { DigfieldError, type Position, Random, type Seed } from "@digfield/grid";
import type { Strip } from "../../layout.ts";
import { nounsOf } from "../../nouns.ts";
import { saveOf } from "../../save.ts";
import type { PlotView, YardView } from "../../view.ts";
import { Yard } from "../../yard.ts";
import { cellAt, impossible, type Site, siteOf } from "../model/site.ts";
import { countedOdds, sampledOdds } from "../odds/odds.ts";
import { FittingLayouts } from "./fitting.ts";
import { looseLayouts } from "./loose.ts";

const MAX_COUNT = 100_000;
/** The bound on drawing, in cells that are looked at or claimed. */
const DRAW_STEPS = 250_000_000;
/**
 * The first so many yards share the bound, so a call whose draws are too dear is refused early. They show that a draw
 * is cheap, and each later yard has the bound to itself.
 */
const TRIAL_COUNT = 20;
/** The bound on the count that tries to prove a view impossible, before it is refused as too crowded. */
const PROOF_STEPS = POSITION_STEPS / 4;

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
 * crowded for so many uniform draws.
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
  const fitting = new FittingLayouts(loose, site, random);
  const budget = { steps: DRAW_STEPS };
  let first: Yard | undefined;
  return Array.from({ length: count }, (_, drawn) => {
    if (drawn >= TRIAL_COUNT) budget.steps = DRAW_STEPS;
    const strips = [...sunk, ...(fitting.draw(budget) ?? giveUp(site, drawn))];
    const lines = view.lines.map(
      (length) =>
        strips.splice(
          strips.findIndex((strip) => strip.length === length),
          1,
        )[0],
    );
    if (first) return Yard.withLayout(first, { size, lines });
    first = Yard.load(
      saveOf({ layout: { size, lines }, rules: { touching, announce }, seed: undefined }, digs),
    );
    return first;
  });
}

function plotsOf({ cells }: YardView, wanted: PlotView): Position[] {
  return cells.flatMap((plots, row) =>
    plots.flatMap((plot, column) => (plot === wanted ? [{ row, column }] : [])),
  );
}

/** Refuses a call after so many yards were drawn. */
function giveUp(site: Site, drawn = 0): never {
  const problem = `This ${nounsOf(site).board} is too crowded for`;
  if (drawn > 0)
    throw new DigfieldError(
      "limit-exceeded",
      `${problem} so many samples: the bound on work ran out after ${drawn}. Ask for fewer.`,
    );
  // The odds throw the better error, if they can prove that nothing fits.
  const budget = { steps: 0 };
  if (!countedOdds(site, PROOF_STEPS, budget)) sampledOdds(site, PROOF_STEPS / 100, budget);
  throw new DigfieldError("limit-exceeded", `${problem} its layouts to be sampled uniformly.`);
}
