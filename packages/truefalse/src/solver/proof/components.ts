// Splits clues into connected components, and finds the fewest cells of a kind that each component can have.
import {
  type CellIndex,
  CONTENTS,
  countsOf,
  type Domain,
  type FlagCounts,
  falsesIn,
  flagsIn,
  resolvedIn,
  tallyAround,
  truesIn,
} from "../model/packing.ts";
import { unresolvedAround } from "../model/puzzle.ts";
import { CLUE, type DeductionState, isUndecided, neighboursWithRole } from "./deduction.ts";

/** The cost of assigning a clue to its component. */
const CLUE_STEPS = 600;
/** The cost of extending one state of the dynamic program: a fixed part, and a part per clue. */
const STATE_STEPS = 200;
const STATE_STEPS_PER_CLUE = 20;

/** Groups clues that are linked by shared unresolved cells. Each component is in breadth-first order. */
export function componentsOf(state: DeductionState, clues: CellIndex[]): CellIndex[][] {
  state.budget.steps -= CLUE_STEPS * clues.length;
  const unplaced = new Set(clues);
  const components: CellIndex[][] = [];
  for (const first of unplaced) {
    unplaced.delete(first);
    const component = [first];
    for (const clue of component) {
      for (const cell of unresolvedAround(state, clue))
        component.push(...neighboursWithRole(state, cell, CLUE).filter((other) => unplaced.delete(other)));
    }
    components.push(component);
  }
  return components;
}

/** Returns the distinct unresolved cells that some clues touch. */
export function cellsAround(state: DeductionState, clues: CellIndex[]): CellIndex[] {
  return [...new Set(clues.flatMap((clue) => unresolvedAround(state, clue)))];
}

/**
 * Returns the minimum, over all layouts, of the undecided cells around a component that are of a kind. Returns
 * `Infinity` if no layout fits its clues. It assigns one cell at a time, and merges the states in which every clue has
 * the same need. Once the budget is spent it returns 0, which is still a lower bound.
 */
export function fewestAround(state: DeductionState, component: CellIndex[], kind: Domain): number {
  const { domains, numbers, table, budget } = state;
  const room = component.map((clue) => unresolvedAround(state, clue).length);
  const start = component.map(
    (clue) => numbers[clue] - flagsIn(resolvedIn(tallyAround(domains, table, clue))),
  );
  let partials: { needs: FlagCounts[]; held: number }[] = [{ needs: start, held: 0 }];
  for (const cell of cellsAround(state, component)) {
    budget.steps -= partials.length * (STATE_STEPS + STATE_STEPS_PER_CLUE * component.length);
    if (budget.steps < 0) return 0;
    const touched = neighboursWithRole(state, cell, CLUE)
      .map((clue) => component.indexOf(clue))
      .filter((index) => index >= 0);
    for (const index of touched) room[index]--;
    const next = new Map<string, (typeof partials)[number]>();
    for (const content of CONTENTS.filter((one) => one & domains[cell])) {
      const flags = flagsIn(countsOf(content));
      const gain = Number((content & kind) !== 0 && isUndecided(domains[cell], kind));
      for (const partial of partials) {
        if (!touched.every((index) => fits(partial.needs[index], flags, room[index]))) continue;
        const needs = partial.needs.slice();
        for (const index of touched) needs[index] -= flags;
        const key = needs.join();
        const held = partial.held + gain;
        if (held < (next.get(key)?.held ?? Infinity)) next.set(key, { needs, held });
      }
    }
    partials = [...next.values()];
  }
  return partials[0]?.held ?? Infinity;
}

/** Whether a clue can take these flags and still fit the rest into `room` other cells. */
function fits(needs: FlagCounts, flags: FlagCounts, room: number): boolean {
  const falses = falsesIn(needs) - falsesIn(flags);
  const trues = truesIn(needs) - truesIn(flags);
  return falses >= 0 && trues >= 0 && falses + trues <= room;
}
