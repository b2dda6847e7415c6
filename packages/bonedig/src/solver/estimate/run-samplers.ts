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

/** The error that sampling goes on for, while its patience lasts. */
const TARGET_ERROR = 0.016;
const BATCHES = 32;
const CHAINS = 16;
/** The most lines for which draws are tried. */
const MAX_IMPORTANCE_LINES = 20;
const MAX_IMPORTANCE_HITS = 30;
/** A batch of draws that is worth fewer layouts than this is too lopsided to trust. */
const MIN_EFFECTIVE_SAMPLES = 10;
/** The part of the steps that goes on letting the chains forget how they started. */
const BURN_IN = 1 / 4;
/** The least that the search for a first layout may take, for each line. */
const START_STEPS = 40_000;

/** A poll, and whether a layout that fits was found. If none was, the shares are those of near misses. */
export interface SamplerResult extends BatchMeans {
  hasLayout: boolean;
}

/** Samples for all of a budget. While the error is too big it goes on, up to `patience` times as long. */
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
  // Where layouts are so hard to find, those that were found may be the easy ones, and the chains cannot tell.
  return { frequencies, error: started.length < CHAINS / 2 ? 1 : error, hasLayout: true };
}

/** Batches of draws that have begun well, or nothing if the site does not suit them. */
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

/** Spends what is left of a budget that began with `steps`, and then as much of an overdraft as the error calls for. */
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

/** Gives each sampler the same number of rounds. To stop each by its own steps would favour the dear layouts. */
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
