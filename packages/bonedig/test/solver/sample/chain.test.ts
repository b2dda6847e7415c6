import { expect, test } from "vitest";
import { siteOf, UNDUG } from "../../../src/solver/model/site.ts";
import { atlasOf, squareOf } from "../../../src/solver/sample/atlas.ts";
import { Chain } from "../../../src/solver/sample/chain.ts";
import { Dice } from "../../../src/solver/sample/dice.ts";
import { poll } from "../../../src/solver/sample/poll.ts";
import { start } from "../../../src/solver/sample/start.ts";
import { enumerate } from "../enumerate.ts";
import { RULES, smallViews } from "../small-views.ts";

test.each(RULES)("with %j, chains visit every layout alike", (rules) => {
  const offs = [];
  let beyond = 0;
  for (const view of smallViews(rules, 30)) {
    const { layouts, withBone } = enumerate(view);
    if (layouts === 0 || view.status === "won") continue;
    const site = siteOf(view);
    if (site.lines.length === 0) continue;
    const [atlas, dice] = [atlasOf(site), new Dice()];
    const chains = Array.from({ length: 8 }, () => new Chain(atlas, dice));
    for (const chain of chains) {
      expect(start(chain.draft, dice, { steps: 1e8 })).toBe(true);
      chain.run(100);
      chain.forget();
      chain.run(1000);
    }
    const { shares, error } = poll(chains, atlas.findAt.length);
    const gaps = site.cells.map((state, cell) =>
      state === UNDUG ? Math.abs(shares[squareOf(site.size, cell)] - withBone[cell] / layouts) : 0,
    );
    offs.push(Math.max(...gaps));
    if (Math.max(...gaps) > error) beyond++;
  }
  // On the tightest yards a chain cannot get from every layout to every other, and the error must own up to that.
  expect(offs.toSorted((a, b) => a - b).at(-3)).toBeLessThan(0.04);
  expect(beyond).toBeLessThanOrEqual(1);
});
