import { FLEETS, Yard } from "@digfield/bonedig";
import * as yards from "@digfield/bonedig/solver";
import { analyze, sample } from "@digfield/truefalse/solver";
import { figure, forAll, formatMs, race, table } from "./measure.ts";
import { EXPERT, fromSafeCorner, overSeeds, playField } from "./play.ts";

const COUNT = 50;

/** Times `sample` on expert positions, compared with `analyze`, and on empty yards. */
export function sampling(): void {
  const views = overSeeds(10, (seed) => playField(fromSafeCorner(EXPERT, seed)).views)
    .flat()
    .filter((_, index) => index % 20 === 0);

  const [odds, first, more] = race([
    forAll(views, analyze),
    forAll(views, (view) => sample(view, { seed: 1 })),
    forAll(views, (view) => sample(view, { count: 1 + COUNT, seed: 1 })),
  ]).map((time) => time / views.length);
  const further = (more - first) / COUNT;
  table(
    `Expert samples, mean of ${views.length} positions`,
    ["analyze", "the first sample", "each further one", "ratio to analyze"],
    [[...[odds, first, further].map(formatMs), figure(further / odds)]],
  );
  const rows = Object.entries({ BoneDig: {}, ...FLEETS }).map(([name, options]) => {
    const view = Yard.create(options).view();
    const [time] = race([(): unknown => yards.sample(view, { count: COUNT, seed: 1 })]);
    return [name, formatMs(time / COUNT)];
  });
  table(`Samples of an empty yard, mean of ${COUNT}`, ["yard", "a sample"], rows);
}
