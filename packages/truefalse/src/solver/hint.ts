import type { Position } from "@digfield/grid";
import { POSITION_STEPS } from "@digfield/grid/internal";
import type { FieldView } from "../view.ts";
import { guess } from "./advice/guess.ts";
import { prove } from "./advice/proof.ts";
import { type Assessment, assess } from "./count/assess.ts";
import { type Workspace, withWorkspace } from "./count/workspace.ts";
import { type CellIndex, columnOf, positionOf, rowOf } from "./model/packing.ts";
import { type Puzzle, puzzleOf } from "./model/puzzle.ts";
import type { Step } from "./steps/step.ts";
import { guessText, safeText, unmarkFirst } from "./words/hint.ts";
import { termsOf } from "./words/terms.ts";

/**
 * The cell to reveal next and why, as plain JSON.
 * @category Solver
 */
export interface FieldHint {
  /** The cell to reveal. If it is marked, the mark must come off first. */
  position: Position;
  /** The chance of a false-flag there. 0 is a proof. */
  risk: number;
  /** Whether `risk` is exact, rather than an estimate. */
  exact: boolean;
  /** The clues that prove the cell safe, of which none can be left out. A guess has none. */
  clues: Position[];
  /** Whether the proof needs the flag totals as well. */
  usesTotals: boolean;
  /** The proof a step at a time, of which the last finds the cell safe. A guess has none. */
  steps: Step[];
  /** The reasoning in a player's words, with rows and columns counted from 1. */
  text: string;
}

/**
 * A safe cell with its proof, whenever there is one. Otherwise the guess that looks best for winning, which
 * is not always the safest. It is `undefined` once the game is over.
 *
 * @example
 * ```ts
 * import { Field } from "@digfield/truefalse";
 * import { hint } from "@digfield/truefalse/solver";
 *
 * const { game } = Field.fromLayout(["....", "....", ".F..", ".T.."]).reveal({ row: 0, column: 0 });
 * console.log(hint(game.view())?.text);
 * ```
 * @category Solver
 */
export function hint(view: FieldView): FieldHint | undefined {
  const puzzle = puzzleOf(view);
  const { numbering, hidden } = puzzle;
  const isMarkedAt = (row: number, column: number): boolean => {
    const seen = view.cells[row][column];
    return seen.kind === "hidden" && seen.marked;
  };
  const isMarked = (cell: CellIndex): boolean =>
    isMarkedAt(rowOf(numbering, cell), columnOf(numbering, cell));

  return withWorkspace(numbering, (workspace) => {
    // This comes first so that a view which no layout fits is an error, even if it looks finished.
    const assessment = assess(workspace, puzzle);
    const isLost = puzzle.falseFlags < view.falseFlags;
    if (isLost || hidden.length === puzzle.falseFlags) return undefined;
    const safe = hidden.filter((cell) => assessment.odds.falseFlag[cell] === 0);
    const unmarkedFirst = safe.sort((a, b) => Number(isMarked(a)) - Number(isMarked(b)));
    const advice =
      safe.length > 0 ? safeHint(workspace, puzzle, unmarkedFirst) : guessHint(workspace, assessment);
    if (isMarkedAt(advice.position.row, advice.position.column)) advice.text += unmarkFirst(termsOf(puzzle));
    return advice;
  });
}

function safeHint(workspace: Workspace, puzzle: Puzzle, safe: CellIndex[]): FieldHint {
  const proof = prove(workspace, puzzle, safe, { steps: POSITION_STEPS });
  return {
    position: positionOf(puzzle.numbering, proof.cell),
    risk: 0,
    exact: true,
    clues: proof.clues.map((clue) => positionOf(puzzle.numbering, clue)),
    usesTotals: proof.usesTotals,
    steps: [],
    text: safeText(puzzle, proof),
  };
}

function guessHint(workspace: Workspace, assessment: Assessment): FieldHint {
  const { settled, odds, logLayouts } = assessment;
  const cell = guess(workspace, assessment);
  const position = positionOf(settled.numbering, cell);
  const risk = odds.falseFlag[cell];
  const lowest = settled.hidden.reduce((least, other) => Math.min(least, odds.falseFlag[other]), 1);
  const exact = logLayouts !== undefined;
  return {
    position,
    risk,
    exact,
    clues: [],
    usesTotals: false,
    steps: [],
    text: guessText(position, risk, lowest, exact, termsOf(settled)),
  };
}
