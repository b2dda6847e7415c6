import { execFileSync } from "node:child_process";
import { dirname, join } from "node:path";
import { DigfieldError } from "@digfield/grid";
import { Bench } from "tinybench";

/** Keeps results alive, so that the compiler cannot drop the work that made them. */
export const sink: { last: unknown } = { last: undefined };

const ROUNDS = 5;

/**
 * Returns the milliseconds that each piece of work takes. The pieces alternate over several rounds and the median
 * round counts, so that a busy moment does not fall on one side of a ratio.
 */
export function race(work: (() => unknown)[], { batch = 1, time = 200 } = {}): number[] {
  const rounds = work.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    const bench = new Bench({ time, iterations: 2, warmup: round === 0, warmupIterations: 2, throws: true });
    for (const [index, piece] of work.entries()) {
      const repeat = (): void => {
        for (let run = 0; run < batch; run++) sink.last = piece();
      };
      bench.add(String(index), repeat, { async: false });
    }
    for (const [index, { result }] of bench.runSync().entries()) {
      if (result.state !== "completed") throw new Error(`A benchmark did not complete: ${result.state}`);
      rounds[index].push(result.latency.mean / batch);
    }
  }
  return rounds.map(median);
}

/** Returns the CPU time that this process has used so far, in milliseconds. */
export function cpuNow(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Returns the milliseconds that one run of some work takes, by the wall clock unless another clock is passed. */
export function timed(work: () => unknown, now = (): number => performance.now()): number {
  const start = now();
  sink.last = work();
  return now() - start;
}

/** Returns the milliseconds of CPU time that one run of some work takes. */
export const cpuTime = (work: () => unknown): number => timed(work, cpuNow);

/** Returns one piece of work that does `work` on each of the items. */
export function forAll<T>(items: T[], work: (item: T) => unknown): () => void {
  return () => {
    for (const item of items) sink.last = work(item);
  };
}

/** Returns the slowest of some times. The slowest few are timed again, to tell slow work from a pause of the machine. */
export function slowest<T>(times: { input: T; ms: number }[], time: (input: T) => number): number {
  const suspects = times.toSorted((a, b) => b.ms - a.ms).slice(0, 10);
  return Math.max(...suspects.map(({ input, ms }) => Math.min(ms, time(input), time(input))));
}

/** The result of a job that ran in its own process, and what it cost. */
export interface Measured {
  result: unknown;
  ms: number;
  cpuMs: number;
  megabytes: number;
}

/** Runs a job of `isolated.ts` in a process of its own, whose peak memory is then the job's alone. */
export function runIsolated(job: string, nodeFlags: string[] = []): Measured {
  const program = join(dirname(process.argv[1]), "isolated.js");
  return JSON.parse(execFileSync(process.execPath, [...nodeFlags, program, job], { encoding: "utf8" }));
}

/** Runs some work, and returns "done" or the code of the `DigfieldError` that it threw. */
export function outcomeOf(work: () => unknown): string {
  try {
    work();
    return "done";
  } catch (error) {
    if (error instanceof DigfieldError) return error.code;
    throw error;
  }
}

/** Formats a number to three significant digits. */
export function figure(value: number): string {
  return Number(value.toPrecision(3)).toLocaleString("en", { maximumFractionDigits: 6 });
}

/** Formats a time in milliseconds. */
export const formatMs = (ms: number): string => `${figure(ms)} ms`;

/** Prints a Markdown table. */
export function table(title: string, head: string[], rows: string[][]): void {
  const lines = [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`\n## ${title}\n\n${lines.join("\n")}`);
}

export const sum = (samples: number[]): number => samples.reduce((total, sample) => total + sample, 0);
export const mean = (samples: number[]): number => sum(samples) / samples.length;
export const median = (samples: number[]): number => quantile(samples, 0.5);

/** Returns the sample that this share of the others lies below. */
export function quantile(samples: number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.round((samples.length - 1) * share)];
}

/** Formats the mean of some samples with its 95% confidence interval, as "42.5 ± 0.1". */
export function meanWithInterval(samples: number[], digits = 2): string {
  const centre = mean(samples);
  const variance = sum(samples.map((sample) => (sample - centre) ** 2)) / (samples.length - 1);
  return `${centre.toFixed(digits)} ± ${(1.96 * Math.sqrt(variance / samples.length)).toFixed(digits)}`;
}

/** Subtracts one strategy's results from another's, board by board. */
export function differences(results: number[], others: number[]): number[] {
  return results.map((result, seed) => result - others[seed]);
}

/** Returns the entries whose names contain `BENCH_ONLY`, or all of them if it is not set. */
export function chosen<Value>(all: Record<string, Value>): [string, Value][] {
  const entries = Object.entries(all).filter(([name]) => name.includes(process.env.BENCH_ONLY ?? ""));
  if (entries.length === 0)
    throw new Error(`BENCH_ONLY must be part of one of: ${Object.keys(all).join("; ")}.`);
  return entries;
}
