import { expect, test } from "vitest";
import { batchMeans } from "../../../src/solver/estimate/batch-means.ts";
import { Chain } from "../../../src/solver/estimate/chain.ts";
import { FastGenerator } from "../../../src/solver/estimate/fast-generator.ts";
import { findFirstLayout } from "../../../src/solver/estimate/first-layout.ts";
import { constraintsOf, UNDUG } from "../../../src/solver/model/constraints.ts";
import { indexPlacements, paddedCellOf } from "../../../src/solver/model/placement-index.ts";
import { enumerate } from "../enumerate.ts";
import { RULES, smallViews } from "../small-views.ts";

test.each(RULES)("with %j, chains visit every layout alike", (rules) => {
  const offs = [];
  let beyond = 0;
  for (const view of smallViews(rules, 30)) {
    const { layouts, withBone } = enumerate(view);
    if (layouts === 0 || view.status === "won") continue;
    const constraints = constraintsOf(view);
    if (constraints.lines.length === 0) continue;
    const [placementIndex, generator] = [indexPlacements(constraints), new FastGenerator()];
    const chains = Array.from({ length: 8 }, () => new Chain(placementIndex, generator));
    for (const chain of chains) {
      expect(findFirstLayout(chain.state, generator, { steps: 1e8 })).toBe(true);
      chain.run(100);
      chain.resetCounts();
      chain.run(1000);
    }
    const { frequencies, error } = batchMeans(chains, placementIndex.hitAt.length);
    const gaps = constraints.cells.map((state, cell) =>
      state === UNDUG
        ? Math.abs(frequencies[paddedCellOf(constraints.size, cell)] - withBone[cell] / layouts)
        : 0,
    );
    offs.push(Math.max(...gaps));
    if (Math.max(...gaps) > error) beyond++;
  }
  // On the tightest yards a chain cannot get from every layout to every other, and the error must own up to that.
  expect(offs.toSorted((a, b) => a - b).at(-3)).toBeLessThan(0.04);
  expect(beyond).toBeLessThanOrEqual(1);
});
