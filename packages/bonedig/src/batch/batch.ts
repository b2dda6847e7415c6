import { hide, secretOf, splitGames } from "@digfield/common";
import type { YardOptions } from "../options.ts";
import type { Yard } from "../yard.ts";
import { YardEnvironment } from "./environment.ts";

/**
 * Many games of BoneDig, or of Battleship, that move together in flat typed arrays. It plays as
 * {@link Yard} does, but changes in place. A seed fixes every game.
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
   * What the players see, as games × rows × columns, written in place.
   * -1 is not dug, 0 empty, 1 a bone, and 2 a bone of a sunk line, where lines are announced.
   */
  readonly observations: Int8Array;
  /** For each game, the bones found by the last step. */
  readonly rewards: Float32Array;
  /** For each game, 0 if it is playing and 1 if it is won. */
  readonly status: Int8Array;

  /**
   * Deals the games. The other options are those of {@link Yard.create}. Throws `limit-exceeded` if the yard is so
   * crowded that its deals are too slow for so many games.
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
    hide(this, environment);
  }

  /**
   * Digs one cell of each game, given as `row × columns + column`. An open cell changes nothing. A finished game is
   * dealt anew, and its action is ignored. A bad action or a wrong length throws `invalid-option`, and changes no game.
   */
  step(actions: ArrayLike<number>): void {
    secretOf<YardEnvironment>(this).step(actions);
  }

  /**
   * Each cell's chance of a bone, as the solver's `analyze` gives it, and `NaN` where a cell is open. It is a new
   * array, laid out as the observations are.
   */
  odds(): Float32Array {
    return secretOf<YardEnvironment>(this).odds();
  }

  /** One game as it stands, with its moves. Playing on with it leaves the batch as it is. */
  game(index: number): Yard {
    const environment = secretOf<YardEnvironment>(this);
    return environment.yard(environment.checkIndex(index));
  }
}
