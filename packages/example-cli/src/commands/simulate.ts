import { setImmediate } from "node:timers/promises";
import type { ConsoleIO } from "@digfield/console-io";
import {
  formatResults,
  Match,
  type MatchOptions,
  playShare,
  type Score,
  type Share,
  simulate as selfPlay,
} from "@digfield/play";
import { progressBar } from "../draw/boards.ts";
import { jsonLine } from "../json-line.ts";
import { asUsageErrors, OK } from "../status.ts";
import { Thread } from "./threads.ts";

export interface SimulateFlags {
  games: number;
  /** The maximum number of threads. The default is one per core. */
  threads?: number;
  json?: boolean;
}

/** `digfield simulate`: lets the solver play on every core, and reports its results. */
export async function simulate(
  options: MatchOptions,
  { games, threads, json }: SimulateFlags,
  io: ConsoleIO,
): Promise<number> {
  asUsageErrors(() => Match.create(options));
  const workers = Thread.createPool(threads && Math.min(threads, games));
  // The main thread plays too. It yields first, so that it receives the workers' messages.
  const playOnMainThread = (share: Share): Promise<Score> => setImmediate().then(() => playShare(share));
  try {
    io.showProgress(progressBar(0, games));
    const results = await selfPlay(options, games, {
      players: [playOnMainThread, ...workers.map((thread) => (share: Share) => thread.play(share))],
      onProgress: (finished) => io.showProgress(progressBar(finished, games)),
    }).finally(() => io.showProgress(""));
    io.print(json ? jsonLine(results) : formatResults(results));
    return OK;
  } finally {
    await Promise.all(workers.map((thread) => thread.stop()));
  }
}
