// Proves that no layout fits a position, in steps that a player can check. It applies the easy techniques until they
// are stuck, and then finds a minimal unsatisfiable set of clues. If those form separate groups that together need too
// many flags, it proves a bound for each group and adds them up. Otherwise it splits into two cases on one cell,
// refutes one, and continues with the other.
import { count } from "../exact/count.ts";
import type { Workspace } from "../exact/workspace.ts";
import { type CellIndex, type Domain, FALSE, isUnresolved } from "../model/packing.ts";
import { fork } from "../model/puzzle.ts";
import { cellsAround, componentsOf, fewestAround } from "./components.ts";
import {
  CLUE,
  type ClueGroup,
  type Deduction,
  type DeductionState,
  type Fact,
  isContradiction,
  isUndecided,
  type Limit,
  lengthOf,
  neighboursWithRole,
  opposite,
  type ProofStep,
  supposing,
  symmetryKey,
  unfinished,
  withClues,
} from "./deduction.ts";
import { boardLimits, byDisjointClues, disjointCluesOf, exceeding, slackOf } from "./limits.ts";
import { shortestProof } from "./search.ts";
import { refuted } from "./suppose.ts";
import { byTotals } from "./totals.ts";

/** What a refutation may use. */
export interface RefutationOptions {
  workspace: Workspace;
  usesTotals: boolean;
  /** An assumed limit on all the unresolved cells around the clues. It replaces the totals. */
  limit?: Limit;
}

/** The estimated length of a case that has no contradiction yet, before adding its unresolved cells. */
const OPEN_CASE_LENGTH = 8;

/** Returns the steps to a contradiction, or `undefined` if there is none or the budget runs out. Narrows `state`. */
export function refute(options: RefutationOptions, state: DeductionState): ProofStep[] | undefined {
  return follow(options, state, state.clues, (stuck) => harderDeduction(options, stuck));
}

/** Applies the easy techniques until a contradiction, with a `harder` deduction whenever they are stuck. */
function follow(
  options: RefutationOptions,
  state: DeductionState,
  clues: CellIndex[],
  harder?: (stuck: DeductionState) => Deduction | undefined,
): ProofStep[] | undefined {
  const { budget } = state;
  if (budget.steps < 0) return undefined;
  const whenStuck = (stuck: DeductionState): Deduction[] => {
    if (budget.steps < 0) return [];
    const contradictions = limitsOf(options, stuck).flatMap((limit) => byDisjointClues(stuck, limit) ?? []);
    if (contradictions.length > 0) return contradictions;
    const counted = options.usesTotals ? byTotals(stuck) : [];
    const deduction = counted.length > 0 ? undefined : harder?.(stuck);
    return deduction ? [deduction] : counted;
  };
  return shortestProof(state, {
    clues,
    usesOverlap: true,
    whenStuck,
    goalAmong: (some) => some.find(isContradiction),
  });
}

function limitsOf({ limit, usesTotals }: RefutationOptions, state: DeductionState): Limit[] {
  if (limit) return [limit];
  return usesTotals ? boardLimits(state) : [];
}

function harderDeduction(options: RefutationOptions, state: DeductionState): Deduction | undefined {
  const clues = unfinished(state);
  const fewestFalse = fewestCounter(state, FALSE);
  const broken = componentsOf(state, clues).find((component) => fewestFalse(component) === Infinity);
  if (broken)
    return byCase(
      options,
      state,
      minimal(state, broken, (some) => fewestFalse(some) === Infinity),
    );

  const [excess] = limitsOf(options, state)
    .flatMap((limit) => excessOver(state, clues, limit) ?? [])
    .sort((a, b) => a.overlapping.flat().length - b.overlapping.flat().length);
  if (excess) {
    const isOneGroup = excess.overlapping.length === 1 && excess.separate.length === 0;
    return isOneGroup ? byCase(options, state, excess.overlapping[0]) : byGroups(options, state, excess);
  }

  // No single total is too high or too low. Either one falls between feasible values, or the two conflict.
  const contradicts = (some: CellIndex[]): boolean =>
    count(options.workspace, fork(state, some), state.budget) === "impossible";
  return options.usesTotals && contradicts(clues)
    ? byCase(options, state, minimal(state, clues, contradicts))
    : undefined;
}

/** Returns a function that computes the fewest cells of a kind that some clues need, memoized by component. */
function fewestCounter(state: DeductionState, kind: Domain): (clues: CellIndex[]) => number {
  const known = new Map<string, number>();
  const fewestIn = (component: CellIndex[]): number => {
    const key = component.join();
    const fewest = known.get(key) ?? fewestAround(state, component, kind);
    known.set(key, fewest);
    return fewest;
  };
  return (clues) => componentsOf(state, clues).reduce((sum, component) => sum + fewestIn(component), 0);
}

/** Removes each clue in turn, if the rest are still `enough`. */
function minimal(
  { budget }: DeductionState,
  clues: CellIndex[],
  enough: (clues: CellIndex[]) => boolean,
): CellIndex[] {
  let kept = clues;
  for (const clue of clues) {
    if (budget.steps < 0) break;
    const fewer = kept.filter((other) => other !== clue);
    if (enough(fewer)) kept = fewer;
  }
  return kept;
}

/** Clues that need more than a limit allows: `separate` ones that just add up, and components of `overlapping` ones. */
interface Excess {
  limit: Limit;
  separate: CellIndex[];
  overlapping: CellIndex[][];
}

function excessOver(state: DeductionState, clues: CellIndex[], limit: Limit): Excess | undefined {
  const fewest = fewestCounter(state, limit.kind);
  const slack = slackOf(state, limit);
  if (fewest(clues) <= slack) return undefined;
  // Disjoint clues are the easiest to add up, so they are the last to be removed.
  const { disjoint } = disjointCluesOf(state, clues, limit.kind);
  const order = [...clues.filter((clue) => !disjoint.includes(clue)), ...disjoint];
  const needed = minimal(state, order, (some) => fewest(some) > slack);
  const excess: Excess = { limit, separate: [], overlapping: [] };
  for (const component of componentsOf(state, needed)) {
    const best = disjointCluesOf(state, component, limit.kind);
    if (best.need >= fewest(component)) excess.separate.push(...best.disjoint);
    else excess.overlapping.push(component);
  }
  return state.budget.steps < 0 ? undefined : excess;
}

/** Proves what each component of an excess needs, by refuting one fewer, and adds them up. */
function byGroups(options: RefutationOptions, state: DeductionState, excess: Excess): Deduction | undefined {
  const { kind } = excess.limit;
  const groups: ClueGroup[] = [];
  for (const clues of excess.overlapping) {
    const cells = cellsAround(state, clues).filter((cell) => isUndecided(state.domains[cell], kind));
    const limit = { cells, kind, most: fewestAround(state, clues, kind) - 1 };
    const chain = refute({ ...options, usesTotals: false, limit }, withClues(state, clues));
    if (!chain) return undefined;
    groups.push({ clues, limit, chain });
  }
  return exceeding(state, excess.limit, excess.separate, groups);
}

/** Splits on the cell whose two cases look shortest in total, and refutes the shorter case. */
function byCase(
  options: RefutationOptions,
  state: DeductionState,
  clues: CellIndex[],
): Deduction | undefined {
  const cells = cellsAround(state, clues);
  const lengthIf = (fact: Fact): number => {
    const followed = supposing(state, fact);
    const chain = follow(options, followed, neighboursWithRole(state, fact.cell, CLUE));
    if (chain) return lengthOf(chain);
    return OPEN_CASE_LENGTH + 2 * cells.filter((cell) => isUnresolved(followed.domains[cell])).length;
  };
  let best: { supposed: Fact; length: number } | undefined;
  for (const cell of new Map(cells.map((one) => [symmetryKey(state, one), one])).values()) {
    for (const kind of splitsOf(state, cell)) {
      if (state.budget.steps < 0) return undefined;
      const cases = [kind, opposite(kind)].map((can) => ({ cell, can }));
      const [first, second] = cases.map(lengthIf);
      if (!best || first + second < best.length)
        best = { supposed: cases[first <= second ? 0 : 1], length: first + second };
    }
  }
  const chain = best && refute(options, supposing(state, best.supposed));
  return best && chain && refuted(state.domains, best.supposed, chain);
}

/** The kinds that split what a cell may hold in two, each in a different way. */
function splitsOf({ domains, flagKinds }: DeductionState, cell: CellIndex): Domain[] {
  const kinds = flagKinds.filter((kind) => isUndecided(domains[cell], kind));
  return kinds.length === 3 ? kinds : kinds.slice(0, 1);
}
