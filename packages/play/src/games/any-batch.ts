import type { Seed } from "@digfield/grid";

/**
 * Many games in flat arrays, for reinforcement learning. Either engine's `Batch` fits it. Each step overwrites the
 * arrays.
 * @category Matches
 */
export interface AnyBatch {
  /** The number of games. */
  readonly games: number;
  /** The height of each board. */
  readonly rows: number;
  /** The width of each board. */
  readonly columns: number;
  /** What each cell shows, by game, row and column. A hidden cell is -1. */
  readonly observations: Int8Array;
  /** The safe cells opened, or the bones found, by each game's last step. */
  readonly rewards: Float32Array;
  /** For each game, 0 if it is being played, 1 if won and -1 if lost. */
  readonly status: Int8Array;
  /** Takes one action for each game: the cell to open, as `row * columns + column`. A finished game is reset instead. */
  step(actions: ArrayLike<number>): void;
  /** Returns each cell's probability of a mine, a false-flag, a bone or a ship, and `NaN` for an open cell. */
  odds(): Float32Array;
  /** Starts one game again, on its next board or on the first board of a `seed`. */
  reset(index: number, seed?: Seed): void;
  /** Returns all the games as plain JSON. */
  save(): object;
  /** Replaces all the games by those of a save from a batch with the same options. */
  load(saved: unknown): void;
}
