import type { Budget } from "@digfield/common";
import type { Constraints } from "../../model/constraints.ts";
import { kindsOf } from "../../model/kind.ts";
import type { Count } from "../../model/odds.ts";
import { Search } from "./search.ts";
import { withWorkspace } from "./workspace.ts";

/**
 * Counts the layouts in which every line of one bone lies on a found bone. Returns undefined if the budget runs out.
 * The rules must allow lines to touch.
 */
export function countBySearch(constraints: Constraints, budget: Budget): Count | undefined {
  const kinds = kindsOf(constraints.lines);
  return withWorkspace({ size: constraints.size, kinds: kinds.length }, (workspace) => {
    const search = new Search(constraints, kinds, budget.steps, workspace);
    const layouts = search.run();
    budget.steps = Math.max(0, search.steps);
    const { counts, stopped } = search;
    return stopped ? undefined : { layouts, withBone: counts.withBone(), unhit: counts.unhit() };
  });
}
