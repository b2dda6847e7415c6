// Counts the paths through a sweep's graph: forward for the layouts of the part, then back for how many of
// them put a flag in each group. Weights are only ever added and multiplied, so one is 0 only if no layout
// has it.
import { EDGES, type Graph, NODE, TABLE } from "./graph.ts";
import type { Budget, Odds } from "./puzzle.ts";
import type { Sweep } from "./sweep.ts";

const factorial = (count: number): number => (count > 1 ? count * factorial(count - 1) : 1);

/** The weight of an edge, at `256 * cells + falses + 16 * trues`: the ways to place those flags in a group. */
const WAYS = /* @__PURE__ */ Float64Array.from({ length: 9 * 256 }, (_, index) => {
  const [cells, trues, falses] = [index >> 8, (index >> 4) & 15, index & 15];
  return factorial(cells) / factorial(falses) / factorial(trues) / factorial(cells - falses - trues);
});

/** Fills the table of each state that leads to the end. Returns `false` if that is too much work. */
export function forward(graph: Graph, { groups, layers, last }: Sweep, budget: Budget): boolean {
  const { nodes, edges } = graph;
  const start = graph.weightEnd;
  let end = start + graph.sizeOf(last);
  nodes[last + TABLE] = start;
  for (let node = last - NODE; node >= layers[0]; node -= NODE) {
    let live = 0;
    for (let edge = nodes[node + EDGES]; edge < nodes[node + NODE + EDGES]; edge++) {
      if (nodes[NODE * (edges[edge] >> 8) + TABLE] >= 0) live++;
    }
    if (live === 0) continue;
    const size = graph.sizeOf(node);
    nodes[node + TABLE] = end;
    end += size;
    budget.steps -= live * (size + 8);
    if (budget.steps < 0) return false;
  }
  if (graph.allot(end - start) < 0) return false;
  graph.weights[nodes[layers[0] + TABLE]] = 1;
  for (let layer = 0; layer < groups.length; layer++) {
    const row = 256 * groups[layer].cells.length;
    for (let node = layers[layer]; node < layers[layer + 1]; node += NODE) {
      if (nodes[node + TABLE] < 0) continue;
      for (let edge = nodes[node + EDGES]; edge < nodes[node + NODE + EDGES]; edge++) {
        const packed = edges[edge];
        const to = NODE * (packed >> 8);
        if (nodes[to + TABLE] >= 0)
          graph.push(node, to, packed & 15, (packed >> 4) & 15, WAYS[row + (packed & 255)]);
      }
    }
  }
  return true;
}

/** Writes the odds of a part's cells, once its last table holds the weight of the rest of the board. */
export function backward(graph: Graph, { groups, layers }: Sweep, odds: Odds): void {
  const { nodes, edges } = graph;
  for (let layer = groups.length - 1; layer >= 0; layer--) {
    const { cells } = groups[layer];
    let falses = 0;
    let trues = 0;
    let empties = 0;
    for (let node = layers[layer]; node < layers[layer + 1]; node += NODE) {
      if (nodes[node + TABLE] < 0) continue;
      for (let edge = nodes[node + EDGES]; edge < nodes[node + NODE + EDGES]; edge++) {
        const packed = edges[edge];
        const to = NODE * (packed >> 8);
        if (nodes[to + TABLE] < 0) continue;
        const edgeWays = WAYS[256 * cells.length + (packed & 255)];
        const weight = edgeWays * graph.pull(node, to, packed & 15, (packed >> 4) & 15, edgeWays);
        falses += weight * (packed & 15);
        trues += weight * ((packed >> 4) & 15);
        empties += weight * (cells.length - (packed & 15) - ((packed >> 4) & 15));
      }
      graph.turn(node);
    }
    const falseChance = share(falses, trues + empties);
    const trueChance = share(trues, falses + empties);
    for (const cell of cells) {
      odds.falseFlag[cell] = falseChance;
      odds.trueFlag[cell] = trueChance;
    }
  }
}

/** The chance of one weight against the rest. Rounding never takes it to 0 or 1. */
export function share(weight: number, rest: number): number {
  if (weight === 0) return 0;
  return rest === 0 ? 1 : Math.min(Math.max(weight / (weight + rest), 1e-300), 1 - 2 ** -53);
}
