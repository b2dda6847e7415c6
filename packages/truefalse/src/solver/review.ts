import { formatChance, type Position } from "@digfield/grid";
import { capital, counted, mustBe, place } from "@digfield/grid/internal";
import { Field } from "../field.ts";
import { indexIn } from "../layout.ts";
import { MAX_SIDE } from "../options.ts";
import type { MoveKind } from "../rules.ts";
import { COUNT_STEPS, type Solved, solve } from "./analyze.ts";
import { count, release } from "./count.ts";
import { FALSE, fork, positionIn, puzzleOf } from "./puzzle.ts";

/**
 * What could be known of a move when it was made.
 *
 * | verdict | meaning |
 * | --- | --- |
 * | `safe` | It was proven safe. |
 * | `forced-guess` | It was a guess, and no cell was proven safe. |
 * | `needless-guess` | It was a guess, while another cell was proven safe. |
 * | `false-flag` | It was proven to lose. |
 * | `mark` | It only put a mark on or took one off. Its `risk` says what was known of the cell. |
 * @category Solver
 */
export type Verdict = "safe" | "forced-guess" | "needless-guess" | "false-flag" | "mark";

/**
 * One move, judged by what the player could see.
 * @category Solver
 */
export interface MoveReview {
  /** What was done. */
  kind: MoveKind;
  /** The cell that it was done to. */
  position: Position;
  /** What could be known of it. */
  verdict: Verdict;
  /** The chance of a false-flag in the cell, or for a chord in any of the cells that it revealed. */
  risk: number;
  /** Whether the risk and the verdict are exact, rather than an estimate. */
  exact: boolean;
  /** A cell that was proven safe, if the move took a risk while there was one. */
  safeCell: Position | null;
  /** The same in a player's words. */
  text: string;
}

/**
 * A whole game, judged, as plain JSON.
 * @category Solver
 */
export interface FieldReview {
  /** One entry for each of the game's moves, oldest first. */
  moves: MoveReview[];
  /** How the game went. After a loss, it says whether that was bad luck. */
  summary: string;
}

/**
 * Judges each move of a game by what could be known when it was made.
 *
 * @example
 * ```ts
 * import { Field } from "@digfield/truefalse";
 * import { review } from "@digfield/truefalse/solver";
 *
 * const { game } = Field.fromLayout(["F...", "...."]).reveal({ row: 0, column: 0 });
 * console.log(review(game).summary); // Bad luck: …
 * ```
 * @category Solver
 */
export function review(game: Field): FieldReview {
  if (typeof game?.save !== "function" || typeof game.reveal !== "function")
    throw mustBe("The game", "a Field", game);
  const save = game.save();
  let field = Field.load({ ...save, moves: [] });
  const { columns } = puzzleOf(field.view());
  const cellAt = ({ row, column }: Position): number => indexIn(columns, row, column);
  // The moves of a big game share the steps. On a board of the game proper, each may take what it needs.
  const isSmall = save.layout.length * columns <= MAX_SIDE * MAX_SIDE;
  let stepsLeft = COUNT_STEPS;
  let solved: Solved | undefined;
  let current = false;

  const moves = save.moves.map(({ kind, position }, index): MoveReview => {
    const before = field;
    field = field[kind](position).game;
    const cells = (kind === "chord" ? chorded(before, position) : [position]).map(cellAt);
    // What was once proven stays so, which spares most moves a count of their own.
    const isProven = (cell: number): boolean =>
      solved?.odds.falseFlag[cell] === 0 || (kind === "mark" && solved?.odds.falseFlag[cell] === 1);
    const steps = isSmall ? COUNT_STEPS : Math.max(stepsLeft, 0) / Math.min(save.moves.length - index, 50);
    if (!solved || !(current || cells.every(isProven))) {
      solved = solve(puzzleOf(before.view()), steps);
      stepsLeft -= solved.cost;
      current = true;
    }
    current &&= kind === "mark";
    const { settled, odds, logLayouts } = solved;
    const risk = riskOf(cells, solved, steps);
    const safe =
      risk > 0 && kind !== "mark" ? settled.hidden.find((cell) => odds.falseFlag[cell] === 0) : undefined;
    const guess = safe === undefined ? "forced-guess" : "needless-guess";
    const verdict = kind === "mark" ? kind : risk === 0 ? "safe" : risk === 1 ? "false-flag" : guess;
    const exact = logLayouts !== undefined || risk === 0 || risk === 1;
    const judged = {
      kind,
      position,
      verdict,
      risk,
      exact,
      safeCell: safe === undefined ? null : positionIn(settled, safe),
    } as const;
    return { ...judged, text: textOf(judged) };
  });
  release();
  return { moves, summary: summaryOf(game.status, moves) };
}

/** The cells that a chord asks for. What a spread opens beyond them is no risk of the player's. */
function chorded(field: Field, clue: Position): Position[] {
  const cells = field.solution();
  return cells.neighbours(clue).filter((at) => !cells.get(at).revealed && !cells.get(at).marked);
}

/** The chance that any of some cells holds a false-flag. */
function riskOf(cells: number[], { settled, odds, logLayouts }: Solved, steps: number): number {
  const risks = cells.map((cell) => odds.falseFlag[cell]).filter((risk) => risk > 0);
  const most = Math.max(0, ...risks);
  if (risks.length < 2 || most === 1 || logLayouts === undefined) return most;
  const clear = fork(settled);
  for (const cell of cells) clear.domains[cell] &= ~FALSE;
  const logClear = count(clear, { steps: 2 * steps });
  if (typeof logClear === "string") return logClear === "impossible" ? 1 : most;
  return Math.min(Math.max(1 - Math.exp(logClear - logLayouts), most), 1 - 2 ** -53);
}

function textOf({ kind, position, verdict, risk, exact, safeCell }: Omit<MoveReview, "text">): string {
  const subject = kind === "chord" ? `The chord on ${place(position)}` : capital(place(position));
  const chance = `${exact ? "a" : "an estimated"} risk of ${formatChance(risk)}`;
  const instead = safeCell ? ` ${capital(place(safeCell))} was proven safe.` : "";
  if (verdict === "mark") {
    const known = risk === 0 ? "was proven safe" : risk === 1 ? "was a proven false-flag" : `had ${chance}`;
    return `The mark on ${place(position)} changed. That cell ${known}.`;
  }
  if (verdict === "safe") return `${subject} was proven safe.`;
  if (verdict === "false-flag")
    return `${subject} ${kind === "chord" ? "was sure to hit a" : "was a proven"} false-flag.${instead}`;
  return `${subject} was a guess, at ${chance}.${instead || (exact ? " No cell could be proven safe." : " No safe cell turned up.")}`;
}

function summaryOf(status: Field["status"], moves: MoveReview[]): string {
  const last = moves.at(-1);
  if (status === "lost" && last)
    return `${last.verdict === "forced-guess" ? "Bad luck." : "That was avoidable."} ${last.text}`;
  const [forced, needless] = ["forced-guess", "needless-guess"].map(
    (kind) => moves.filter(({ verdict }) => verdict === kind).length,
  );
  const guesses =
    forced + needless === 0
      ? "no guesses"
      : `${counted(forced, "forced guess", "forced guesses")}, and ${needless} while a safe cell was there`;
  return `${status === "won" ? "Won" : "Still playing"} after ${counted(moves.length, "move")}, with ${guesses}.`;
}
