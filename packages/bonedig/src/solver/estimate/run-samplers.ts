import { type Budget, withShare } from "@digfield/common";
import type { Constraints } from "../model/constraints.ts";
import { coverTable } from "../model/covers.ts";
import type { PlacementIndex } from "../model/placement-index.ts";
import { type BatchMeans, batchMeans, type Sampler } from "./batch-means.ts";
import { Bitboard, MAX_WIDTH } from "./bitboard.ts";
import { Chain } from "./chain.ts";
import { FastGenerator } from "./fast-generator.ts";
import { findFirstLayout } from "./first-layout.ts";
import { ImportanceSampler } from "./importance-sampler.ts";

/** Sampling continues past its budget, as far as allowed, until the error is this small. */
const TARGET_ERROR = 0.016;
const BATCHES = 32;
const CHAINS = 16;
/** The most lines, and the most hits, for which importance sampling is tried. */
const MAX_IMPORTANCE_LINES = 20;
const MAX_IMPORTANCE_HITS = 30;
/** A batch with a smaller effective sample size than this is too skewed to trust. */
const MIN_EFFECTIVE_SAMPLES = 10;
/** The fraction of the steps spent on the chains' burn-in. */
const BURN_IN = 1 / 4;
/** The minimum budget, per line, for finding a chain's first layout. */
const START_STEPS = 40_000;

/** The estimate, and whether a layout that fits was found. If not, the frequencies come from partial layouts. */
export interface SamplerResult extends BatchMeans {
  hasLayout: boolean;
}

/** Samples until the budget is spent. While the error is too large, it goes on for up to `maxOverrun` times as long. */
export function runSamplers(
  constraints: Constraints,
  placementIndex: PlacementIndex,
  budget: Budget,
  maxOverrun: number,
): SamplerResult {
  const { steps } = budget;
  const cellCount = placementIndex.hitAt.length;
  const extraSteps = (maxOverrun - 1) * steps;
  const batches = withShare(budget, steps + extraSteps / 2, (share) =>
    startImportanceSampling(constraints, placementIndex, share, steps),
  );
  if (batches) return { ...refine(batches, cellCount, budget, steps, extraSteps), hasLayout: true };

  const generator = new FastGenerator();
  const chains = Array.from({ length: CHAINS }, () => new Chain(placementIndex, generator));
  const startSteps = Math.max(START_STEPS * placementIndex.lines.length, (2 * steps) / CHAINS);
  const started = chains.filter(({ state }) =>
    withShare(budget, startSteps, (share) => findFirstLayout(state, generator, share)),
  );
  if (started.length === 0) {
    for (const chain of chains) chain.countRound();
    return { ...batchMeans(chains, cellCount), error: 1, hasLayout: false };
  }
  runFor(started, budget, steps * BURN_IN);
  for (const chain of started) chain.resetCounts();
  const { frequencies, error } = refine(started, cellCount, budget, steps, Math.min(extraSteps, 2 * steps));
  // If layouts are this hard to find, those found may be only the easy ones, which the chains cannot detect.
  return { frequencies, error: started.length < CHAINS / 2 ? 1 : error, hasLayout: true };
}

/** Returns batches with enough effective samples, or undefined if importance sampling does not suit the position. */
function startImportanceSampling(
  constraints: Constraints,
  placementIndex: PlacementIndex,
  budget: Budget,
  steps: number,
): ImportanceSampler[] | undefined {
  const { width, found, lines } = placementIndex;
  if (width > MAX_WIDTH || found.length > MAX_IMPORTANCE_HITS || lines.length > MAX_IMPORTANCE_LINES)
    return undefined;
  const root = coverTable(placementIndex, budget);
  if (!root || root.weight === 0) return undefined;
  const context = {
    placementIndex,
    root,
    bitboard: new Bitboard(constraints),
    generator: new FastGenerator(),
  };
  const batches = Array.from({ length: BATCHES }, () => new ImportanceSampler(context));
  for (let tries = 0; tries < 8 && budget.steps > 0; tries++) {
    runFor(batches, budget, steps / 4);
    if (batches.every(({ effectiveSize }) => effectiveSize >= MIN_EFFECTIVE_SAMPLES)) return batches;
  }
  return undefined;
}

/** Spends the rest of a budget that began with `steps`, and then as many of the extra steps as the error requires. */
function refine(
  samplers: Sampler[],
  cellCount: number,
  budget: Budget,
  steps: number,
  extraSteps: number,
): BatchMeans {
  runFor(samplers, budget, Math.max(budget.steps, steps / 4));
  let result = batchMeans(samplers, cellCount);
  while (result.error > TARGET_ERROR && budget.steps > -extraSteps) {
    runFor(samplers, budget, (steps - budget.steps) / 5);
    result = batchMeans(samplers, cellCount);
  }
  return result;
}

/** Runs each sampler for the same number of rounds. Stopping each by its own steps would favour costly layouts. */
function runFor(samplers: Sampler[], budget: Budget, steps: number): void {
  let spent = 0;
  for (
    let done = 0, rounds = 1;
    rounds > 0;
    rounds = Math.min(8 * done, Math.floor((steps / spent - 1) * done))
  ) {
    for (const sampler of samplers) spent += sampler.run(rounds) + rounds;
    done += rounds;
  }
  budget.steps -= spent;
}
