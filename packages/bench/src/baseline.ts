// Times this checkout against another, to show what a change cost. Each runs in its own process, because in a shared
// heap one side pays to collect the other's garbage. They alternate on the same positions, and CPU time counts, so that
// a busy machine slows both alike.
import { type ChildProcess, fork } from "node:child_process";
import { dirname, join } from "node:path";
import type { Turn } from "./baseline-side.ts";
import { chosen, figure, median, sum, table } from "./measure.ts";

/** A pass over a row's calls is cut into this many turns a side. A busy spell outlasts a turn, and so slows both. */
const TURNS = 10;
/** A turn is repeated until it takes this long, so that switching between the processes costs next to nothing. */
const TURN_MS = 1.5;
/** The passes over a row in one round. Only the later half counts, since V8 optimizes a solver's rarer paths late. */
const PASSES = 20;
const NODE_FLAGS = [
  // A background thread's work would fall outside the turns.
  "--single-threaded",
  // The rows keep their games, so V8 would sometimes decide that all games live long, which triples the cost of a load.
  "--no-allocation-site-pretenuring",
  // Otherwise the size depends on the rows that ran before, and so does the cost of collecting garbage.
  "--min-semi-space-size=4",
  "--max-semi-space-size=4",
];

/** Compares the engines and solvers with those of the built checkout that `BENCH_BASELINE` names. */
export async function baseline(rounds = 5): Promise<void> {
  const checkout = process.env.BENCH_BASELINE;
  if (!checkout)
    return console.log("\nbaseline is skipped: set BENCH_BASELINE to the path of a built checkout.");
  const results: Record<string, number[]>[] = [];
  while (results.length < rounds) results.push(await round([join(process.argv[1], "../../../.."), checkout]));
  table(
    "CPU time against the baseline: a ratio over 1 is slower",
    ["work", "µs a call", "the baseline's", "ratio", "range of the rounds"],
    Object.keys(results[0]).map((row) => [row, ...summary(results.map((times) => times[row]))]),
  );
}

function summary(times: number[][]): string[] {
  const ratios = times.map(([ours, theirs]) => ours / theirs);
  const range = [Math.min(...ratios), Math.max(...ratios)].map((ratio) => ratio.toFixed(2)).join(" to ");
  const microseconds = [0, 1].map((side) => 1000 * median(times.map((pair) => pair[side])));
  return [...microseconds.map(figure), median(ratios).toFixed(2), range];
}

/**
 * Returns each side's CPU milliseconds a call, by row. A round starts new processes, because V8 optimizes the same code
 * differently from one process to the next.
 */
async function round(checkouts: string[]): Promise<Record<string, number[]>> {
  const program = join(dirname(process.argv[1]), "baseline-side.js");
  const sides = checkouts.map((checkout) => fork(program, [checkout], { execArgv: NODE_FLAGS }));
  try {
    const [sizes] = await Promise.all(sides.map(replyOf<Record<string, number>>));
    const times: Record<string, number[]> = {};
    for (const [row, calls] of chosen(sizes)) times[row] = await timeRow(sides, row, calls);
    return times;
  } finally {
    for (const side of sides) side.kill();
  }
}

/** Returns each side's CPU milliseconds a call. Each turn counts at its median, which leaves out pauses to compile. */
async function timeRow(sides: ChildProcess[], row: string, calls: number): Promise<number[]> {
  const passes: number[][][] = [];
  for (let repeats = 1; passes.length < PASSES; ) {
    const times = await pass(sides, row, calls, repeats);
    passes.push(times);
    if (passes.length <= PASSES / 2) repeats = Math.ceil((TURN_MS * TURNS) / Math.max(...times.map(sum)));
  }
  const warm = passes.slice(PASSES / 2);
  return warm[0].map(
    (turns, side) => sum(turns.map((_, turn) => median(warm.map((times) => times[side][turn])))) / calls,
  );
}

/** Runs all of a row's calls on both sides. Returns the CPU milliseconds of one repeat, by side and then by turn. */
async function pass(sides: ChildProcess[], row: string, calls: number, repeats: number): Promise<number[][]> {
  const turns = Math.min(TURNS, calls);
  const cut = (turn: number): number => Math.floor((turn * calls) / turns);
  const times: number[][] = [[], []];
  for (let turn = 0; turn < turns; turn++) {
    // A fixed order could fall in step with the scheduler.
    for (const side of Math.random() < 0.5 ? [0, 1] : [1, 0]) {
      sides[side].send({ row, from: cut(turn), to: cut(turn + 1), repeats } satisfies Turn);
      times[side].push((await replyOf<number>(sides[side])) / repeats);
    }
  }
  return times;
}

/** Waits for a side's next message. Rejects if the side stops first, as it does when its checkout is not built. */
function replyOf<Reply>(side: ChildProcess): Promise<Reply> {
  return new Promise((resolve, reject) => {
    const fail = (): void =>
      reject(new Error(`The process for ${side.spawnargs.at(-1)} stopped. Is it built?`));
    side.once("exit", fail).once("message", (reply) => {
      side.off("exit", fail);
      resolve(reply as Reply);
    });
  });
}
