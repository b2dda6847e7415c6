import { FLEETS, Yard, type YardOptions, type YardView } from "@digfield/bonedig";
import { Batch } from "@digfield/bonedig/batch";
import { analyze, autoplay, review, sample } from "@digfield/bonedig/solver";
import { Random } from "@digfield/grid";
import { outcomeOf } from "./measure.ts";
import { overSeeds } from "./play.ts";

/** A yard after so many digs at random, or as many as it took to win. */
function dug(options: YardOptions, digs: number): Yard {
  const yard = Yard.create({ ...options, seed: 1 });
  const cells = new Random(1).shuffle(yard.solution().positions()).slice(0, digs);
  return cells.reduce((game, at) => game.dig(at).game, yard);
}

/** The view of a yard in which so many bones are found, and no cell is known to be empty. */
function withBones(options: YardOptions, bones: number): YardView {
  const yard = Yard.create({ ...options, seed: 1 });
  let found = 0;
  const cells = yard.solution().map((bone) => (bone && found++ < bones ? "bone" : "undug"));
  return { ...yard.view(), cells: cells.toArray() };
}

function reviewed(options: YardOptions, digs: number): boolean {
  return review(dug(options, digs)).moves.every(({ exact }) => exact);
}

const MIXED = { size: 100, lines: overSeeds(100, (index) => 2 + (index % 30)) };
const LONG = { size: 100, lines: overSeeds(100, (index) => Math.min(22 + index, 100)) };
const FIFTEEN = { size: 15, lines: overSeeds(15, (index) => 2 + (index % 4)), announce: true };
const CROWDED = { ...FLEETS.russian, size: 8 };

/** The heaviest calls on a yard. Each returns whether its answer was exact, or else how it ended. */
export const HEAVY_YARDS: Record<string, () => boolean | string> = {
  "yard odds, 100 lines on 100 by 100": () => analyze(dug(MIXED, 2500).view()).exact,
  "yard odds, 100 long lines over 6,700 found bones": () => analyze(withBones(LONG, 6700)).exact,
  "yard odds, 20 lines on 10 by 10": () =>
    analyze(dug({ lines: overSeeds(20, (index) => 1 + (index % 4)) }, 40).view()).exact,
  "yard review, the Russian fleet on 10 by 10": () => reviewed(FLEETS.russian, 100),
  "yard review, the Russian fleet on 15 by 15": () => reviewed({ ...FLEETS.russian, size: 15 }, 225),
  "yard review, 15 ships and 200 shots on 15 by 15": () => reviewed(FIFTEEN, 200),
  "yard review, 100 lines and every dig of 100 by 100": () => reviewed(MIXED, 10_000),
  "yard autoplay, 100 lines on 100 by 100": () => autoplay(dug(MIXED, 0)).status,
  "yard samples, 100,000 of 100 by 100": () =>
    outcomeOf(() => sample(dug({ size: 100 }, 0).view(), { count: 100_000, seed: 1 })),
  "yard samples, 1,000 of the Russian fleet on 8 by 8": () =>
    outcomeOf(() => sample(dug(CROWDED, 0).view(), { count: 1000, seed: 1 })),
  "yard batch, 1,024 of the Russian fleet on 8 by 8": () =>
    outcomeOf(() => new Batch({ ...CROWDED, games: 1024, seed: 1 })),
};
