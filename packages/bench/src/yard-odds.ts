import { Yard } from "@digfield/bonedig";
import { analyze } from "@digfield/bonedig/solver";
import { figure, forAll, formatMs, race, table, timed } from "./measure.ts";
import { overSeeds, playYard } from "./play.ts";
import { enumerate } from "./yard-enumeration.ts";

/** Plain enumeration is timed on every so many positions of each game's list. It is prime, so no move number is favoured. */
const STRIDE = 13;

/** Times `analyze` on all positions of 100 games that the solver played, compared with plain enumeration. */
export function yardOdds(): void {
  const views = overSeeds(100, (seed) => playYard(Yard.create({ seed })).views).flat();
  const sample = views.filter((_, index) => index % STRIDE === 0);

  const [all, sampled] = race([forAll(views, analyze), forAll(sample, analyze)]);
  const plain = timed(() => {
    for (const view of sample) {
      if (enumerate(view).layouts !== analyze(view).layouts) throw new Error("The two counts differ.");
    }
  });
  table(
    "BoneDig's odds, mean of a position",
    ["positions", "analyze", "plain enumeration", "ratio"],
    [
      [`all ${views.length}`, formatMs(all / views.length), "", ""],
      [
        `a sample of ${sample.length}`,
        formatMs(sampled / sample.length),
        formatMs(plain / sample.length),
        figure(plain / sampled),
      ],
    ],
  );
}
