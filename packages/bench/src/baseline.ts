// Times this checkout against another, to show what a change cost. Both are loaded into one process and are given
// the same positions. They alternate, and CPU time counts, so that a busy machine slows both alike.
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type Build, rowsFor } from "./baseline-work.ts";
import { chosen, cpuTime, figure, median, quantile, sink, table } from "./measure.ts";

type Calls = (() => unknown)[];

/** A pass over a row's calls is cut into this many turns a side. A busy spell outlasts a turn, and so slows both. */
const TURNS = 10;
/** A turn is repeated until it takes this long, so that reading the clock costs next to nothing. */
const TURN_MS = 1;
/** The least CPU time of a round, and of the warm-up in which both sides are compiled. */
const ROUND_MS = 60;
const WARM_UP_MS = 500;

/** Compares the engines and solvers with those of the built checkout that `BENCH_BASELINE` names. */
export async function baseline(rounds = 15): Promise<void> {
  const checkout = process.env.BENCH_BASELINE;
  if (!checkout)
    return console.log("\nbaseline is skipped: set BENCH_BASELINE to the path of a built checkout.");
  const ours = rowsFor(await load(join(process.argv[1], "../../../..")));
  const theirs = rowsFor(await load(checkout));
  table(
    "CPU time against the baseline: a ratio over 1 is slower",
    ["work", "µs a call", "the baseline's", "ratio", "middle half of the rounds"],
    chosen(ours).map(([name, calls]) => [name, ...compare([calls, theirs[name]], rounds)]),
  );
}

async function load(checkout: string): Promise<Build> {
  const built = (folder: string, entry = "index") =>
    import(pathToFileURL(resolve(checkout, "packages", folder, "dist", `${entry}.js`)).href);
  return {
    bonedig: await built("bonedig"),
    yardSolver: await built("bonedig", "solver"),
    yardBatch: await built("bonedig", "batch"),
    truefalse: await built("truefalse"),
    fieldSolver: await built("truefalse", "solver"),
    fieldBatch: await built("truefalse", "batch"),
    Match: (await built("play")).Match,
  };
}

function compare(sides: Calls[], rounds: number): string[] {
  const [passMs] = round(sides, WARM_UP_MS, 1);
  const repeats = Math.ceil((TURN_MS * TURNS) / passMs);
  const times = Array.from({ length: rounds }, () => round(sides, ROUND_MS, repeats));
  const ratios = times.map(([ours, theirs]) => ours / theirs);
  const [low, middle, high] = [0.25, 0.5, 0.75].map((share) => quantile(ratios, share).toFixed(2));
  const microseconds = sides.map(
    (calls, side) => (1000 * median(times.map((pair) => pair[side]))) / calls.length,
  );
  return [...microseconds.map(figure), middle, `${low} to ${high}`];
}

/** Returns the CPU milliseconds that each side takes for all its calls, averaged over as many passes as fill `leastMs`. */
function round(sides: Calls[], leastMs: number, repeats: number): number[] {
  const spent = [0, 0];
  let passes = 0;
  for (; spent[0] + spent[1] < leastMs; passes += repeats) {
    for (let turn = 0; turn < TURNS; turn++) {
      // Going second finds the caches warm, and a fixed order could fall in step with the garbage collector.
      for (const side of Math.random() < 0.5 ? [0, 1] : [1, 0]) {
        const cut = (index: number): number => Math.floor((index * sides[side].length) / TURNS);
        const calls = sides[side].slice(cut(turn), cut(turn + 1));
        spent[side] += cpuTime(() => {
          for (let run = 0; run < repeats; run++) for (const call of calls) sink.last = call();
        });
      }
    }
  }
  return spent.map((ms) => ms / passes);
}
