// Shows that no layout fits a position, in steps that a player can check. It follows the easy techniques until they
// are stuck, and finds a minimal set of clues that is to blame. If those clues fall into separate groups that need too
// many flags between them, it proves each group's share and adds them up. Otherwise it refutes one case of one cell,
// and goes on with the other case.
import { count } from "../exact/count.ts";
import type { Workspace } from "../exact/workspace.ts";
import { type CellIndex, type Domain, FALSE, isUnsettled } from "../model/packing.ts";
import { fork } from "../model/puzzle.ts";
import { cellsAround, componentsOf, fewestAround } from "./components.ts";
import {
  around,
  CLUE,
  type Deduction,
  type Fact,
  type Group,
  isClash,
  isUndecided,
  type Limit,
  lengthOf,
  likeness,
  opposite,
  type ProofStep,
  type Sketch,
  supposing,
  unfinished,
  withClues,
} from "./deduction.ts";
import { boardLimits, byPacking, exceeding, packingOf, slackOf } from "./limits.ts";
import { search } from "./search.ts";
import { refuted } from "./suppose.ts";
import { byTotals } from "./totals.ts";

/** What a refutation may use. */
export interface Prover {
  workspace: Workspace;
  usesTotals: boolean;
  /** A limit that is supposed, on all the unsettled cells around the clues. It takes the place of the totals. */
  limit?: Limit;
}

/** A guess at the length of a case that has not clashed yet, apart from its unsettled cells. */
const OPEN_CASE_LENGTH = 8;

/** The steps to a clash, or `undefined` if there is none or the sketch's budget runs out. The sketch is left with all that follows. */
export function refute(prover: Prover, sketch: Sketch): ProofStep[] | undefined {
  return follow(prover, sketch, sketch.clues, (stuck) => harderDeduction(prover, stuck));
}

/** Follows the easy techniques from some clues to a clash, with a `harder` deduction whenever they are stuck. */
function follow(
  prover: Prover,
  sketch: Sketch,
  clues: CellIndex[],
  harder?: (stuck: Sketch) => Deduction | undefined,
): ProofStep[] | undefined {
  const { budget } = sketch;
  if (budget.steps < 0) return undefined;
  const whenStuck = (stuck: Sketch): Deduction[] => {
    if (budget.steps < 0) return [];
    const clashes = limitsOf(prover, stuck).flatMap((limit) => byPacking(stuck, limit) ?? []);
    if (clashes.length > 0) return clashes;
    const counted = prover.usesTotals ? byTotals(stuck) : [];
    const deduction = counted.length > 0 ? undefined : harder?.(stuck);
    return deduction ? [deduction] : counted;
  };
  return search(sketch, { clues, usesOverlap: true, whenStuck, goalAmong: (some) => some.find(isClash) });
}

function limitsOf({ limit, usesTotals }: Prover, sketch: Sketch): Limit[] {
  if (limit) return [limit];
  return usesTotals ? boardLimits(sketch) : [];
}

function harderDeduction(prover: Prover, sketch: Sketch): Deduction | undefined {
  const clues = unfinished(sketch);
  const fewestFalse = fewestCounter(sketch, FALSE);
  const broken = componentsOf(sketch, clues).find((component) => fewestFalse(component) === Infinity);
  if (broken)
    return byCase(
      prover,
      sketch,
      minimal(sketch, broken, (some) => fewestFalse(some) === Infinity),
    );

  const [excess] = limitsOf(prover, sketch)
    .flatMap((limit) => excessOver(sketch, clues, limit) ?? [])
    .sort((a, b) => a.overlapping.flat().length - b.overlapping.flat().length);
  if (excess) {
    const isOneGroup = excess.overlapping.length === 1 && excess.separate.length === 0;
    return isOneGroup ? byCase(prover, sketch, excess.overlapping[0]) : byGroups(prover, sketch, excess);
  }

  // No one total is too high or too low. It falls in a gap between those that fit, or the two totals clash together.
  const clashes = (some: CellIndex[]): boolean =>
    count(prover.workspace, fork(sketch, some), sketch.budget) === "impossible";
  return prover.usesTotals && clashes(clues)
    ? byCase(prover, sketch, minimal(sketch, clues, clashes))
    : undefined;
}

/** Returns a function that gives the fewest of a kind that some clues need. It counts each component once. */
function fewestCounter(sketch: Sketch, kind: Domain): (clues: CellIndex[]) => number {
  const known = new Map<string, number>();
  const fewestIn = (component: CellIndex[]): number => {
    const key = component.join();
    const fewest = known.get(key) ?? fewestAround(sketch, component, kind);
    known.set(key, fewest);
    return fewest;
  };
  return (clues) => componentsOf(sketch, clues).reduce((sum, component) => sum + fewestIn(component), 0);
}

/** Leaves out each clue in turn, if the rest are still `enough`. */
function minimal(
  { budget }: Sketch,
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

function excessOver(sketch: Sketch, clues: CellIndex[], limit: Limit): Excess | undefined {
  const fewest = fewestCounter(sketch, limit.kind);
  const slack = slackOf(sketch, limit);
  if (fewest(clues) <= slack) return undefined;
  // Clues that share no cell are the easiest to add up, so they are the last to be left out.
  const { packed } = packingOf(sketch, clues, limit.kind);
  const order = [...clues.filter((clue) => !packed.includes(clue)), ...packed];
  const needed = minimal(sketch, order, (some) => fewest(some) > slack);
  const excess: Excess = { limit, separate: [], overlapping: [] };
  for (const component of componentsOf(sketch, needed)) {
    const best = packingOf(sketch, component, limit.kind);
    if (best.need >= fewest(component)) excess.separate.push(...best.packed);
    else excess.overlapping.push(component);
  }
  return sketch.budget.steps < 0 ? undefined : excess;
}

/** Proves what each component of an excess needs, by refuting one fewer, and adds them up. */
function byGroups(prover: Prover, sketch: Sketch, excess: Excess): Deduction | undefined {
  const { kind } = excess.limit;
  const groups: Group[] = [];
  for (const clues of excess.overlapping) {
    const cells = cellsAround(sketch, clues).filter((cell) => isUndecided(sketch.domains[cell], kind));
    const limit = { cells, kind, most: fewestAround(sketch, clues, kind) - 1 };
    const chain = refute({ ...prover, usesTotals: false, limit }, withClues(sketch, clues));
    if (!chain) return undefined;
    groups.push({ clues, limit, chain });
  }
  return exceeding(sketch, excess.limit, excess.separate, groups);
}

/** Picks the cell by these clues whose two cases look the shortest together, and refutes the shorter case. */
function byCase(prover: Prover, sketch: Sketch, clues: CellIndex[]): Deduction | undefined {
  const cells = cellsAround(sketch, clues);
  const lengthIf = (fact: Fact): number => {
    const followed = supposing(sketch, fact);
    const chain = follow(prover, followed, around(sketch, fact.cell, CLUE));
    if (chain) return lengthOf(chain);
    return OPEN_CASE_LENGTH + 2 * cells.filter((cell) => isUnsettled(followed.domains[cell])).length;
  };
  let best: { supposed: Fact; length: number } | undefined;
  for (const cell of new Map(cells.map((one) => [likeness(sketch, one), one])).values()) {
    for (const kind of splitsOf(sketch, cell)) {
      if (sketch.budget.steps < 0) return undefined;
      const cases = [kind, opposite(kind)].map((can) => ({ cell, can }));
      const [first, second] = cases.map(lengthIf);
      if (!best || first + second < best.length)
        best = { supposed: cases[first <= second ? 0 : 1], length: first + second };
    }
  }
  const chain = best && refute(prover, supposing(sketch, best.supposed));
  return best && chain && refuted(sketch.domains, best.supposed, chain);
}

/** The kinds that split what a cell may hold in two, each in a different way. */
function splitsOf({ domains, flagKinds }: Sketch, cell: CellIndex): Domain[] {
  const kinds = flagKinds.filter((kind) => isUndecided(domains[cell], kind));
  return kinds.length === 3 ? kinds : kinds.slice(0, 1);
}
