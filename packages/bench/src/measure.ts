import { execFileSync } from "node:child_process";
import { dirname, join } from "node:path";
import { DigfieldError } from "@digfield/grid";
import { Bench } from "tinybench";

/** Keeps results alive, so that the compiler cannot drop the work that made them. */
export const sink: { last: unknown } = { last: undefined };

const ROUNDS = 5;

/**
 * The milliseconds that each piece of work takes. The pieces take turns over several rounds and the median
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
  return rounds.map((times) => times.toSorted((a, b) => a - b)[Math.floor(ROUNDS / 2)]);
}

/** The milliseconds that one run of some work takes. */
export function timed(work: () => unknown): number {
  const start = performance.now();
  sink.last = work();
  return performance.now() - start;
}

/** The milliseconds of CPU time that one run of some work takes. */
export async function cpuTime(work: () => unknown): Promise<number> {
  const start = process.cpuUsage();
  sink.last = await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** What a job gave and took. */
export interface Measured {
  result: unknown;
  ms: number;
  cpuMs: number;
  megabytes: number;
}

/** Runs a job of `apart.ts` in a process of its own, whose peak memory is then the job's alone. */
export function apart(job: string, nodeFlags: string[] = []): Measured {
  const program = join(dirname(process.argv[1]), "apart.js");
  return JSON.parse(execFileSync(process.execPath, [...nodeFlags, program, job], { encoding: "utf8" }));
}

/** "done", or the code of the error that refuses some work. */
export function answerOf(work: () => unknown): string {
  try {
    work();
    return "done";
  } catch (error) {
    if (error instanceof DigfieldError) return error.code;
    throw error;
  }
}

/** A number to three significant digits. */
export function figure(value: number): string {
  return Number(value.toPrecision(3)).toLocaleString("en", { maximumFractionDigits: 6 });
}

/** Prints a Markdown table. */
export function table(title: string, head: string[], rows: string[][]): void {
  const lines = [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`\n## ${title}\n\n${lines.join("\n")}`);
}

/** The mean of some samples with its 95% confidence interval, as "42.5 ± 0.1". */
export function meanWithInterval(samples: number[], digits = 2): string {
  const mean = samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
  const variance = samples.reduce((sum, sample) => sum + (sample - mean) ** 2, 0) / (samples.length - 1);
  return `${mean.toFixed(digits)} ± ${(1.96 * Math.sqrt(variance / samples.length)).toFixed(digits)}`;
}

/** One strategy's results less another's, board by board. */
export function differences(results: number[], others: number[]): number[] {
  return results.map((result, seed) => result - others[seed]);
}

/** The entries whose names hold `BENCH_ONLY`, which is all of them if that is not set. */
export function chosen<Value>(all: Record<string, Value>): [string, Value][] {
  const entries = Object.entries(all).filter(([name]) => name.includes(process.env.BENCH_ONLY ?? ""));
  if (entries.length === 0)
    throw new Error(`BENCH_ONLY must be part of one of: ${Object.keys(all).join("; ")}.`);
  return entries;
}
