import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { FieldView } from "@digfield/truefalse";
import { cpuNow, figure, formatMs, sink } from "./measure.ts";

/** Another classic Minesweeper solver, to time in the same run. */
export interface Peer {
  name: string;
  /** Does whatever should not be timed, and returns the call that computes a position's odds. */
  prepare(view: FieldView): () => unknown;
  noGuess(rows: number, columns: number, mines: number): unknown;
  /** Deals a game, plays it from a safe corner to its end, and says whether it was won. */
  selfPlay(rows: number, columns: number, mines: number, seed: number): boolean | Promise<boolean>;
}

/** Loads the module that `BENCH_PEER` names, if it is set. */
export async function loadPeer(): Promise<Peer | undefined> {
  const path = process.env.BENCH_PEER;
  return path ? import(pathToFileURL(resolve(path)).href) : undefined;
}

/**
 * Runs our side and the peer's alternately, and returns the CPU milliseconds of each side's turns. The turns are numbered
 * from `-warmUp`, and only those from 0 count. With no peer, its list is empty.
 */
export async function alternate(
  sides: [(turn: number) => unknown, ((turn: number) => unknown) | undefined],
  turns: number,
  warmUp = 0,
): Promise<number[][]> {
  const times: number[][] = [[], []];
  for (let turn = -warmUp; turn < turns; turn++) {
    for (const [side, work] of sides.entries()) {
      const start = cpuNow();
      sink.last = await work?.(turn);
      if (work && turn >= 0) times[side].push(cpuNow() - start);
    }
  }
  return times;
}

/** Returns three cells of a table: our time, the peer's, and their ratio. With no peer, `theirs` is NaN. */
export function comparison(ours: number, theirs: number): string[] {
  const peer = Number.isNaN(theirs)
    ? ["BENCH_PEER is not set", ""]
    : [formatMs(theirs), figure(theirs / ours)];
  return [formatMs(ours), ...peer];
}
