// Stage 5: components depend on each other only through the flag totals. This convolves their tables in turn, and
// weights each sum by the number of ways to put the remaining flags in the **unconstrained** cells, which are the
// unresolved cells that touch no clue. It then goes back, to give each component the weight of the rest of the board.
//
// A big board has more layouts than a double can hold. So the tables are **exponentially tilted**: each flag is
// weighted by roughly its odds, which moves most of the weight to the sums that matter. Each table is also normalized.
// A weight that would underflow is clamped to FLOOR, so that 0 always means impossible. That changes the result by
// less than FLOOR times the work done.
import type { Budget } from "@digfield/common";
import { chanceOf } from "../model/odds.ts";
import type { Remaining } from "../model/puzzle.ts";
import { type Graph, NO_TABLE, type Node } from "./graph.ts";
import type { Failure, Subgraph } from "./subgraph.ts";
import type { Workspace } from "./workspace.ts";

const FLOOR = 1e-100;
/** A total below this may be distorted by the clamped weights. */
const TRUSTED = 1e-70;
const LOG_OF_ZERO = Number.NEGATIVE_INFINITY;
/** The fixed cost of joining one component. */
const COMPONENT_STEPS = 200;

/** The result for the whole board. */
export interface JoinResult {
  /** The natural logarithm of the number of layouts. */
  logLayouts: number;
  /** The probability of a false-flag in an unconstrained cell. */
  unconstrainedFalse: number;
  /** The probability of a true-flag in an unconstrained cell. */
  unconstrainedTrue: number;
}

/** The natural logarithm of the tilt factor for one flag of each kind. */
interface Tilt {
  perFalse: number;
  perTrue: number;
}

/** The scale factors from convolving the components. */
interface Product {
  /** The natural logarithm of the product of the normalizing constants. */
  logScale: number;
  /** For each component, the tilt factor of each weight in its last table. */
  tilts: number[][];
}

/** Counts the board's layouts, and leaves the weight of the rest of the board in each component's last table. */
export function join(
  workspace: Workspace,
  subgraphs: Subgraph[],
  remaining: Remaining,
  budget: Budget,
): JoinResult | Failure {
  const { graph } = workspace;
  const sums = addSums(graph, subgraphs, remaining, budget);
  if (typeof sums === "string") return sums;
  const empties = remaining.cells - remaining.falseFlags - remaining.trueFlags;
  const tilt = {
    perFalse: Math.log((remaining.falseFlags + 1) / (empties + 1)),
    perTrue: Math.log((remaining.trueFlags + 1) / (empties + 1)),
  };
  const product = convolve(graph, subgraphs, sums, tilt);
  if (typeof product === "string") return product;
  let unconstrained = remaining.cells;
  for (const { component } of subgraphs) for (const group of component) unconstrained -= group.cells.length;
  const joined = countUnconstrained(
    workspace,
    sums[subgraphs.length],
    remaining,
    unconstrained,
    tilt,
    product.logScale,
  );
  if (typeof joined !== "string") convolveBackward(graph, subgraphs, sums, product);
  return joined;
}

/** Adds the nodes of the **prefix sums**: the flags in no component, in the first, in the first two, and so on. */
function addSums(
  graph: Graph,
  subgraphs: Subgraph[],
  remaining: Remaining,
  budget: Budget,
): Node[] | Failure {
  if (!graph.reserve()) return "too-big";
  const sums = [graph.addNode(0, 0, 0, 0)];
  for (const { last } of subgraphs) {
    if (!graph.reserve()) return "too-big";
    const before = sums[sums.length - 1];
    const lowFalse = graph.lowFalse[before] + graph.lowFalse[last];
    const lowTrue = graph.lowTrue[before] + graph.lowTrue[last];
    if (lowFalse > remaining.falseFlags || lowTrue > remaining.trueFlags) return "impossible";
    const highFalse = Math.min(graph.highFalse[before] + graph.highFalse[last], remaining.falseFlags);
    const highTrue = Math.min(graph.highTrue[before] + graph.highTrue[last], remaining.trueFlags);
    sums.push(graph.addNode(lowFalse, highFalse, lowTrue, highTrue));
    budget.steps -= graph.sizeOf(before) * (graph.sizeOf(last) + 2) + COMPONENT_STEPS;
  }
  if (budget.steps < 0 || !graph.allocateForPulls()) return "too-big";
  for (const sum of sums) {
    graph.table[sum] = graph.allocate(graph.sizeOf(sum));
    if (graph.table[sum] === NO_TABLE) return "too-big";
  }
  return sums;
}

/** Tilts and normalizes each component's last table, and convolves it with the previous prefix sum. */
function convolve(graph: Graph, subgraphs: Subgraph[], sums: Node[], tilt: Tilt): Product | Failure {
  const { weights } = graph;
  const logTilt = (falses: number, trues: number): number => falses * tilt.perFalse + trues * tilt.perTrue;
  const tilts: number[][] = [];
  let logScale = 0;
  weights[graph.table[sums[0]]] = 1;
  for (let component = 0; component < subgraphs.length; component++) {
    const { last } = subgraphs[component];
    const table = graph.table[last];
    const { factors, logTop } = factorsOf(graph, last, logTilt, FLOOR * FLOOR);
    let total = 0;
    for (let index = 0; index < factors.length; index++) total += weights[table + index] * factors[index];
    if (total === 0) return "impossible";
    if (!(total < 1 / FLOOR)) return "too-big";
    logScale += logTop + Math.log(total);
    tilts.push(factors);
    graph.each(last, (index, falses, trues) => {
      weights[index] = clamp((weights[index] * factors[index - table]) / total, weights[index]);
      if (weights[index] > 0) graph.push(sums[component], sums[component + 1], falses, trues, weights[index]);
    });
    clampAll(graph, sums[component + 1]);
  }
  return { logScale, tilts };
}

/** Totals the board, and replaces the last sum with the untilted number of ways to fill the unconstrained cells. */
function countUnconstrained(
  { graph, logFactorials }: Workspace,
  allComponents: Node,
  { falseFlags, trueFlags }: Remaining,
  unconstrained: number,
  { perFalse, perTrue }: Tilt,
  logScale: number,
): JoinResult | Failure {
  // The count is cells! / (false! true! empty!). The numerator is constant, so it is multiplied in at the end.
  const logCount = (falses: number, trues: number): number => {
    const restFalses = falseFlags - falses;
    const restTrues = trueFlags - trues;
    const restEmpties = unconstrained - restFalses - restTrues;
    if (restEmpties < 0) return LOG_OF_ZERO;
    const logOrders = logFactorials[restFalses] + logFactorials[restTrues] + logFactorials[restEmpties];
    return -logOrders - falses * perFalse - trues * perTrue;
  };
  const { factors, logTop } = factorsOf(graph, allComponents, logCount, FLOOR);
  if (logTop === LOG_OF_ZERO) return "impossible";

  const { weights } = graph;
  const table = graph.table[allComponents];
  let total = 0;
  let falseWeight = 0;
  let trueWeight = 0;
  let emptyWeight = 0;
  graph.each(allComponents, (index, falses, trues) => {
    const weight = weights[index] * factors[index - table];
    total += weight;
    falseWeight += weight * (falseFlags - falses);
    trueWeight += weight * (trueFlags - trues);
    emptyWeight += weight * (unconstrained - falseFlags + falses - trueFlags + trues);
    weights[index] = factors[index - table];
  });
  if (total < TRUSTED) return "too-big";
  return {
    logLayouts: logScale + logTop + Math.log(total) + logFactorials[unconstrained],
    unconstrainedFalse: chanceOf(falseWeight, trueWeight + emptyWeight),
    unconstrainedTrue: chanceOf(trueWeight, falseWeight + emptyWeight),
  };
}

/** Goes back through the sums, and replaces each component's last table with the weight of everything else. */
function convolveBackward(graph: Graph, subgraphs: Subgraph[], sums: Node[], { tilts }: Product): void {
  const { weights } = graph;
  for (let component = subgraphs.length - 1; component >= 0; component--) {
    const { last } = subgraphs[component];
    const table = graph.table[last];
    graph.each(last, (index, falses, trues) => {
      if (weights[index] === 0) return;
      const rest = graph.pull(sums[component], sums[component + 1], falses, trues, weights[index]);
      weights[index] = clamp(rest, rest) * tilts[component][index - table];
    });
    graph.keepPulled(sums[component]);
    clampAll(graph, sums[component]);
  }
}

/**
 * Returns a factor for each nonzero weight of a node, from its logarithm. The factors are scaled so that the largest
 * is 1, and `logTop` is its logarithm before scaling.
 */
function factorsOf(
  graph: Graph,
  node: Node,
  logOf: (falses: number, trues: number) => number,
  floor: number,
): { factors: number[]; logTop: number } {
  const factors: number[] = [];
  graph.each(node, (index, falses, trues) => {
    factors.push(graph.weights[index] > 0 ? logOf(falses, trues) : LOG_OF_ZERO);
  });
  let logTop = LOG_OF_ZERO;
  for (let index = 0; index < factors.length; index++) logTop = Math.max(logTop, factors[index]);
  for (let index = 0; index < factors.length; index++) {
    factors[index] = factors[index] === LOG_OF_ZERO ? 0 : Math.max(Math.exp(factors[index] - logTop), floor);
  }
  return { factors, logTop };
}

/** Raises a weight to at least FLOOR, unless its source was 0. */
function clamp(weight: number, source: number): number {
  return source > 0 && weight < FLOOR ? FLOOR : weight;
}

function clampAll(graph: Graph, node: Node): void {
  const { weights } = graph;
  const table = graph.table[node];
  for (let index = table + graph.sizeOf(node) - 1; index >= table; index--)
    weights[index] = clamp(weights[index], weights[index]);
}
