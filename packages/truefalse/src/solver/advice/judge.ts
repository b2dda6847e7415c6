import type { Position } from "@digfield/grid";
import { POSITION_STEPS } from "@digfield/grid/internal";
import type { Field } from "../../field.ts";
import { MAX_SIDE } from "../../options.ts";
import type { MoveKind } from "../../rules.ts";
import { type Assessment, assess } from "../count/assess.ts";
import { count } from "../count/count.ts";
import type { Workspace } from "../count/workspace.ts";
import { ALMOST_SURE } from "../model/odds.ts";
import { type CellIndex, cellAt, FALSE, type Numbering, positionOf } from "../model/packing.ts";
import { fork, puzzleOf } from "../model/puzzle.ts";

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
  /** A cell that was proven safe or clearly the better guess, or `null` for a move as good as any. */
  better: {
    /** The cell to have revealed. */
    position: Position;
    /** The chance of a false-flag there. 0 is a proof. */
    risk: number;
  } | null;
  /** For a chord that lost, the wrong marks around it and then the false-flags that it hit. Otherwise it is empty. */
  culprits: Position[];
  /** The same in a player's words. */
  text: string;
}

/** A move's review, before it is put into words. */
export type Judgement = Omit<MoveReview, "text">;

/** A move of a big game may take at least one part in this many of the steps that are left. */
const MAX_SHARES = 50;

/** Plays some moves from `start`, and judges each by the view before it. */
export function judgeMoves(
  workspace: Workspace,
  numbering: Numbering,
  start: Field,
  moves: readonly { kind: MoveKind; position: Position }[],
): Judgement[] {
  // The moves of a big game share the steps. On a board of the game proper, each may take what it needs.
  const isSmall = numbering.rows * numbering.columns <= MAX_SIDE * MAX_SIDE;
  let stepsLeft = POSITION_STEPS;
  let field = start;
  let latest: Assessment | undefined;
  let isCurrent = false;

  return moves.map(({ kind, position }, index) => {
    const asked = kind === "chord" ? chorded(field, position) : [position];
    const cells = asked.map(({ row, column }) => cellAt(numbering, row, column));
    const steps = isSmall
      ? POSITION_STEPS
      : Math.max(stepsLeft, 0) / Math.min(moves.length - index, MAX_SHARES);
    if (!latest || !(isCurrent || areProven(latest, kind, cells))) {
      latest = assess(workspace, puzzleOf(field.view()), steps);
      stepsLeft -= latest.cost;
      isCurrent = true;
    }
    isCurrent &&= kind === "mark";
    field = field[kind](position).game;
    const culprits = kind === "chord" && field.status === "lost" ? culpritsOf(field, position) : [];
    return { ...judge(latest, kind, position, riskOf(workspace, latest, cells, steps)), culprits };
  });
}

/** Whether an earlier assessment will do. What was once proven stays so, which spares most moves a count. */
function areProven({ odds }: Assessment, kind: MoveKind, cells: CellIndex[]): boolean {
  return cells.every((cell) => odds.falseFlag[cell] === 0 || (kind === "mark" && odds.falseFlag[cell] === 1));
}

function judge(
  { settled, odds, logLayouts }: Assessment,
  kind: MoveKind,
  position: Position,
  risk: number,
): Omit<Judgement, "culprits"> {
  const tookRisk = risk > 0 && kind !== "mark";
  const safe = tookRisk ? settled.hidden.find((cell) => odds.falseFlag[cell] === 0) : undefined;
  const safest = settled.hidden.reduce((best, cell) =>
    odds.falseFlag[cell] < odds.falseFlag[best] ? cell : best,
  );
  const lowest = odds.falseFlag[safest];
  const isBetter = tookRisk && (lowest === 0 || (logLayouts !== undefined && 1 - risk < 0.88 * (1 - lowest)));
  return {
    better: isBetter ? { position: positionOf(settled.numbering, safest), risk: lowest } : null,
    kind,
    position,
    verdict: verdictOf(kind, risk, safe !== undefined),
    risk,
    exact: logLayouts !== undefined || risk === 0 || risk === 1,
    safeCell: safe === undefined ? null : positionOf(settled.numbering, safe),
  };
}

function verdictOf(kind: MoveKind, risk: number, hadSafeCell: boolean): Verdict {
  if (kind === "mark") return "mark";
  if (risk === 0) return "safe";
  if (risk === 1) return "false-flag";
  return hadSafeCell ? "needless-guess" : "forced-guess";
}

/** The cells that a chord asks for. What a spread opens beyond them is no risk of the player's. */
function chorded(field: Field, clue: Position): Position[] {
  const cells = field.solution();
  return cells.neighbours(clue).filter((at) => !cells.get(at).revealed && !cells.get(at).marked);
}

function culpritsOf(lost: Field, clue: Position): Position[] {
  const cells = lost.solution();
  const around = cells.neighbours(clue);
  const isFalseFlag = (at: Position): boolean => cells.get(at).content === "false-flag";
  return [
    ...around.filter((at) => cells.get(at).marked && !isFalseFlag(at)),
    ...around.filter((at) => cells.get(at).revealed && isFalseFlag(at)),
  ];
}

/** The chance that any of some cells holds a false-flag. */
function riskOf(
  workspace: Workspace,
  { settled, odds, logLayouts }: Assessment,
  cells: CellIndex[],
  steps: number,
): number {
  const risks = cells.map((cell) => odds.falseFlag[cell]).filter((risk) => risk > 0);
  const most = Math.max(0, ...risks);
  if (risks.length < 2 || most === 1 || logLayouts === undefined) return most;
  const clear = fork(settled);
  for (const cell of cells) clear.domains[cell] &= ~FALSE;
  const logClear = count(workspace, clear, { steps: 2 * steps });
  if (typeof logClear === "string") return logClear === "impossible" ? 1 : most;
  return Math.min(Math.max(1 - Math.exp(logClear - logLayouts), most), ALMOST_SURE);
}
