import { DigfieldError, type Random } from "@digfield/grid";
import type { Layout, Setup } from "../../setup.ts";
import { dealBudget } from "./limits.ts";
import { withProver } from "./prover.ts";

/**
 * Rejection sampling: deals ordinary layouts until one can be won by logic alone, or throws `too-crowded`. It never
 * repairs a layout, so the result is uniform over all such layouts.
 */
export function dealUniform(setup: Setup, random: Random): Layout {
  const budget = dealBudget(setup);
  const found = withProver(setup, budget, (prover) => {
    let layout: Layout | undefined;
    while (budget.steps > 0) {
      layout = prover.draw(random, layout);
      prover.start(layout);
      if (prover.playOn("cases") === 0) return layout;
    }
    return undefined;
  });
  if (found) return found;
  const { falseFlags, trueFlags } = setup;
  const [asked, kind] =
    trueFlags > 0
      ? [`${falseFlags} false-flags and ${trueFlags} true-flags`, "flags"]
      : [`${falseFlags} mines`, "mines"];
  throw new DigfieldError(
    "too-crowded",
    `No board with ${asked} turned up that needs no guess. Use fewer ${kind}.`,
  );
}
