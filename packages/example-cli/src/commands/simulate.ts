import type { ConsoleIO } from "@digfield/console-io";
import { formatResults, Match, type MatchOptions, simulate as selfPlay } from "@digfield/play";
import { progressBar } from "../draw/boards.ts";
import { fromFlags, OK } from "../status.ts";

const TICK_MS = 100;

/** `digfield simulate`: lets the solver play, and reports how it did. */
export async function simulate(
  options: MatchOptions,
  games: number,
  json: boolean,
  io: ConsoleIO,
): Promise<number> {
  fromFlags(() => Match.create(options));
  let nextTick = 0;
  const tick = (finished: number): undefined => {
    if (performance.now() < nextTick) return;
    nextTick = performance.now() + TICK_MS;
    io.showProgress(progressBar(finished, games));
  };
  const results = await selfPlay(options, games, tick).finally(() => io.showProgress(""));
  io.print(json ? JSON.stringify(results) : formatResults(results));
  return OK;
}
