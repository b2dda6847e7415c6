import { type Budget, POSITION_STEPS, withShare } from "@digfield/common";
import type { NeighbourTable, Position } from "@digfield/grid";
import type { Field } from "../../field.ts";
import type { PlayedMove } from "../../move.ts";
import { type Assessment, assess } from "../estimate/assess.ts";
import { count } from "../exact/count.ts";
import type { Workspace } from "../exact/workspace.ts";
import { ALMOST_SURE, isProof } from "../model/odds.ts";
import { type CellIndex, cellAt, FALSE, positionOf } from "../model/packing.ts";
import { fork, puzzleOf } from "../model/puzzle.ts";
import { settingsOf } from "../model/standard.ts";
import { betterThan, safestNear } from "./better.ts";
import type { Judgement } from "./move-review.ts";
import { ProvenFacts } from "./proven-facts.ts";
import { type MoveContext, ReviewOdds } from "./review-odds.ts";
import { easiestSafeCell } from "./safe-cell.ts";

/** The budget for all the proof searches of one review. */
const PROOF_STEPS = POSITION_STEPS / 2;
/** A proof search is charged as this many counts of its position, plus a cost for each cell. */
const COUNTS_PER_PROOF = 20;
const PROOF_STEPS_PER_CELL = 1000;

/** Replays a game from its start, and judges each move by the position before it. */
export function judgeMoves(workspace: Workspace, table: NeighbourTable, game: Field): Judgement[] {
  const save = game.save();
  const end = game.view();
  const solution = game.solution();
  const isFalseFlag = (at: Position): boolean => solution.get(at).content === "false-flag";
  const positionsOf = (cells: CellIndex[]): Position[] => cells.map((cell) => positionOf(table, cell));
  let field = save.moves.reduce((later) => later.undo(), game);
  const start = field.view();
  let isProtected = start.firstClick !== undefined;
  const facts = new ProvenFacts(start);
  const reviewOdds = new ReviewOdds(workspace, facts, settingsOf(start, table));
  const { marks } = facts;
  const proofBudget = { steps: PROOF_STEPS };

  return save.moves.map((move, index) => {
    const { kind, position } = move;
    const cell = cellAt(table, position.row, position.column);
    const asked = kind === "chord" ? facts.hiddenAround(cell).filter((next) => !marks.has(next)) : [cell];
    const movesLeft = save.moves.length - index;
    const lost = movesLeft === 1 && game.status === "lost";
    const context = { cell, asked, movesLeft, lost };
    let judgement = riskless(move, 0, true);

    if (index < (save.given ?? 0)) judgement.excuse = "given";
    else if (isProtected) {
      judgement.excuse = "first-reveal";
      if (kind === "mark") judgement.mark = { isOn: !marks.has(cell) };
      else isProtected = false;
    } else if (kind === "mark") {
      const proven = facts.provenRisk(cell);
      const assessment = proven === undefined ? reviewOdds.before(field, context, workspace.odds) : undefined;
      const risk = assessment?.odds.falseFlag[cell] ?? Number(proven);
      const isKnown = isProof(risk);
      const maySay = isKnown || game.status !== "playing" || solution.get(position).revealed;
      judgement = riskless(move, risk, isKnown || assessment?.logLayouts !== undefined);
      judgement.mark = { isOn: !marks.has(cell) };
      if (maySay) judgement.mark.onFalseFlag = isFalseFlag(position);
    } else if (asked.some((next) => facts.provenRisk(next) !== 0)) {
      const assessment = reviewOdds.before(field, context, workspace.odds);
      judgement = judgeReveal(workspace, assessment, move, context, reviewOdds.budget);
      // The losing move has a budget of its own.
      const budget = lost ? { steps: PROOF_STEPS } : proofBudget;
      const easiest = judgement.safeCell && hintedCell(workspace, field, assessment, budget);
      if (easiest) {
        judgement.safeCell = easiest;
        judgement.better &&= { position: { ...easiest }, risk: 0 };
      }
    }

    if (lost) {
      const marked = kind === "chord" ? facts.hiddenAround(cell).filter((next) => marks.has(next)) : [];
      const wrongMarks = positionsOf(marked).filter((at) => !isFalseFlag(at));
      judgement.loss = { hit: positionsOf(asked).filter(isFalseFlag), wrongMarks };
    }
    const played = field[kind](position);
    field = played.game;
    if (kind === "mark") facts.toggleMark(cell);
    else if (played.ok) {
      facts.reveal(played.changed, end);
      reviewOdds.forget();
    }
    return judgement;
  });
}

/** Returns the safe cell that a hint would recommend, or `undefined` if the budget cannot pay for finding it. */
function hintedCell(
  workspace: Workspace,
  field: Field,
  assessment: Assessment,
  budget: Budget,
): Position | undefined {
  const { table } = assessment.propagated;
  const steps = COUNTS_PER_PROOF * assessment.cost + PROOF_STEPS_PER_CELL * table.size;
  if (steps > budget.steps) return undefined;
  budget.steps -= steps;
  const view = field.view();
  const puzzle = puzzleOf(view);
  // A local estimate covers only a few cells, and the proof search needs odds for all of them.
  const whole = assessment.logLayouts === undefined ? assess(workspace, fork(puzzle)) : assessment;
  const safe = easiestSafeCell(workspace, view, puzzle, whole);
  return safe && positionOf(table, safe.cell);
}

/** Judges a move that could not lose: any mark, or a reveal with no risk. */
function riskless({ kind, position }: PlayedMove, risk: number, exact: boolean): Judgement {
  const verdict = kind === "mark" ? "mark" : "safe";
  return { kind, position, verdict, risk, exact, safeCell: null, better: null };
}

/** Judges a reveal or a chord by the odds of the cells that it targeted. */
function judgeReveal(
  workspace: Workspace,
  assessment: Assessment,
  move: PlayedMove,
  { asked, lost }: MoveContext,
  budget: Budget,
): Judgement {
  const { propagated, odds, logLayouts } = assessment;
  const { falseFlag } = odds;
  const risky = asked.filter((cell) => falseFlag[cell] > 0).sort((a, b) => falseFlag[b] - falseFlag[a]);
  if (risky.length === 0) return riskless(move, 0, true);

  const [cell] = risky;
  const risk = riskOf(workspace, assessment, risky, budget);
  const safest = safestNear(assessment, cell);
  const safeCell = falseFlag[safest] === 0 ? positionOf(propagated.table, safest) : null;
  const alternative = betterThan(workspace, assessment, { cell, risk, lost }, safest, budget);
  return {
    kind: move.kind,
    position: move.position,
    verdict: risk === 1 ? "false-flag" : safeCell ? "needless-guess" : "forced-guess",
    risk,
    exact: logLayouts !== undefined || risk === 1,
    safeCell,
    better:
      typeof alternative === "number"
        ? { position: positionOf(propagated.table, alternative), risk: falseFlag[alternative] }
        : null,
    ...(typeof alternative === "string" && { excuse: alternative }),
  };
}

/** Returns the probability that any of `cells` holds a false-flag. They must be sorted with the riskiest first. */
function riskOf(
  workspace: Workspace,
  { propagated, odds, logLayouts }: Assessment,
  cells: CellIndex[],
  budget: Budget,
): number {
  const most = odds.falseFlag[cells[0]];
  if (cells.length === 1 || most === 1 || logLayouts === undefined) return most;
  const clear = fork(propagated);
  for (const cell of cells) clear.domains[cell] &= ~FALSE;
  const logClear = withShare(budget, 2 * POSITION_STEPS, (share) => count(workspace, clear, share));
  if (typeof logClear === "string") return logClear === "impossible" ? 1 : most;
  return Math.min(Math.max(1 - Math.exp(logClear - logLayouts), most), ALMOST_SURE);
}
