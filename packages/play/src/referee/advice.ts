// A referee's hints, odds, solutions and reviews.
import { solutionWalkthrough } from "../coach/walkthrough.ts";
import type { WorkedSolution } from "../engines/engine.ts";
import type { Help } from "../help.ts";
import type { Match } from "../match.ts";
import { stateOf } from "../match-state.ts";
import { sentMoves } from "./disclosure.ts";
import type { RefereeAnswer } from "./protocol.ts";

interface Advice {
  /** What is recorded in the match. */
  help?: Help;
  give(match: Match): Partial<RefereeAnswer>;
}

export const ADVICE: Record<string, Advice> = {
  hint: { help: "hint", give: (match) => ({ hint: match.hint() ?? null }) },
  analyze: { help: "odds", give: (match) => ({ analysis: match.analysis() }) },
  odds: { help: "odds", give: (match) => ({ odds: match.odds() }) },
  solution: { help: "solution", give: solutionOf },
  review: { give: (match) => ({ review: match.review() }) },
};

/** A client has no layout to play a solution's steps on, so the positions that they pass through come with it. */
function solutionOf(match: Match): Partial<RefereeAnswer> {
  const solution = match.solve() as WorkedSolution;
  const { boardAt, steps } = solutionWalkthrough(match, solution);
  const state = stateOf(match);
  const moves = (boardAt?.(steps.length) ?? match).moves().slice(match.played);
  return { solution, moves: sentMoves(state, state.board, moves) };
}
