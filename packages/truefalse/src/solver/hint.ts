import { formatChance, type Position } from "@digfield/grid";
import { capital, place } from "@digfield/grid/internal";
import type { FieldView } from "../view.ts";
import { COUNT_STEPS, solve } from "./analyze.ts";
import { release } from "./count.ts";
import { ENDGAME_LAYOUTS, endgame } from "./endgame.ts";
import { explain } from "./explain.ts";
import { guess } from "./guess.ts";
import { prove } from "./proof.ts";
import { positionIn, puzzleOf } from "./puzzle.ts";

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
  const solved = solve(puzzle);
  const { falseFlag } = solved.odds;
  const isMarked = (cell: number): boolean => {
    const { row, column } = positionIn(puzzle, cell);
    const seen = view.cells[row][column];
    return seen.kind === "hidden" && seen.marked;
  };
  const unmark = (cell: number): string => (isMarked(cell) ? " Your mark must come off it first." : "");
  try {
    if (puzzle.falseFlags < view.falseFlags || puzzle.hidden.length === puzzle.falseFlags) return undefined;
    const safe = puzzle.hidden.filter((cell) => falseFlag[cell] === 0);
    if (safe.length > 0) {
      const unmarkedFirst = safe.sort((a, b) => Number(isMarked(a)) - Number(isMarked(b)));
      const proof = prove(puzzle, unmarkedFirst, { steps: COUNT_STEPS });
      const position = positionIn(puzzle, proof.cell);
      const text = `${capital(place(position))} is safe. ${explain(puzzle, proof)}${unmark(proof.cell)}`;
      return {
        position,
        risk: 0,
        exact: true,
        clues: proof.clues.map((clue) => positionIn(puzzle, clue)),
        usesTotals: proof.usesTotals,
        text,
      };
    }
    const { logLayouts, settled } = solved;
    const exact = logLayouts !== undefined;
    const cell =
      (exact && logLayouts < Math.log(ENDGAME_LAYOUTS + 0.5) ? endgame(settled) : undefined) ??
      guess(puzzle, solved);
    const position = positionIn(puzzle, cell);
    const lowest = puzzle.hidden.reduce((least, other) => Math.min(least, falseFlag[other]), 1);
    const text = guessText(position, falseFlag[cell], lowest, exact) + unmark(cell);
    return { position, risk: falseFlag[cell], exact, clues: [], usesTotals: false, text };
  } finally {
    release();
  }
}

function guessText(position: Position, risk: number, lowest: number, exact: boolean): string {
  const why = exact ? "No cell can be proven safe" : "No safe cell turned up";
  const chance = `its ${exact ? "" : "estimated "}risk of a false-flag is ${formatChance(risk)}`;
  const safer =
    formatChance(lowest) === formatChance(risk)
      ? ""
      : ` Another cell risks only ${formatChance(lowest)}, but this one should tell you more.`;
  return `${why}, so this is a guess. Try ${place(position)}: ${chance}.${safer}`;
}
