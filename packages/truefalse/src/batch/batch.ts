import { getHiddenState, mustBe, setHiddenState, splitGames } from "@digfield/common";
import type { Seed } from "@digfield/grid";
import type { Field } from "../field.ts";
import { type FieldOptions, setupFrom } from "../options.ts";
import { FieldEnvironment } from "./environment.ts";

/**
 * A vectorized environment: many games of True/False or Minesweeper that step together in flat typed arrays. It has the
 * rules of {@link Field}, but is mutable. One seed determines every game.
 *
 * @example
 * ```ts
 * import { Batch } from "@digfield/truefalse/batch";
 *
 * const batch = new Batch({ games: 2, level: "beginner" });
 * batch.step([0, 40]);
 * console.log(batch.observations.length); // 162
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
   * What the players see, with the shape games × rows × columns. Each step updates it in place. -1 is hidden, -2 is a
   * false-flag, -3 is a true-flag and -4 is a hole. A clue is its false-flags + 9 × its true-flags.
   */
  readonly observations: Int8Array;
  /** For each game, the safe cells opened by the last step. */
  readonly rewards: Float32Array;
  /** For each game, 0 if it is playing, 1 if it is won and -1 if it is lost. */
  readonly status: Int8Array;

  /** Deals the games. The other options are those of {@link Field.create}, except `firstClick: "no-guess"`. */
  constructor(
    options: FieldOptions & {
      /** The number of games, up to a million, and with at most 50 million cells in all. */
      games: number;
    },
  ) {
    const [games, each] = splitGames<FieldOptions>(options);
    const setup = setupFrom(each);
    if (setup.firstClick === "no-guess")
      throw mustBe("firstClick", '"any", "safe" or "opening" in a batch', setup.firstClick);
    const environment = new FieldEnvironment(games, setup);
    this.games = environment.games;
    this.rows = environment.rows;
    this.columns = environment.columns;
    this.observations = environment.observations;
    this.rewards = environment.rewards;
    this.status = environment.status;
    setHiddenState(this, environment);
  }

  /**
   * Reveals one cell in each game. An action is `row × columns + column`, and does nothing on a revealed cell or a hole. A
   * finished game is reset to a new board, and its action is ignored. An invalid action or a wrong length throws
   * `invalid-option`, and changes no game.
   */
  step(actions: ArrayLike<number>): void {
    getHiddenState<FieldEnvironment>(this).step(actions);
  }

  /**
   * Returns each cell's probability of a false-flag, as the solver's `analyze` computes it, or `NaN` for a revealed
   * cell or a hole. The array is new, and has the shape of `observations`. On a custom board the games share one work limit, so a
   * batch of hard positions falls back to estimates sooner than a single position would.
   */
  odds(): Float32Array {
    return getHiddenState<FieldEnvironment>(this).odds();
  }

  /**
   * Starts one game again, on its next board. With a `seed`, it gets the boards that the first game of a batch with that
   * seed gets.
   */
  reset(index: number, seed?: Seed): void {
    getHiddenState<FieldEnvironment>(this).reset(index, seed);
  }

  /** Returns all the games as plain JSON, for {@link Batch.load}. It holds the seed, so it is secret. */
  save(): object {
    return getHiddenState<FieldEnvironment>(this).save();
  }

  /**
   * Replaces all the games by those of a save, and sets the rewards to 0. The save must be of a batch with the same
   * options, apart from the seed. An invalid one throws, and changes no game.
   */
  load(saved: unknown): void {
    getHiddenState<FieldEnvironment>(this).load(saved);
  }

  /** Returns a copy of one game as a `Field`, with its moves. Playing on it does not affect the batch. */
  game(index: number): Field {
    const environment = getHiddenState<FieldEnvironment>(this);
    return environment.field(environment.checkIndex(index));
  }
}
