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
import { fromFlags, OK } from "../status.ts";
import { Thread } from "./threads.ts";

export interface SimulateFlags {
  games: number;
  /** The most threads that play. The default is one for each core. */
  threads?: number;
  json?: boolean;
}

/** `digfield simulate`: lets the solver play on every core, and reports how it did. */
export async function simulate(
  options: MatchOptions,
  { games, threads, json }: SimulateFlags,
  io: ConsoleIO,
): Promise<number> {
  fromFlags(() => Match.create(options));
  const others = Thread.beside(threads && Math.min(threads, games));
  // This thread plays too, once it has heard from the others.
  const here = (share: Share): Promise<Score> => setImmediate().then(() => playShare(share));
  try {
    io.showProgress(progressBar(0, games));
    const results = await selfPlay(options, games, {
      players: [here, ...others.map((thread) => (share: Share) => thread.play(share))],
      onProgress: (finished) => io.showProgress(progressBar(finished, games)),
    }).finally(() => io.showProgress(""));
    io.print(json ? jsonLine(results) : formatResults(results));
    return OK;
  } finally {
    await Promise.all(others.map((thread) => thread.stop()));
  }
}
