import { type Budget, POSITION_STEPS, withShare } from "@digfield/common";
import type { Position } from "@digfield/grid";
import { Field } from "../../field.ts";
import type { PlayedMove } from "../../save.ts";
import type { Assessment } from "../estimate/assess.ts";
import { count } from "../exact/count.ts";
import type { Workspace } from "../exact/workspace.ts";
import { ALMOST_SURE, isProof } from "../model/odds.ts";
import { type CellIndex, cellAt, FALSE, type Numbering, positionOf } from "../model/packing.ts";
import { fork } from "../model/puzzle.ts";
import { Assessor, type Turn } from "./assessor.ts";
import { betterThan, safestNear } from "./better.ts";
import { Knowledge } from "./knowledge.ts";
import type { Judgement } from "./move-review.ts";

/** Returns the safe cell with the easiest proof, if that is worth finding. `cost` is the steps that the count took. */
export type EasiestSafe = (field: Field, cost: number, lost: boolean) => Position | undefined;

/** Plays a game again from its start, and judges each move by the view before it. */
export function judgeMoves(
  workspace: Workspace,
  numbering: Numbering,
  game: Field,
  easiestSafe: EasiestSafe,
): Judgement[] {
  const save = game.save();
  const end = game.view();
  const solution = game.solution();
  const isFalseFlag = (at: Position): boolean => solution.get(at).content === "false-flag";
  const positionsOf = (cells: CellIndex[]): Position[] => cells.map((cell) => positionOf(numbering, cell));
  let field = Field.load({ ...save, moves: [] });
  const start = field.view();
  let isProtected = start.firstClick !== undefined;
  const knowledge = new Knowledge(start);
  const assessor = new Assessor(workspace, knowledge, start);
  const { marks } = knowledge;

  return save.moves.map((move, index) => {
    const { kind, position } = move;
    const cell = cellAt(numbering, position.row, position.column);
    const asked = kind === "chord" ? knowledge.hiddenAround(cell).filter((next) => !marks.has(next)) : [cell];
    const movesLeft = save.moves.length - index;
    const lost = movesLeft === 1 && game.status === "lost";
    const turn = { cell, asked, movesLeft, lost };
    let judgement = riskless(move, 0, true);

    if (index < (save.given ?? 0)) judgement.excuse = "given";
    else if (isProtected) {
      judgement.excuse = "first-reveal";
      if (kind === "mark") judgement.mark = { isOn: !marks.has(cell), onFalseFlag: undefined };
      else isProtected = false;
    } else if (kind === "mark") {
      const proven = knowledge.provenRisk(cell);
      const assessment = proven === undefined ? assessor.before(field, turn) : undefined;
      const risk = assessment?.odds.falseFlag[cell] ?? Number(proven);
      const isKnown = isProof(risk);
      const maySay = isKnown || game.status !== "playing" || solution.get(position).revealed;
      judgement = riskless(move, risk, isKnown || assessment?.logLayouts !== undefined);
      judgement.mark = { isOn: !marks.has(cell), onFalseFlag: maySay ? isFalseFlag(position) : undefined };
    } else if (asked.some((next) => knowledge.provenRisk(next) !== 0)) {
      const assessment = assessor.before(field, turn);
      judgement = judgeReveal(workspace, assessment, move, turn, assessor.budget);
      const easiest = judgement.safeCell && easiestSafe(field, assessment.cost, lost);
      if (easiest) {
        judgement.safeCell = easiest;
        judgement.better &&= { position: { ...easiest }, risk: 0 };
      }
    }

    if (lost) {
      const marked = kind === "chord" ? knowledge.hiddenAround(cell).filter((next) => marks.has(next)) : [];
      const wrongMarks = positionsOf(marked).filter((at) => !isFalseFlag(at));
      judgement.loss = { hit: positionsOf(asked).filter(isFalseFlag), wrongMarks };
    }
    const played = field[kind](position);
    field = played.game;
    if (kind === "mark") knowledge.toggleMark(cell);
    else if (played.ok) {
      knowledge.reveal(played.changed, end);
      assessor.forget();
    }
    return judgement;
  });
}

/** A move that could not lose: a mark on a cell with any risk, or a reveal with none. */
function riskless({ kind, position }: PlayedMove, risk: number, exact: boolean): Judgement {
  const verdict = kind === "mark" ? "mark" : "safe";
  return { kind, position, verdict, risk, exact, safeCell: null, better: null };
}

/** Judges a reveal or a chord by the odds of the cells that it asked for. */
function judgeReveal(
  workspace: Workspace,
  assessment: Assessment,
  move: PlayedMove,
  { asked, lost }: Turn,
  budget: Budget,
): Judgement {
  const { settled, odds, logLayouts } = assessment;
  const { falseFlag } = odds;
  const risky = asked.filter((cell) => falseFlag[cell] > 0).sort((a, b) => falseFlag[b] - falseFlag[a]);
  if (risky.length === 0) return riskless(move, 0, true);

  const [cell] = risky;
  const risk = riskOf(workspace, assessment, risky, budget);
  const safest = safestNear(assessment, cell);
  const safeCell = falseFlag[safest] === 0 ? positionOf(settled.numbering, safest) : null;
  const finding = betterThan(workspace, assessment, { cell, risk, lost }, safest, budget);
  return {
    kind: move.kind,
    position: move.position,
    verdict: risk === 1 ? "false-flag" : safeCell ? "needless-guess" : "forced-guess",
    risk,
    exact: logLayouts !== undefined || risk === 1,
    safeCell,
    better:
      typeof finding === "number"
        ? { position: positionOf(settled.numbering, finding), risk: falseFlag[finding] }
        : null,
    excuse: typeof finding === "string" ? finding : undefined,
  };
}

/** The chance that any of some cells holds a false-flag. The riskiest comes first. */
function riskOf(
  workspace: Workspace,
  { settled, odds, logLayouts }: Assessment,
  cells: CellIndex[],
  budget: Budget,
): number {
  const most = odds.falseFlag[cells[0]];
  if (cells.length === 1 || most === 1 || logLayouts === undefined) return most;
  const clear = fork(settled);
  for (const cell of cells) clear.domains[cell] &= ~FALSE;
  const logClear = withShare(budget, 2 * POSITION_STEPS, (share) => count(workspace, clear, share));
  if (typeof logClear === "string") return logClear === "impossible" ? 1 : most;
  return Math.min(Math.max(1 - Math.exp(logClear - logLayouts), most), ALMOST_SURE);
}
