import { checkChoice, checkOptions } from "@digfield/common";
import { Random } from "@digfield/grid";
import { Field } from "../field.ts";
import { initialDeal } from "../first-reveal.ts";
import { checkNoGuessSize } from "../no-guess/deal.ts";
import { centre, type FieldOptions, OPTIONS, type Setup, setupFrom } from "../options.ts";
import { TECHNIQUES, type Technique } from "../technique.ts";
import { checkGradeFits, dealGraded } from "./deal/graded.ts";
import { dealUniform } from "./deal/uniform.ts";

/**
 * What {@link createNoGuess} deals: any field, and perhaps of a grade.
 * @category Solver
 */
export type NoGuessOptions = FieldOptions & {
  /** The hardest technique that winning must need. The default is whatever turns up. */
  grade?: Technique;
};

/**
 * Deals a field that can be won from its opening by proof alone, drawn evenly from all such fields. The
 * opening defaults to the centre. If none turns up within the work bound, this throws `too-crowded`: it never
 * falls back on an ordinary board.
 *
 * With a level or mines and no opening, the field is dealt at its first reveal, wherever that is, and
 * `too-crowded` may come from there. A crowded classic board is mended by moving mines, which is not an even draw.
 *
 * With a `grade`, the field needs that technique and no harder one. Where such fields are rare, it is mended too. A
 * grade that the size and the flags do not allow is `too-crowded`.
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
  checkNoGuessSize(asked);
  if (asked.classic) {
    const deal = initialDeal({ ...asked, firstClick: "no-guess", grade, gradedDealer: dealGraded });
    if (grade && !asked.opening) checkGradeFits(deal.setup, grade);
    return Field.fromDeal(deal);
  }
  const opened = setupFrom({ ...board, opening: asked.opening ?? centre(asked), seed: asked.seed });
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
