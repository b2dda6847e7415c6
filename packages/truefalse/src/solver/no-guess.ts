import { checkChoice, checkOptions } from "@digfield/common";
import { Random } from "@digfield/grid";
import { Field } from "../field.ts";
import { initialDeal } from "../first-reveal.ts";
import { checkNoGuessBoard } from "../no-guess/checks.ts";
import { centre, type FieldOptions, OPTIONS, setupFrom } from "../options.ts";
import type { Setup } from "../setup.ts";
import { TECHNIQUES, type Technique } from "../technique.ts";
import { checkGradeFits, dealGraded } from "./deal/graded.ts";
import { dealUniform } from "./deal/uniform.ts";

/**
 * The options of {@link createNoGuess}: any {@link FieldOptions}, and an optional `grade`.
 * @category Solver
 */
export type NoGuessOptions = FieldOptions & {
  /** The hardest technique that is needed to win. By default the board may have any grade. */
  grade?: Technique;
};

/**
 * Creates a no-guess field: one that can be won from its opening by logic alone. A True/False field is a uniform random
 * sample of all such fields, and its opening defaults to the centre. If none is found within the work limit, this
 * throws `too-crowded`. It never falls back to an ordinary board.
 *
 * With `level` or `mines` and no `grade`, it is the same as {@link Field.create} with `firstClick: "no-guess"`. Without
 * an `opening`, the mines are placed at the first reveal, wherever that is, and that reveal may throw `too-crowded`. A
 * dense Minesweeper board is repaired by moving mines, so it is not a uniform sample.
 *
 * With a `grade`, the field needs that technique and no harder one. Where such fields are rare, it is repaired too. A
 * grade that the size and the flags do not allow throws `too-crowded`. Open a graded game's save with {@link load}.
 *
 * @example
 * ```ts
 * import { createNoGuess, hint } from "@digfield/truefalse/solver";
 *
 * const field = createNoGuess({ difficulty: "hard", seed: "fair" });
 * console.log(hint(field.view())?.risk); // 0, now and at every later move
 * ```
 * @category Solver
 */
export function createNoGuess(options: NoGuessOptions = {}): Field {
  checkOptions(options, [...OPTIONS, "grade"]);
  const { grade, ...board } = options;
  if (grade !== undefined) checkChoice("grade", grade, TECHNIQUES);
  const asked = setupFrom(board);
  checkNoGuessBoard(asked);
  if (asked.classic) {
    const deal = initialDeal({ ...asked, firstClick: "no-guess", grade, gradedDealer: dealGraded });
    if (grade && !asked.opening) checkGradeFits(deal.setup, grade);
    return Field.fromDeal(deal);
  }
  const opened = setupFrom({ ...board, opening: asked.opening ?? centre(asked.table), seed: asked.seed });
  const setup: Setup = { ...opened, noGuess: true, grade };
  const dealer = grade ? dealGraded : dealUniform;
  return Field.fromDeal({ setup, layout: dealer(setup, new Random(setup.seed)) });
}

/**
 * Opens a save as {@link Field.load} does, and lets the game deal a graded board. Use it for a Minesweeper game with a
 * `grade`, which is dealt at its first reveal, and again if that reveal is undone and made elsewhere.
 *
 * @example
 * ```ts
 * import { createNoGuess, load, solve } from "@digfield/truefalse/solver";
 *
 * const save = createNoGuess({ level: "beginner", grade: "overlap" }).save();
 * const { game } = load(save).reveal({ row: 4, column: 4 });
 * console.log(solve(game).grade); // overlap
 * ```
 * @category Solver
 */
export function load(saved: unknown): Field {
  return Field.loadWith(saved, dealGraded);
}
