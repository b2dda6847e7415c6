import { checkOptions, checkWhole, POSITION_STEPS } from "@digfield/common";
import { DigfieldError, Random, type Seed } from "@digfield/grid";
import { Field } from "../field.ts";
import { checkHasSafeCell } from "../layout.ts";
import { fieldShowing } from "../play-to-view.ts";
import type { FieldView } from "../view.ts";
import { withWorkspace } from "./exact/workspace.ts";
import { isProtected, undealtFields } from "./first-click.ts";
import { impossibleBoard, puzzleOf } from "./model/puzzle.ts";
import { layoutSampler } from "./sample/layouts.ts";

const MAX_COUNT = 100_000;
/** The most cells in all the fields of one call, which keeps them within about 200 MB. */
const MAX_CELLS = 10_000_000;
/** A shorter row takes about as much memory as one of this many cells. */
const SHORTEST_ROW = 10;

/**
 * The options of {@link sample}.
 * @category Solver
 */
export interface FieldSampleOptions {
  /** The number of fields, from 1 to 100,000, and with at most 10 million cells in all. The default is 1. */
  count?: number;
  /** The same seed and view return the same fields. The default is a new random seed. */
  seed?: Seed;
}

/**
 * Returns playable fields that show a view, including its marks. Each field's layout is an independent, uniform random
 * sample of those that fit the view. Before a protected first click, each field is not yet dealt, and has its own
 * seed.
 *
 * Throws `impossible-board` if no layout fits, `invalid-view` if no sequence of moves leads to the view, and
 * `limit-exceeded` if the board is too big to count or the fields would have too many cells.
 *
 * @example
 * ```ts
 * import { parseView } from "@digfield/truefalse";
 * import { sample } from "@digfield/truefalse/solver";
 *
 * const fields = sample(parseView("false-flags: 1\ntrue-flags: 0\n. 1 . ."), { count: 100 });
 * console.log(new Set(fields.map((field) => field.save().layout[0])).size); // 2
 * ```
 * @category Solver
 */
export function sample(view: FieldView, options: FieldSampleOptions = {}): Field[] {
  const puzzle = puzzleOf(view);
  checkOptions(options, ["count", "seed"]);
  const { count = 1, seed } = options;
  checkWhole("count", count, 1, MAX_COUNT);
  checkCellsInAll(view, count);
  const random = new Random(seed);
  if (isProtected(view, puzzle)) return Array.from({ length: count }, undealtFields(view, random));
  return withWorkspace(puzzle.table, (workspace) => {
    const draw = layoutSampler(workspace, puzzle, Boolean(view.classic), { steps: POSITION_STEPS });
    if (draw === "impossible") throw impossibleBoard(puzzle);
    if (draw === "too-big")
      throw new DigfieldError(
        "limit-exceeded",
        "This board is too big to count, so it cannot be sampled uniformly.",
      );

    const deal = draw(random);
    checkHasSafeCell(deal.setup);
    const first = fieldShowing(view, deal);
    const another = (): Field => Field.withLayout(first, draw(random).layout);
    return [first, ...Array.from({ length: count - 1 }, another)];
  });
}

function checkCellsInAll({ rows, columns }: FieldView, count: number): void {
  const most = Math.floor(MAX_CELLS / (rows * Math.max(columns, SHORTEST_ROW)));
  if (count <= most) return;
  const problem = `One call draws at most ${most} fields of ${rows} by ${columns}, not ${count}.`;
  throw new DigfieldError("limit-exceeded", `${problem} For more, call again with another seed.`);
}
