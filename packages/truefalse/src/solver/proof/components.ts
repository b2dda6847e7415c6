// Splits clues into connected components, and finds the fewest cells of a kind that each component can have.
import {
  type CellIndex,
  CONTENTS,
  countsOf,
  type Domain,
  type FlagCounts,
  falsesIn,
  flagsIn,
  settledIn,
  tallyAround,
  truesIn,
} from "../model/packing.ts";
import { unsettledAround } from "../model/puzzle.ts";
import { around, CLUE, isUndecided, type Sketch } from "./deduction.ts";

/** The steps that it takes to place a clue in its component. */
const CLUE_STEPS = 600;
/** The steps that it takes to extend one state of the dynamic program, apart from its clues and for each of them. */
const STATE_STEPS = 200;
const STATE_STEPS_PER_CLUE = 20;

/** Groups clues that are linked by shared unsettled cells. Each component is in breadth-first order. */
export function componentsOf(sketch: Sketch, clues: CellIndex[]): CellIndex[][] {
  sketch.budget.steps -= CLUE_STEPS * clues.length;
  const unplaced = new Set(clues);
  const components: CellIndex[][] = [];
  for (const first of unplaced) {
    unplaced.delete(first);
    const component = [first];
    for (const clue of component) {
      for (const cell of unsettledAround(sketch, clue))
        component.push(...around(sketch, cell, CLUE).filter((other) => unplaced.delete(other)));
    }
    components.push(component);
  }
  return components;
}

/** The unsettled cells that some clues touch, each once. */
export function cellsAround(sketch: Sketch, clues: CellIndex[]): CellIndex[] {
  return [...new Set(clues.flatMap((clue) => unsettledAround(sketch, clue)))];
}

/**
 * The fewest undecided cells around a component that are of a kind in any layout, or `Infinity` if no layout fits its
 * clues. It fills in one cell at a time, and merges the states in which every clue still needs the same. Once the
 * budget is spent it returns 0, which is still a lower bound.
 */
export function fewestAround(sketch: Sketch, component: CellIndex[], kind: Domain): number {
  const { domains, numbers, numbering, budget } = sketch;
  const room = component.map((clue) => unsettledAround(sketch, clue).length);
  const start = component.map(
    (clue) => numbers[clue] - flagsIn(settledIn(tallyAround(domains, numbering.stride, clue))),
  );
  let states: { needs: FlagCounts[]; held: number }[] = [{ needs: start, held: 0 }];
  for (const cell of cellsAround(sketch, component)) {
    budget.steps -= states.length * (STATE_STEPS + STATE_STEPS_PER_CLUE * component.length);
    if (budget.steps < 0) return 0;
    const touched = around(sketch, cell, CLUE)
      .map((clue) => component.indexOf(clue))
      .filter((index) => index >= 0);
    for (const index of touched) room[index]--;
    const next = new Map<string, (typeof states)[number]>();
    for (const content of CONTENTS.filter((one) => one & domains[cell])) {
      const flags = flagsIn(countsOf(content));
      const gain = Number((content & kind) !== 0 && isUndecided(domains[cell], kind));
      for (const state of states) {
        if (!touched.every((index) => fits(state.needs[index], flags, room[index]))) continue;
        const needs = state.needs.slice();
        for (const index of touched) needs[index] -= flags;
        const key = needs.join();
        const held = state.held + gain;
        if (held < (next.get(key)?.held ?? Infinity)) next.set(key, { needs, held });
      }
    }
    states = [...next.values()];
  }
  return states[0]?.held ?? Infinity;
}

/** Whether a clue can take these flags, and still find what it needs in so many other cells. */
function fits(needs: FlagCounts, flags: FlagCounts, room: number): boolean {
  const falses = falsesIn(needs) - falsesIn(flags);
  const trues = truesIn(needs) - truesIn(flags);
  return falses >= 0 && trues >= 0 && falses + trues <= room;
}
