import { hide, mustBe, secretOf, splitGames } from "@digfield/common";
import type { Field } from "../field.ts";
import { type FieldOptions, setupFrom } from "../options.ts";
import { Fields } from "./fields.ts";

/**
 * Many games of True/False, or of Minesweeper, that move together in flat typed arrays. It plays as
 * {@link Field} does, but changes in place. A seed fixes every game.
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
   * What the players see, as games × rows × columns, written in place.
   * -1 is hidden, -2 a false-flag and -3 a true-flag. A clue is its false-flags + 9 × its true-flags.
   */
  readonly observations: Int8Array;
  /** For each game, the safe cells opened by the last step. */
  readonly rewards: Float32Array;
  /** For each game, 0 if it is playing, 1 if it is won and -1 if it is lost. */
  readonly status: Int8Array;

  /** Deals the games. The other options are those of {@link Field.create}. */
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
    const fields = new Fields(games, setup);
    this.games = fields.games;
    this.rows = fields.rows;
    this.columns = fields.columns;
    this.observations = fields.observations;
    this.rewards = fields.rewards;
    this.status = fields.status;
    hide(this, fields);
  }

  /**
   * Reveals one cell of each game, given as `row × columns + column`. An open cell changes nothing. A finished game is
   * dealt anew, and its action is ignored. A bad action or a wrong length throws `invalid-option`, and changes no game.
   */
  step(actions: ArrayLike<number>): void {
    secretOf<Fields>(this).step(actions);
  }

  /**
   * Each cell's chance of a false-flag, as the solver's `analyze` gives it, and `NaN` where a cell is open. It is a new
   * array, laid out as the observations are. The games of a custom board share one bound on work, so many tangled ones
   * are estimated sooner than one alone would be.
   */
  odds(): Float32Array {
    return secretOf<Fields>(this).odds();
  }

  /** One game as it stands, with its moves. Playing on with it leaves the batch as it is. */
  game(index: number): Field {
    const fields = secretOf<Fields>(this);
    return fields.field(fields.checkIndex(index));
  }
}
