import { Yard, type YardView } from "@digfield/bonedig";
import { analyze, hint } from "@digfield/bonedig/solver";
import { figure, race, table, timed } from "./measure.ts";
import { overSeeds, playYard } from "./play.ts";
import { enumerate } from "./yard-plain.ts";

/** Plain enumeration is timed on every so many positions of each game's list. It is prime, so no move number is favoured. */
const STRIDE = 13;

/** `analyze` over all positions of 100 games that the solver played, beside plain enumeration. */
export function yardOdds(): void {
  const views = overSeeds(
    100,
    (seed) => playYard(Yard.create({ seed }), (view) => hint(view)?.position).views,
  ).flat();
  const sample = views.filter((_, index) => index % STRIDE === 0);
  const each = (some: YardView[]) => (): void => {
    for (const view of some) analyze(view);
  };
  const [all, sampled] = race([each(views), each(sample)]);
  const plain = timed(() => {
    for (const view of sample) {
      if (enumerate(view).layouts !== analyze(view).layouts) throw new Error("The two counts differ.");
    }
  });
  table(
    "BoneDig's odds, mean of a position",
    ["positions", "analyze", "plain enumeration", "ratio"],
    [
      [`all ${views.length}`, `${figure(all / views.length)} ms`, "", ""],
      [
        `a sample of ${sample.length}`,
        `${figure(sampled / sample.length)} ms`,
        `${figure(plain / sample.length)} ms`,
        figure(plain / sampled),
      ],
    ],
  );
}
