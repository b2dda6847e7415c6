// Steps 4 and 6: counts the paths through a sweep, forward for the layouts of the part, and back for how many
// of them put a flag in each group. Weights are only ever added and multiplied, so one is 0 only if no layout
// has it.
import type { Budget } from "@digfield/common";
import { chanceOf, type FlagOdds } from "../model/odds.ts";
import { FLAG_COUNTS_END, falsesIn, truesIn } from "../model/packing.ts";
import { type Graph, NO_TABLE } from "./graph.ts";
import type { Subgraph } from "./subgraph.ts";

/** Crossing an edge takes a step for each weight, and this many more. */
const CROSSING_STEPS = 8;

const factorial = (count: number): number => (count > 1 ? count * factorial(count - 1) : 1);

/** The weight of an edge, as `WAYS[cells][flags]`: the ways to place those flags in a group of so many cells. */
export const ARRANGEMENTS: Float64Array[] = /* @__PURE__ */ Array.from({ length: 9 }, (_, cells) =>
  Float64Array.from({ length: FLAG_COUNTS_END }, (_, flags) => {
    const [falses, trues] = [falsesIn(flags), truesIn(flags)];
    return factorial(cells) / factorial(falses) / factorial(trues) / factorial(cells - falses - trues);
  }),
);

/** Fills each state's table with the ways to reach it. Returns `false` if that is too much work. */
export function countForward(graph: Graph, subgraph: Subgraph, budget: Budget): boolean {
  if (!allocateTables(graph, subgraph, budget)) return false;
  const { component, layers } = subgraph;
  const { table, firstEdge, target, flags } = graph;
  graph.weights[table[layers[0]]] = 1;
  for (let layer = 0; layer < component.length; layer++) {
    const arrangements = ARRANGEMENTS[component[layer].cells.length];
    for (let node = layers[layer]; node < layers[layer + 1]; node++) {
      if (table[node] === NO_TABLE) continue;
      for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) {
        const to = target[edge];
        const placed = flags[edge];
        if (table[to] !== NO_TABLE)
          graph.push(node, to, falsesIn(placed), truesIn(placed), arrangements[placed]);
      }
    }
  }
  return true;
}

/** Gives a table to each state that leads to the last one, and none to a dead end. It pays for both passes. */
function allocateTables(graph: Graph, { layers, last }: Subgraph, budget: Budget): boolean {
  const { table, firstEdge, target } = graph;
  const start = graph.weightCount;
  let end = start + graph.sizeOf(last);
  table[last] = start;
  for (let node = last - 1; node >= layers[0]; node--) {
    let liveEdges = 0;
    for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) {
      if (table[target[edge]] !== NO_TABLE) liveEdges++;
    }
    if (liveEdges === 0) continue;
    const size = graph.sizeOf(node);
    table[node] = end;
    end += size;
    budget.steps -= liveEdges * (size + CROSSING_STEPS);
    if (budget.steps < 0) return false;
  }
  return graph.allocate(end - start) !== NO_TABLE;
}

/** Writes the odds of a part's cells, once its last table holds the weight of the rest of the board. */
export function countBackward(graph: Graph, { component, layers }: Subgraph, odds: FlagOdds): void {
  const { table, firstEdge, target, flags } = graph;
  for (let layer = component.length - 1; layer >= 0; layer--) {
    const { cells } = component[layer];
    const arrangements = ARRANGEMENTS[cells.length];
    let falseWeight = 0;
    let trueWeight = 0;
    let emptyWeight = 0;
    for (let node = layers[layer]; node < layers[layer + 1]; node++) {
      if (table[node] === NO_TABLE) continue;
      for (let edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) {
        const to = target[edge];
        if (table[to] === NO_TABLE) continue;
        const placed = flags[edge];
        const falses = falsesIn(placed);
        const trues = truesIn(placed);
        const weight = arrangements[placed] * graph.pull(node, to, falses, trues, arrangements[placed]);
        falseWeight += weight * falses;
        trueWeight += weight * trues;
        emptyWeight += weight * (cells.length - falses - trues);
      }
      graph.keepPulled(node);
    }
    const falseChance = chanceOf(falseWeight, trueWeight + emptyWeight);
    const trueChance = chanceOf(trueWeight, falseWeight + emptyWeight);
    for (const cell of cells) {
      odds.falseFlag[cell] = falseChance;
      odds.trueFlag[cell] = trueChance;
    }
  }
}
