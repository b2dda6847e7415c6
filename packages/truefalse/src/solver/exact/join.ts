// Step 5: the parts of a board depend on each other only through the flag totals. This convolves their tables
// one after another, weighs each sum by the ways to put the remaining flags in the **sea** (the unsettled cells
// that touch no clue), and goes back to tell each part what the rest of the board makes of its own flags.
//
// A big board has more layouts than a double can hold. So each flag is **tilted**, or weighted by about its
// odds, which moves the bulk of every table to the sums that matter, and each table is scaled to add up to 1.
// A weight that would underflow is lifted to FLOOR instead, which keeps "0" a proof, and changes the result by
// less than FLOOR times the work done.
import type { Budget } from "@digfield/common";
import { chanceOf } from "../model/odds.ts";
import type { Remaining } from "../model/puzzle.ts";
import { type Graph, NO_TABLE, type Node } from "./graph.ts";
import type { Failure, Subgraph } from "./subgraph.ts";
import type { Workspace } from "./workspace.ts";

const FLOOR = 1e-100;
/** A total below this may owe something to the lifted weights. */
const TRUSTED = 1e-70;
const LOG_OF_ZERO = Number.NEGATIVE_INFINITY;
/** The steps that joining a part takes, beside those for its weights. */
const COMPONENT_STEPS = 200;

/** What the whole board comes to. */
export interface Joined {
  /** The natural logarithm of the number of layouts. */
  logLayouts: number;
  /** The chance of a false-flag in a cell of the sea. */
  unconstrainedFalse: number;
  /** The chance of a true-flag in a cell of the sea. */
  unconstrainedTrue: number;
}

/** The natural logarithm of what one flag of each kind is weighted by. */
interface Tilt {
  perFalse: number;
  perTrue: number;
}

/** The parts, multiplied together. */
interface Product {
  /** The natural logarithm of all that the tables were divided by. */
  logScale: number;
  /** For each part, what each weight of its last table was tilted by. */
  tilts: number[][];
}

/** Counts the layouts of the board, and leaves in each part's last table the weight of the rest of the board. */
export function join(
  workspace: Workspace,
  subgraphs: Subgraph[],
  remaining: Remaining,
  budget: Budget,
): Joined | Failure {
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

/** Adds the **sums**: a node for the flags in no parts, one for the first part, one for the first two, and so on. */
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

/** Tilts and scales each part's last table, and fills each sum from that and the sum before. */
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

/** Adds up the whole board, and replaces the sum of all parts with the ways to fill the sea, untilted. */
function countUnconstrained(
  { graph, logFactorials }: Workspace,
  allComponents: Node,
  { falseFlags, trueFlags }: Remaining,
  unconstrained: number,
  { perFalse, perTrue }: Tilt,
  logScale: number,
): Joined | Failure {
  // The ways are sea! / (false! true! empty!). All share the first factor, so it comes in at the end.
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

/** Goes back through the sums, and replaces each part's last table with the weight of all else. */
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
 * A factor for each weight of a node that is not 0, from its logarithm. They are scaled so that the largest is
 * 1, and `logTop` is the logarithm that it had.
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

/** A weight, no lower than FLOOR unless what it came from was 0. */
function clamp(weight: number, source: number): number {
  return source > 0 && weight < FLOOR ? FLOOR : weight;
}

function clampAll(graph: Graph, node: Node): void {
  const { weights } = graph;
  const table = graph.table[node];
  for (let index = table + graph.sizeOf(node) - 1; index >= table; index--)
    weights[index] = clamp(weights[index], weights[index]);
}
