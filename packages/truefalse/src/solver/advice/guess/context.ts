import { type Budget, withShare } from "@digfield/common";
import type { Assessment } from "../../estimate/assess.ts";
import type { Workspace } from "../../exact/workspace.ts";
import { type GuessPosition, guessPositionOf } from "./position.ts";
import { type Regions, regionsOf } from "./regions.ts";
import { unavoidableRisks } from "./unavoidable-risk.ts";

/** Everything that is computed about a position before its candidate guesses are compared. */
export interface GuessContext extends GuessPosition {
  /** By cell index: the part of the cell's risk that no order of play can avoid. */
  unavoidable: Float64Array;
  /** This is `undefined` if the position is too expensive to count repeatedly. */
  regions: Regions | undefined;
}

/** The budget for building a context, and the number of counts that it must cover to be worth starting. */
const STEPS = 4_000_000;
const MIN_COUNTS = 10;

/** Builds the context of a position with no safe cell. It charges the budget, but runs even if that is spent. */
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
