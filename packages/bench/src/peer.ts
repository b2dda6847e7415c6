import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { FieldView } from "@digfield/truefalse";

/** Another classic Minesweeper solver, to time in the same run. */
export interface Peer {
  name: string;
  /** Does whatever should not be timed, and gives the call that works out a position's odds. */
  prepare(view: FieldView): () => unknown;
  noGuess(rows: number, columns: number, mines: number): unknown;
  /** Deals a game, plays it from a safe corner to its end, and says whether it was won. */
  selfPlay(rows: number, columns: number, mines: number, seed: number): boolean | Promise<boolean>;
}

/** The module that `BENCH_PEER` names, if it is set. */
export async function loadPeer(): Promise<Peer | undefined> {
  const path = process.env.BENCH_PEER;
  return path ? import(pathToFileURL(resolve(path)).href) : undefined;
}
