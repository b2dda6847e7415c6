import { checkChoice, checkOptions } from "@digfield/common";
import { DigfieldError, Random } from "@digfield/grid";
import { Field } from "../field.ts";
import { blank, boardOf } from "../layout.ts";
import { centre, type FieldOptions, OPTIONS, type Setup, setupFrom } from "../options.ts";
import { saveOf } from "../save.ts";
import { TECHNIQUES, type Technique } from "../technique.ts";
import { dealNoGuess } from "./deal/classic.ts";
import { checkGradeFits, dealGraded } from "./deal/graded.ts";
import { checkDealable } from "./deal/limits.ts";
import { dealUniform } from "./deal/uniform.ts";

const MOST_NEIGHBOURS = 8;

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
  checkDealable(asked);
  if (asked.classic) return classicField({ ...asked, firstClick: "no-guess", grade });
  const opened = setupFrom({ ...board, opening: asked.opening ?? centre(asked), seed: asked.seed });
  const setup: Setup = { ...opened, noGuess: true, grade };
  const random = new Random(setup.seed);
  const layout = grade ? dealGraded(setup, grade, random) : dealUniform(setup, random);
  return Field.load(saveOf(setup, boardOf(layout, setup), []));
}

function classicField(setup: Setup): Field {
  const { rows, columns, falseFlags: mines, opening, grade, seed } = setup;
  // With too few safe cells for a 0 even in a corner, the first clue cannot tell its neighbours apart. Nor can
  // it clear any other cell, once there are more mines than it can count.
  const safe = rows * columns - mines;
  if (safe > 1 && safe < Math.min(rows, 2) * Math.min(columns, 2) && mines > MOST_NEIGHBOURS) {
    const problem = `Every board of ${rows} by ${columns} with ${mines} mines needs a guess.`;
    throw new DigfieldError("too-crowded", `${problem} Use fewer mines.`);
  }
  if (grade && !opening) checkGradeFits(setup, grade);
  const layout = opening ? dealNoGuess(setup, new Random(seed)) : blank(rows, columns);
  return Field.load(saveOf(setup, boardOf(layout, setup), []));
}
