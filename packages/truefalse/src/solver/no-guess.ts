import { DigfieldError, Random } from "@digfield/grid";
import { checkChoice, checkOptions, checkSide, POSITION_STEPS } from "@digfield/grid/internal";
import { Field } from "../field.ts";
import { blank, boardOf, deal } from "../layout.ts";
import { centre, type FieldOptions, OPTIONS, type Setup, setupFrom } from "../options.ts";
import { saveOf } from "../save.ts";
import { TECHNIQUES, type Technique } from "../technique.ts";
import { openingPuzzle, winsByProof } from "./advice/play-by-proof.ts";
import { withWorkspace } from "./count/workspace.ts";
import { dealNoGuess } from "./deal/classic.ts";
import { checkGradeFits, dealGraded } from "./deal/graded.ts";
import { blankOdds } from "./model/odds.ts";
import { fork, SOLVER_LIMIT } from "./model/puzzle.ts";

const DEAL_STEPS_PER_CELL = 10;
const DEAL_STEPS_PER_FLAG = 20;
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
  if (asked.classic) return classicField({ ...asked, firstClick: "no-guess", grade });
  const opened = setupFrom({ ...board, opening: asked.opening ?? centre(asked), seed: asked.seed });
  const setup: Setup = { ...opened, noGuess: true, grade };
  if (!grade) return evenField(setup);
  return Field.load(saveOf(setup, boardOf(dealGraded(setup, grade, new Random(setup.seed)), setup), []));
}

function classicField(setup: Setup): Field {
  const { rows, columns, falseFlags: mines, opening, grade, seed } = setup;
  checkSide("For the solver, rows", rows, SOLVER_LIMIT);
  checkSide("For the solver, columns", columns, SOLVER_LIMIT);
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

/**
 * Deals ordinary boards until one can be won by proof alone. Throwing whole boards away, and never moving a
 * flag to mend one, is what keeps every such board equally likely.
 */
function evenField(setup: Setup): Field {
  const { rows, columns, falseFlags, trueFlags, seed } = setup;
  const start = openingPuzzle(setup);
  const random = new Random(seed);
  const odds = blankOdds(start);
  const budget = { steps: 2 * POSITION_STEPS };
  const board = withWorkspace(start.numbering, (workspace) => {
    while (budget.steps > 0) {
      const layout = deal(setup, random);
      budget.steps -= DEAL_STEPS_PER_CELL * rows * columns + DEAL_STEPS_PER_FLAG * (falseFlags + trueFlags);
      if (winsByProof(workspace, layout, fork(start, []), odds, budget)) return boardOf(layout, setup);
    }
    return undefined;
  });
  if (board) return Field.load(saveOf(setup, board, []));
  const [asked, kind] =
    trueFlags > 0
      ? [`${falseFlags} false-flags and ${trueFlags} true-flags`, "flags"]
      : [`${falseFlags} mines`, "mines"];
  throw new DigfieldError(
    "too-crowded",
    `No board with ${asked} turned up that needs no guess. Use fewer ${kind}.`,
  );
}
