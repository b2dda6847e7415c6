// Deals ordinary boards until one can be won by proof alone. Throwing whole boards away, and never moving a
// flag to mend one, is what keeps every such board equally likely.
import { DigfieldError, Random } from "@digfield/grid";
import { POSITION_STEPS } from "@digfield/grid/internal";
import { Field } from "../field.ts";
import { boardOf, deal } from "../layout.ts";
import { centre, type FieldOptions, setupFrom } from "../options.ts";
import { saveOf } from "../save.ts";
import { winsByProof } from "./advice/play-by-proof.ts";
import { withWorkspace } from "./count/workspace.ts";
import { blankOdds } from "./model/odds.ts";
import { cellAt, EMPTY } from "./model/packing.ts";
import { fork, puzzleOf } from "./model/puzzle.ts";

const DEAL_STEPS_PER_CELL = 10;
const DEAL_STEPS_PER_FLAG = 20;

/**
 * Deals a field that can be won from its opening by proof alone, drawn evenly from all such fields. The
 * opening defaults to the centre. If none turns up within the work bound, this throws `too-crowded`: it never
 * falls back on an ordinary board.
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
export function createNoGuess(options: FieldOptions = {}): Field {
  const asked = setupFrom(options);
  const { rows, columns, falseFlags, trueFlags, seed, opening = centre(asked) } = asked;
  const setup = setupFrom({ ...options, opening, seed });
  const blank = puzzleOf(Field.create({ rows, columns, falseFlags, trueFlags, seed }).view());
  blank.domains[cellAt(blank.numbering, opening.row, opening.column)] = EMPTY;
  const random = new Random(seed);
  const odds = blankOdds(blank);
  const budget = { steps: 2 * POSITION_STEPS };
  const board = withWorkspace(blank.numbering, (workspace) => {
    while (budget.steps > 0) {
      const layout = deal(setup, random);
      budget.steps -= DEAL_STEPS_PER_CELL * rows * columns + DEAL_STEPS_PER_FLAG * (falseFlags + trueFlags);
      if (winsByProof(workspace, layout, fork(blank, []), odds, budget)) return boardOf(layout, setup);
    }
    return undefined;
  });
  if (board) return Field.load(saveOf(setup, board, []));
  throw new DigfieldError(
    "too-crowded",
    `No board with ${falseFlags} false-flags and ${trueFlags} true-flags turned up that needs no guess. Use fewer flags.`,
  );
}
