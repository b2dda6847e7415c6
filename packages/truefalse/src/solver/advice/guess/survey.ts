import { type Budget, withShare } from "@digfield/common";
import type { Assessment } from "../../estimate/assess.ts";
import type { Workspace } from "../../exact/workspace.ts";
import { type Outlook, outlookOf } from "./outlook.ts";
import { owedRisks } from "./owed.ts";
import { type Regions, regionsOf } from "./regions.ts";

/** All that is worked out about a position's guesses before any is tried. */
export interface Survey extends Outlook {
  /** By cell index: the part of the cell's risk that would have to be taken sooner or later. */
  owed: Float64Array;
  /** There are none where counting is too dear to do again and again. */
  regions: Regions | undefined;
}

/** The steps for a survey, and the fewest counts that they must pay for. */
const STEPS = 4_000_000;
const FEWEST_COUNTS = 10;

/** Surveys a position that has no safe cell. It charges the budget, but never stops for it. */
export function surveyOf(workspace: Workspace, assessment: Assessment, budget: Budget): Survey {
  const outlook = outlookOf(assessment);
  const isAffordable = assessment.logLayouts !== undefined && FEWEST_COUNTS * assessment.cost <= STEPS;
  return withShare(budget, isAffordable ? STEPS : 0, (share) => {
    const regions = isAffordable ? regionsOf(workspace, outlook, share) : undefined;
    const owed = owedRisks(workspace, outlook, share);
    for (const { cells } of regions?.sealed ?? []) {
      const lowest = Math.min(...cells.map((cell) => outlook.odds.falseFlag[cell]));
      for (const cell of cells) owed[cell] = Math.max(owed[cell], lowest);
    }
    return { ...outlook, owed, regions };
  });
}
