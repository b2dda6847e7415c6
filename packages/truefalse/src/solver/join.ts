// The parts of a board depend on each other only through the flag totals. This convolves their tables one
// after another, weighs each sum by the ways to put the remaining flags in the sea (the cells that touch no
// clue), and goes back to tell each part what the rest of the board makes of each of its own sums.
//
// A big board has more layouts than a double can hold. So each flag is weighted by about its odds, which
// moves the bulk of every table to the sums that matter, and each table is scaled to add up to 1. A weight
// that would underflow is lifted to FLOOR instead, which keeps "0" a proof, and changes the result by less
// than FLOOR times the work done.
import { type Graph, HIGH_FALSE, HIGH_TRUE, LOW_FALSE, LOW_TRUE, NODE, TABLE } from "./graph.ts";
import type { Budget } from "./puzzle.ts";
import type { Sweep, Totals } from "./sweep.ts";
import { share } from "./weigh.ts";

const FLOOR = 1e-100;
/** A total below this may owe something to the lifted weights. */
const TRUSTED = 1e-70;
const NONE = Number.NEGATIVE_INFINITY;

/** The flags that are not settled, the open cells, and how many of those are in the sea. */
export interface Pool extends Totals {
  cells: number;
  sea: number;
}

export interface Joined {
  /** The natural logarithm of the number of layouts. */
  logLayouts: number;
  seaFalse: number;
  seaTrue: number;
}

const logFactorials = [0];

function logFactorial(count: number): number {
  for (let next = logFactorials.length; next <= count; next++)
    logFactorials.push(logFactorials[next - 1] + Math.log(next));
  return logFactorials[count];
}

/** Leaves in each part's last table the weight of the rest of the board. */
export function join(
  graph: Graph,
  sweeps: Sweep[],
  pool: Pool,
  budget: Budget,
): Joined | "impossible" | "too-big" {
  const sums = addSums(graph, sweeps, pool, budget);
  if (typeof sums === "string") return sums;
  const { weights, nodes } = graph;
  const spare = pool.cells - pool.falseFlags - pool.trueFlags + 1;
  const perFalse = Math.log((pool.falseFlags + 1) / spare);
  const perTrue = Math.log((pool.trueFlags + 1) / spare);
  let logScale = 0;

  weights[nodes[sums[0] + TABLE]] = 1;
  const factors: number[][] = [];
  for (const [part, { last }] of sweeps.entries()) {
    const { values, logTop } = relative(
      graph,
      last,
      (falses, trues) => falses * perFalse + trues * perTrue,
      FLOOR * FLOOR,
    );
    const table = nodes[last + TABLE];
    let total = 0;
    for (let index = 0; index < values.length; index++) total += weights[table + index] * values[index];
    if (total === 0) return "impossible";
    if (!(total < 1 / FLOOR)) return "too-big";
    logScale += logTop + Math.log(total);
    factors.push(values);
    graph.each(last, (index, falses, trues) => {
      weights[index] = lift((weights[index] * values[index - table]) / total, weights[index]);
      if (weights[index] > 0) graph.push(sums[part], sums[part + 1], falses, trues, weights[index]);
    });
    liftAll(graph, sums[part + 1]);
  }

  const all = sums[sweeps.length];
  const { values, logTop } = relative(
    graph,
    all,
    (falses, trues) => {
      const seaFalse = pool.falseFlags - falses;
      const seaTrue = pool.trueFlags - trues;
      const seaEmpty = pool.sea - seaFalse - seaTrue;
      if (seaEmpty < 0) return NONE;
      return (
        -logFactorial(seaFalse) -
        logFactorial(seaTrue) -
        logFactorial(seaEmpty) -
        falses * perFalse -
        trues * perTrue
      );
    },
    FLOOR,
  );
  if (logTop === NONE) return "impossible";
  let [total, seaFalse, seaTrue, seaEmpty] = [0, 0, 0, 0];
  graph.each(all, (index, falses, trues) => {
    const value = values[index - nodes[all + TABLE]];
    const weight = weights[index] * value;
    total += weight;
    seaFalse += weight * (pool.falseFlags - falses);
    seaTrue += weight * (pool.trueFlags - trues);
    seaEmpty += weight * (pool.sea - pool.falseFlags + falses - pool.trueFlags + trues);
    weights[index] = value;
  });
  if (total < TRUSTED) return "too-big";

  for (let part = sweeps.length - 1; part >= 0; part--) {
    const { last } = sweeps[part];
    graph.each(last, (index, falses, trues) => {
      if (weights[index] === 0) return;
      const rest = graph.pull(sums[part], sums[part + 1], falses, trues, weights[index]);
      weights[index] = lift(rest, rest) * factors[part][index - nodes[last + TABLE]];
    });
    graph.turn(sums[part]);
    liftAll(graph, sums[part]);
  }
  const logLayouts = logScale + logTop + Math.log(total) + logFactorial(pool.sea);
  return {
    logLayouts,
    seaFalse: share(seaFalse, seaTrue + seaEmpty),
    seaTrue: share(seaTrue, seaFalse + seaEmpty),
  };
}

/** Adds a node for the flags in no parts, in the first, in the first two, and so on. */
function addSums(
  graph: Graph,
  sweeps: Sweep[],
  pool: Pool,
  budget: Budget,
): number[] | "impossible" | "too-big" {
  if (!graph.reserve()) return "too-big";
  const sums = [graph.addNode(0, 0, 0, 0)];
  for (const { last } of sweeps) {
    if (!graph.reserve()) return "too-big";
    const before = sums[sums.length - 1];
    const both = (field: number): number => graph.nodes[before + field] + graph.nodes[last + field];
    if (both(LOW_FALSE) > pool.falseFlags || both(LOW_TRUE) > pool.trueFlags) return "impossible";
    sums.push(
      graph.addNode(
        both(LOW_FALSE),
        Math.min(both(HIGH_FALSE), pool.falseFlags),
        both(LOW_TRUE),
        Math.min(both(HIGH_TRUE), pool.trueFlags),
      ),
    );
    budget.steps -= graph.sizeOf(before) * (graph.sizeOf(last) + 2) + 200;
  }
  let largest = 1;
  for (let node = 0; node < graph.nodeEnd; node += NODE) largest = Math.max(largest, graph.sizeOf(node));
  if (budget.steps < 0 || !graph.allotSpare(largest)) return "too-big";
  for (const sum of sums) {
    graph.nodes[sum + TABLE] = graph.allot(graph.sizeOf(sum));
    if (graph.nodes[sum + TABLE] < 0) return "too-big";
  }
  return sums;
}

/** A factor for each weight of a node that is not 0, from its logarithm, and scaled so that the largest is 1. */
function relative(
  graph: Graph,
  node: number,
  logOf: (falses: number, trues: number) => number,
  floor: number,
): { values: number[]; logTop: number } {
  const values: number[] = [];
  let logTop = NONE;
  graph.each(node, (index, falses, trues) => {
    const log = graph.weights[index] > 0 ? logOf(falses, trues) : NONE;
    values.push(log);
    logTop = Math.max(logTop, log);
  });
  for (let index = 0; index < values.length; index++) {
    values[index] = values[index] === NONE ? 0 : Math.max(Math.exp(values[index] - logTop), floor);
  }
  return { values, logTop };
}

/** A weight, no lower than FLOOR unless what it came from was 0. */
function lift(weight: number, source: number): number {
  return source > 0 && weight < FLOOR ? FLOOR : weight;
}

function liftAll(graph: Graph, node: number): void {
  const { weights } = graph;
  const table = graph.nodes[node + TABLE];
  for (let index = table + graph.sizeOf(node) - 1; index >= table; index--)
    weights[index] = lift(weights[index], weights[index]);
}
