import { type Budget, withShare } from "@digfield/common";
import type { Assessment } from "../../estimate/assess.ts";
import type { Workspace } from "../../exact/workspace.ts";
import { type GuessPosition, guessPositionOf } from "./position.ts";
import { type Regions, regionsOf } from "./regions.ts";
import { unavoidableRisks } from "./unavoidable-risk.ts";

/** All that is worked out about a position's guesses before any is tried. */
export interface GuessContext extends GuessPosition {
  /** By cell index: the part of the cell's risk that would have to be taken sooner or later. */
  unavoidable: Float64Array;
  /** There are none where counting is too dear to do again and again. */
  regions: Regions | undefined;
}

/** The steps for a survey, and the fewest counts that they must pay for. */
const STEPS = 4_000_000;
const MIN_COUNTS = 10;

/** Surveys a position that has no safe cell. It charges the budget, but never stops for it. */
export function guessContextOf(workspace: Workspace, assessment: Assessment, budget: Budget): GuessContext {
  const position = guessPositionOf(assessment);
  const isAffordable = assessment.logLayouts !== undefined && MIN_COUNTS * assessment.cost <= STEPS;
  return withShare(budget, isAffordable ? STEPS : 0, (share) => {
    const regions = isAffordable ? regionsOf(workspace, position, share) : undefined;
    const unavoidable = unavoidableRisks(workspace, position, share);
    for (const { cells } of regions?.isolated ?? []) {
      const lowest = Math.min(...cells.map((cell) => position.odds.falseFlag[cell]));
      for (const cell of cells) unavoidable[cell] = Math.max(unavoidable[cell], lowest);
    }
    return { ...position, unavoidable, regions };
  });
}
