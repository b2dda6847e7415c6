import { type Budget, withShare } from "@digfield/common";
import type { Site } from "../model/site.ts";
import type { Atlas } from "./atlas.ts";
import { BitYard, MOST_WIDTH } from "./bit-yard.ts";
import { Chain } from "./chain.ts";
import { Covers, MOST_FINDS } from "./covers.ts";
import { Dice } from "./dice.ts";
import { Draws } from "./draws.ts";
import { type Poll, poll, type Sampler } from "./poll.ts";
import { start } from "./start.ts";

/** The error that sampling goes on for, while its patience lasts. */
const GOOD_ENOUGH = 0.016;
const BATCHES = 32;
const CHAINS = 16;
/** The most lines for which draws are tried. */
const MOST_DRAWN_LINES = 20;
/** A batch of draws that is worth fewer layouts than this is too lopsided to trust. */
const LEAST_WORTH = 10;
/** The part of the steps that goes on letting the chains forget how they started. */
const WARM_UP = 1 / 4;
/** The least that the search for a first layout may take, for each line. */
const START_STEPS = 40_000;

/** A poll, and whether a layout that fits was found. If none was, the shares are those of near misses. */
export interface Sample extends Poll {
  hasLayout: boolean;
}

/** Samples for all of a budget. While the error is too big it goes on, up to `patience` times as long. */
export function sample(site: Site, atlas: Atlas, budget: Budget, patience: number): Sample {
  const { steps } = budget;
  const squares = atlas.findAt.length;
  const overdraft = (patience - 1) * steps;
  const batches = withShare(budget, steps + overdraft / 2, (share) => startDraws(site, atlas, share, steps));
  if (batches) return { ...refine(batches, squares, budget, steps, overdraft), hasLayout: true };

  const dice = new Dice();
  const chains = Array.from({ length: CHAINS }, () => new Chain(atlas, dice));
  const startSteps = Math.max(START_STEPS * atlas.lines.length, (2 * steps) / CHAINS);
  const started = chains.filter(({ draft }) =>
    withShare(budget, startSteps, (share) => start(draft, dice, share)),
  );
  if (started.length === 0) {
    for (const chain of chains) chain.rest();
    return { ...poll(chains, squares), error: 1, hasLayout: false };
  }
  runFor(started, budget, steps * WARM_UP);
  for (const chain of started) chain.forget();
  const { shares, error } = refine(started, squares, budget, steps, Math.min(overdraft, 2 * steps));
  // Where layouts are so hard to find, those that were found may be the easy ones, and the chains cannot tell.
  return { shares, error: started.length < CHAINS / 2 ? 1 : error, hasLayout: true };
}

/** Batches of draws that have begun well, or nothing if the site does not suit them. */
function startDraws(site: Site, atlas: Atlas, budget: Budget, steps: number): Draws[] | undefined {
  const { width, found, lines } = atlas;
  if (width > MOST_WIDTH || found.length > MOST_FINDS || lines.length > MOST_DRAWN_LINES) return undefined;
  const covers = new Covers(atlas, budget);
  const root = covers.root();
  if (!root) return undefined;
  const table = { atlas, covers, root, yard: new BitYard(site), dice: new Dice() };
  const batches = Array.from({ length: BATCHES }, () => new Draws(table));
  for (let tries = 0; tries < 8 && budget.steps > 0; tries++) {
    runFor(batches, budget, steps / 4);
    if (batches.every(({ worth }) => worth >= LEAST_WORTH)) return batches;
  }
  return undefined;
}

/** Spends what is left of a budget that began with `steps`, and then as much of an overdraft as the error calls for. */
function refine(
  samplers: Sampler[],
  squares: number,
  budget: Budget,
  steps: number,
  overdraft: number,
): Poll {
  runFor(samplers, budget, Math.max(budget.steps, steps / 4));
  let result = poll(samplers, squares);
  while (result.error > GOOD_ENOUGH && budget.steps > -overdraft) {
    runFor(samplers, budget, (steps - budget.steps) / 5);
    result = poll(samplers, squares);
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
