// Finds contradictions with an upper bound on how many cells are of a kind. The board's totals are such bounds.
import type { CellIndex, Domain } from "../model/packing.ts";
import {
  type ClueGroup,
  countOf,
  type Deduction,
  type DeductionState,
  type Fact,
  HIDDEN,
  isSure,
  isUndecided,
  type Limit,
  neighboursWithRole,
  opposite,
  premisesOf,
} from "./deduction.ts";
import { bestDisjoint, demandsOf } from "./totals.ts";

/** The cost of finding what one clue needs. */
const CLUE_STEPS = 100;
/** Limits on one search for disjoint clues, which could otherwise take exponential time. */
const MAX_DEMANDS = 200;
const MAX_SUBPROBLEMS = 2000;

/** The limits that the board's totals put on its hidden cells. */
export function boardLimits({ flagKinds, hidden, falseFlags, trueFlags }: DeductionState): Limit[] {
  return flagKinds
    .flatMap((kind) => [kind, opposite(kind)])
    .map((kind) => ({ cells: hidden, kind, most: countOf(kind, falseFlags, trueFlags, hidden.length) }));
}

/** How many more of its kind a limit allows. */
export function slackOf({ domains }: DeductionState, { cells, kind, most }: Limit): number {
  return cells.reduce((slack, cell) => slack - Number(isSure(domains[cell], kind)), most);
}

/** Returns a contradiction between a limit and clues that share no undecided cell, if there is one. */
export function byDisjointClues(state: DeductionState, limit: Limit): Deduction | undefined {
  const slack = slackOf(state, limit);
  if (slack < 0) return exceeding(state, limit, [], []);
  const { disjoint, need } = disjointCluesOf(state, state.clues, limit.kind, slack + 1);
  return need > slack ? exceeding(state, limit, disjoint, []) : undefined;
}

/** Returns the disjoint clues that need the most of a kind. It returns none if all together need under `least`. */
export function disjointCluesOf(
  state: DeductionState,
  clues: CellIndex[],
  kind: Domain,
  least = 0,
): { disjoint: CellIndex[]; need: number } {
  state.budget.steps -= CLUE_STEPS * clues.length;
  const all = demandsOf(state, clues, kind);
  const isHopeless = all.reduce((sum, { need }) => sum + need, 0) < least || all.length > MAX_DEMANDS;
  const { demands, need } = bestDisjoint(state, isHopeless ? [] : all, MAX_SUBPROBLEMS);
  return { disjoint: demands.map(({ clue }) => clue), need };
}

/** Returns the contradiction in which disjoint clues and groups together need more than a limit allows. */
export function exceeding(
  state: DeductionState,
  limit: Limit,
  clues: CellIndex[],
  groups: ClueGroup[],
): Deduction {
  const { domains, hidden } = state;
  const { cells, kind } = limit;
  const usesTotals = cells === hidden;
  const covered = clues.flatMap((clue) => neighboursWithRole(state, clue, HIDDEN));
  const known = (cell: CellIndex): Fact => ({ cell, can: sideOf(domains[cell], kind) });
  // A cell of the limit that just one clue touches need not be known, since that clue counts it either way.
  const isCounted = (cell: CellIndex): boolean =>
    covered.indexOf(cell) === covered.lastIndexOf(cell) && (usesTotals || cells.includes(cell));
  const premises = [
    ...cells.filter((cell) => isSure(domains[cell], kind) && !covered.includes(cell)).map(known),
    ...covered.filter((cell) => !isUndecided(domains[cell], kind) && !isCounted(cell)).map(known),
    ...groups.flatMap(({ chain }) => premisesOf(chain, domains)),
  ];
  return {
    technique: "totals",
    kind,
    groups,
    limit: usesTotals ? undefined : limit,
    clues,
    usesTotals,
    premises,
    conclusions: [],
  };
}

/** The kind or its opposite, whichever a decided cell is. */
function sideOf(domain: Domain, kind: Domain): Domain {
  return isSure(domain, kind) ? kind : opposite(kind);
}
