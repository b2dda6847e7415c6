import { checkOptions, checkWhole, POSITION_STEPS, positionsWhere } from "@digfield/common";
import { DigfieldError, Random, type Seed } from "@digfield/grid";
import { inOrderOf, placementOf } from "../layout.ts";
import { nounsOf } from "../nouns.ts";
import type { YardView } from "../view.ts";
import { Yard } from "../yard.ts";
import { type Constraints, constraintsOf } from "./model/constraints.ts";
import { coverTable } from "./model/covers.ts";
import { indexPlacements } from "./model/placement-index.ts";
import { countedOdds, estimatedOdds } from "./odds.ts";
import { FittingLayouts } from "./sample/fitting-layouts.ts";
import { impossibleBoard } from "./text/errors.ts";

const MAX_COUNT = 100_000;
/** The work limit for drawing, in cells that are checked or claimed. */
const DRAW_STEPS = 250_000_000;
/**
 * The first yards share the limit, so that a call with slow draws is refused early. They show that a draw is cheap, and
 * each later yard has the whole limit to itself.
 */
const TRIAL_COUNT = 20;
/** The work limit for trying to prove a view impossible, before it is refused as too crowded. */
const PROOF_STEPS = POSITION_STEPS / 4;

/**
 * The options of {@link sample}.
 * @category Solver
 */
export interface YardSampleOptions {
  /** The number of yards, from 1 to 100,000. The default is 1. */
  count?: number;
  /** The same seed and view always return the same yards. The default is a new random seed. */
  seed?: Seed;
}

/**
 * Returns uniform random samples of the layouts that fit a view, as playable games. Use them for rollouts or Monte
 * Carlo tree search (determinization). Each game shows the same view, with its rules and sunk lines, and can be saved.
 * Its `moves()` lead to the view, but are not the player's.
 *
 * The view is analyzed once per call, so ask for many samples at a time.
 *
 * Throws `impossible-board` if it finds that no layout fits, and `limit-exceeded` if the yard is too crowded for that
 * many uniform samples. It never falls back to biased samples.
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
  const constraints = constraintsOf(view);
  checkOptions(options, ["count", "seed"]);
  const { count = 1 } = options;
  checkWhole("count", count, 1, MAX_COUNT);
  const random = new Random(options.seed);
  const placementIndex = indexPlacements(constraints);
  const root = coverTable(placementIndex) ?? giveUp(constraints);
  if (root.weight === 0) throw impossibleBoard(constraints);
  const { size, touching, announce } = constraints;
  const sunk = (view.sunk ?? []).map((line) => placementOf(line, size));
  // The last bone ends a game, so the bones are dug last.
  const digs = ["empty", "bone"].flatMap((shown) => positionsWhere(view.cells, (cell) => cell === shown));
  const fitting = new FittingLayouts(placementIndex, root, touching, random);
  const budget = { steps: DRAW_STEPS };
  let first: Yard | undefined;
  return Array.from({ length: count }, (_, drawn) => {
    if (drawn >= TRIAL_COUNT) budget.steps = DRAW_STEPS;
    const placements = [...sunk, ...(fitting.draw(budget) ?? giveUp(constraints, drawn))];
    const layout = { size, lines: inOrderOf(view.lines, placements) };
    if (first) return Yard.withLayout(first, layout);
    first = Yard.replay({ layout, rules: { touching, announce }, seed: undefined }, digs);
    return first;
  });
}

/** Throws the error for a call that ran out of work after drawing this many yards. */
function giveUp(constraints: Constraints, drawn = 0): never {
  const problem = `This ${nounsOf(constraints).board} is too crowded for`;
  if (drawn > 0)
    throw new DigfieldError(
      "limit-exceeded",
      `${problem} so many samples: the bound on work ran out after ${drawn}. Ask for fewer.`,
    );
  // Computing the odds throws `impossible-board`, which is the better error, if it can prove that nothing fits.
  const budget = { steps: 0 };
  if (!countedOdds(constraints, PROOF_STEPS, budget)) estimatedOdds(constraints, PROOF_STEPS / 100, budget);
  throw new DigfieldError("limit-exceeded", `${problem} its layouts to be sampled uniformly.`);
}
