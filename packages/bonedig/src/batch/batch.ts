import { getHiddenState, setHiddenState, splitGames } from "@digfield/common";
import type { Seed } from "@digfield/grid";
import type { YardOptions } from "../options.ts";
import type { Yard } from "../yard.ts";
import { YardEnvironment } from "./environment.ts";

/**
 * A vectorized environment: many games of BoneDig or Battleship that step together in flat typed arrays. It follows the
 * rules of {@link Yard}, but it is mutable. A seed fixes every game.
 *
 * @example
 * ```ts
 * import { Batch } from "@digfield/bonedig/batch";
 *
 * const batch = new Batch({ games: 2, announce: true });
 * batch.step([0, 40]);
 * console.log(batch.observations.length); // 200
 * ```
 * @category Bots
 */
export class Batch {
  /** The number of games. */
  readonly games: number;
  /** The number of rows in each game. */
  readonly rows: number;
  /** The number of columns in each game. */
  readonly columns: number;
  /**
   * What the players see, as games × rows × columns. Each step updates this array in place. A cell is -1 if undug, 0 if
   * empty, 1 if it is a bone, and 2 if it is a bone of a line that was announced as sunk.
   */
  readonly observations: Int8Array;
  /** For each game, the bones found by the last step. */
  readonly rewards: Float32Array;
  /** For each game, 0 if it is playing and 1 if it is won. */
  readonly status: Int8Array;

  /**
   * Deals the games. The options are `games` and those of {@link Yard.create}. Throws `limit-exceeded` if the yard is
   * so crowded that dealing this many games would be too slow.
   */
  constructor(
    options: YardOptions & {
      /** The number of games, up to a million, and with at most 50 million cells in all. */
      games: number;
    },
  ) {
    const [games, each] = splitGames<YardOptions>(options);
    const environment = new YardEnvironment(games, each);
    this.games = environment.games;
    this.rows = environment.rows;
    this.columns = environment.columns;
    this.observations = environment.observations;
    this.rewards = environment.rewards;
    this.status = environment.status;
    setHiddenState(this, environment);
  }

  /**
   * Digs one cell in each game, given as `row × columns + column`. Digging an open cell changes nothing. A finished
   * game is reset, and its action is ignored. An invalid action or a wrong number of actions throws `invalid-option`,
   * and changes no game.
   */
  step(actions: ArrayLike<number>): void {
    getHiddenState<YardEnvironment>(this).step(actions);
  }

  /**
   * Returns each cell's probability of a bone, as the solver's `analyze` computes it, with `NaN` for open cells. The
   * result is a new array with the shape of `observations`. Except on BoneDig's own yard and with the named fleets, the
   * games share one work limit, so a batch of hard positions falls back to estimates sooner than a single one would.
   */
  odds(): Float32Array {
    return getHiddenState<YardEnvironment>(this).odds();
  }

  /**
   * Starts one game again, on its next board. With a `seed`, it gets the boards that the first game of a batch with that
   * seed gets.
   */
  reset(index: number, seed?: Seed): void {
    getHiddenState<YardEnvironment>(this).reset(index, seed);
  }

  /** Returns all the games as plain JSON, for {@link Batch.load}. It holds the seed, so it is secret. */
  save(): object {
    return getHiddenState<YardEnvironment>(this).save();
  }

  /**
   * Replaces all the games by those of a save, and sets the rewards to 0. The save must be of a batch with the same
   * options, apart from the seed. An invalid one throws, and changes no game.
   */
  load(saved: unknown): void {
    getHiddenState<YardEnvironment>(this).load(saved);
  }

  /** Returns one game as a {@link Yard}, with its moves. Playing that yard does not affect the batch. */
  game(index: number): Yard {
    const environment = getHiddenState<YardEnvironment>(this);
    return environment.yard(environment.checkIndex(index));
  }
}
