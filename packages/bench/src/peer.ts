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

/** A module of the built checkout that `BENCH_BASELINE` names, if that is set, by its path under `packages`. */
export async function loadBaseline<Module>(path: string): Promise<Module | undefined> {
  const checkout = process.env.BENCH_BASELINE;
  return checkout ? import(pathToFileURL(resolve(checkout, "packages", path)).href) : undefined;
}
