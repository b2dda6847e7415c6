import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { Batch } from "@digfield/truefalse/batch";
import { GAMES, randomActions } from "./batch.ts";
import { BIN } from "./command.ts";
import { cpuTime, figure, median, table, timed } from "./measure.ts";

/** The first rounds warm up both sides, and the median ignores them. */
const ROUNDS = 80;
/** A round is short, so that both sides meet the same load. */
const STEPS = 250;

/** Times random steps from Python, alternately with the same steps of a `Batch` in this process. */
export async function python(): Promise<void> {
  const program = process.env.DIGFIELD_PYTHON;
  if (!program) return console.log("python is skipped: DIGFIELD_PYTHON names no Python with Gymnasium.");
  table(
    "Millions of steps a second from Python",
    ["board", "Python, in CPU time", "Batch", "share", "share by the wall clock"],
    [await compare(program, "beginner"), await compare(program, "expert")],
  );
}

async function compare(program: string, level: "beginner" | "expert"): Promise<string[]> {
  const pathOf = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
  const child = spawn(
    program,
    ["-B", pathOf("../python/steps.py"), level, String(GAMES), process.execPath, BIN],
    {
      env: { ...process.env, PYTHONPATH: pathOf("../../gym/src") },
      stdio: ["pipe", "pipe", "inherit"],
    },
  );
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
  const batch = new Batch({ level, games: GAMES, seed: 1 });
  const actions = randomActions(batch.rows * batch.columns);
  const rounds: number[][] = [];
  while (rounds.length < ROUNDS) {
    child.stdin.write(`${STEPS}\n`);
    const [cpu, wall]: number[] = JSON.parse((await answers.next()).value);
    const first = (rounds.length * STEPS) % actions.length;
    let ownCpu = 0;
    const ownWall = timed(() => {
      ownCpu = cpuTime(() => {
        for (const step of actions.slice(first, first + STEPS)) batch.step(step);
      });
    });
    rounds.push([
      (STEPS * GAMES) / (1000 * cpu),
      (STEPS * GAMES) / (1000 * ownCpu),
      ownCpu / cpu,
      ownWall / wall,
    ]);
  }
  child.stdin.end();
  const [ours, own, ...shares] = rounds[0].map((_, column) => median(rounds.map((round) => round[column])));
  return [level, figure(ours), figure(own), ...shares.map((share) => `${Math.round(100 * share)}%`)];
}
