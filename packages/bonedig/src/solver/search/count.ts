import type { Budget } from "@digfield/common";
import type { Count } from "../model/count.ts";
import { kindsOf } from "../model/kind.ts";
import type { Site } from "../model/site.ts";
import { Search } from "./search.ts";
import { withWorkspace } from "./workspace.ts";

/**
 * Counts the layouts whose lines of one bone all lie on found bones, or gives up when the budget runs out. The site's
 * lines must be free to touch.
 */
export function countLayouts(site: Site, budget: Budget): Count | undefined {
  const kinds = kindsOf(site.lines);
  return withWorkspace({ size: site.size, kinds: kinds.length }, (workspace) => {
    const search = new Search(site, kinds, budget.steps, workspace);
    const layouts = search.run();
    budget.steps = Math.max(0, search.steps);
    const { ledger, stopped } = search;
    return stopped ? undefined : { layouts, withBone: ledger.withBone(), loose: ledger.loose() };
  });
}
