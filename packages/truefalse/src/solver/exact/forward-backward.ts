// Stages 4 and 6: the forward-backward algorithm on a subgraph. The forward pass counts the component's layouts, and
// the backward pass counts those with a flag in each group. Weights are only added and multiplied, so a weight is 0
// only if no layout contributes to it.
import type { Budget } from "@digfield/common";
import { chanceOf, type FlagOdds } from "../model/odds.ts";
import { FLAG_COUNTS_END, falsesIn, truesIn } from "../model/packing.ts";
import { type Graph, NO_TABLE } from "./graph.ts";
import type { Subgraph } from "./subgraph.ts";

/** The fixed cost of crossing an edge. Each weight costs one more. */
const CROSSING_STEPS = 8;

const factorial = (count: number): number => (count > 1 ? count * factorial(count - 1) : 1);

/** `ARRANGEMENTS[cells][flags]` is the number of ways to place the flags in a group, which is an edge's weight. */
export const ARRANGEMENTS: Float64Array[] = /* @__PURE__ */ Array.from({ length: 9 }, (_, cells) =>
  Float64Array.from({ length: FLAG_COUNTS_END }, (_, flags) => {
    const [falses, trues] = [falsesIn(flags), truesIn(flags)];
    return factorial(cells) / factorial(falses) / factorial(trues) / factorial(cells - falses - trues);
  }),
);

/** Fills each state's table with the number of paths to it. Returns `false` if that exceeds a limit. */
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

/** Allocates a table for each state that leads to the last one, and charges the budget for both passes. */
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

/** Writes the odds of a component's cells. Its last table must hold the weight of the rest of the board. */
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
