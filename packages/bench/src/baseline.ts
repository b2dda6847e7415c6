// Times this checkout beside another, to show what a change cost. Both are loaded into one process and are given
// the same positions. They take turns, and CPU time counts, so that a busy machine falls on neither side.
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type Build, type Job, WORKS, type Work } from "./baseline-work.ts";
import { chosen, figure, sink, table } from "./measure.ts";

/** A round is cut into this many turns a side. A busy spell lasts longer than a turn, and so slows both. */
const TURNS = 50;
/** The least CPU time of a round, and of the warm-up in which both sides are compiled. */
const ROUND_MS = 60;
const WARM_MS = 500;

/** Compares the engines and solvers with those of the built checkout that `BENCH_BASELINE` names. */
export async function baseline(rounds = 15): Promise<void> {
  const checkout = process.env.BENCH_BASELINE;
  if (!checkout)
    return console.log("\nbaseline is skipped: set BENCH_BASELINE to the path of a built checkout.");
  const works = chosen(WORKS);
  const builds = [await load(join(process.argv[1], "../../../..")), await load(checkout)];
  const rows = works.map(([name, work]) => [name, ...compare(work, builds, rounds)]);
  table(
    "CPU time beside the baseline: a ratio over 1 is slower",
    ["work", "ms", "baseline's ms", "ratio", "middle half of the rounds"],
    rows,
  );
}

async function load(checkout: string): Promise<Build> {
  const [bonedig, yardSolver, truefalse, fieldSolver] = await Promise.all(
    [
      "bonedig/dist/index.js",
      "bonedig/dist/solver.js",
      "truefalse/dist/index.js",
      "truefalse/dist/solver.js",
    ].map((file) => import(pathToFileURL(resolve(checkout, "packages", file)).href)),
  );
  return { Yard: bonedig.Yard, yardSolver, Field: truefalse.Field, fieldSolver };
}

function compare(work: Work, builds: Build[], rounds: number): string[] {
  const sides = builds.map(work);
  round(sides, WARM_MS);
  const times = Array.from({ length: rounds }, () => round(sides, ROUND_MS));
  const ratios = times.map(([ours, theirs]) => ours / theirs);
  const [low, middle, high] = [0.25, 0.5, 0.75].map((share) => quantile(ratios, share).toFixed(2));
  const median = (side: number): string =>
    figure(
      quantile(
        times.map((pair) => pair[side]),
        0.5,
      ),
    );
  return [median(0), median(1), middle, `${low} to ${high}`];
}

/** The CPU milliseconds that each side takes for all its jobs, over as many passes as fill the time. */
function round(sides: Job[][], least: number): number[] {
  const spent = [0, 0];
  let passes = 0;
  for (; spent[0] + spent[1] < least; passes++) {
    for (let turn = 0; turn < TURNS; turn++) {
      // Going second finds the caches warm, and a fixed order could fall in step with the garbage collector.
      for (const side of Math.random() < 0.5 ? [0, 1] : [1, 0]) {
        const cut = (index: number): number => Math.floor((index * sides[side].length) / TURNS);
        spent[side] += cpuTime(sides[side].slice(cut(turn), cut(turn + 1)));
      }
    }
  }
  return spent.map((ms) => ms / passes);
}

function cpuTime(jobs: Job[]): number {
  if (jobs.length === 0) return 0;
  const start = process.cpuUsage();
  for (const job of jobs) sink.last = job();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

function quantile(samples: number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.round((samples.length - 1) * share)];
}
