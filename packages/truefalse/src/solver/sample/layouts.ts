// Samples layouts from the graph of a count. It chooses the flag counts of each component, then a path back through
// its subgraph, and then the cells that hold the flags. Each choice is weighted by its number of layouts.

import type { Budget } from "@digfield/common";
import type { Random } from "@digfield/grid";
import { FALSE_FLAG, TRUE_FLAG } from "../../cell.ts";
import { buildDeal } from "../../layout.ts";
import type { Deal } from "../../setup.ts";
import { buildGraph } from "../exact/count.ts";
import { ARRANGEMENTS, countForward } from "../exact/forward-backward.ts";
import { type Graph, NO_TABLE, type Node } from "../exact/graph.ts";
import { propagate } from "../exact/propagate.ts";
import type { Failure, Subgraph } from "../exact/subgraph.ts";
import type { Workspace } from "../exact/workspace.ts";
import {
  type CellIndex,
  cellAt,
  type Domain,
  FALSE,
  falsesIn,
  isUnresolved,
  TRUE,
  truesIn,
} from "../model/packing.ts";
import { type Puzzle, remainingOf, type Totals } from "../model/puzzle.ts";
import { pick } from "./pick.ts";
import { shareSampler } from "./shares.ts";

/**
 * Propagates a puzzle in place and counts it. Returns a function that samples a layout as a deal, which is valid
 * until the workspace is used for another count.
 */
export function layoutSampler(
  workspace: Workspace,
  puzzle: Puzzle,
  classic: boolean,
  budget: Budget,
): ((random: Random) => Required<Deal>) | Failure {
  const remaining = propagate(puzzle, budget) && remainingOf(puzzle);
  if (!remaining) return "impossible";
  const subgraphs = buildGraph(workspace, puzzle, remaining, budget);
  if (typeof subgraphs === "string") return subgraphs;
  for (const subgraph of subgraphs) if (!countForward(workspace.graph, subgraph, budget)) return "too-big";
  const frontier = new Set(subgraphs.flatMap(({ component }) => component.flatMap(({ cells }) => cells)));
  const unconstrained = puzzle.hidden.filter(
    (cell) => isUnresolved(puzzle.domains[cell]) && !frontier.has(cell),
  );
  const drawShares = shareSampler(workspace, subgraphs, remaining, unconstrained.length, budget);
  if (typeof drawShares === "string") return drawShares;

  return (random) => {
    const domains = puzzle.domains.slice();
    let { falseFlags, trueFlags } = remaining;
    for (const [index, share] of drawShares(random).entries()) {
      walkBack(workspace.graph, subgraphs[index], share, domains, random);
      falseFlags -= share.falseFlags;
      trueFlags -= share.trueFlags;
    }
    scatter(unconstrained, falseFlags, trueFlags, domains, random);
    // A cell that is still unresolved is empty.
    return buildDeal(puzzle.table, classic, (row, column) => {
      const domain = domains[cellAt(puzzle.table, row, column)];
      return domain === FALSE ? FALSE_FLAG : domain === TRUE ? TRUE_FLAG : 0;
    });
  };
}

/** Places a given number of flags in a component, from its last group to its first. */
function walkBack(graph: Graph, subgraph: Subgraph, share: Totals, domains: Domain[], random: Random): void {
  const { component, layers } = subgraph;
  const { firstEdge, target, flags } = graph;
  let { falseFlags, trueFlags } = share;
  let node = subgraph.last;
  for (let layer = component.length - 1; layer >= 0; layer--) {
    const { cells } = component[layer];
    const edges: { from: Node; falses: number; trues: number }[] = [];
    const weights: number[] = [];
    for (let from = layers[layer]; from < layers[layer + 1]; from++) {
      for (let edge = firstEdge[from]; edge < firstEdge[from + 1]; edge++) {
        if (target[edge] !== node) continue;
        const falses = falsesIn(flags[edge]);
        const trues = truesIn(flags[edge]);
        const before = countAt(graph, from, falseFlags - falses, trueFlags - trues);
        if (before === 0) continue;
        edges.push({ from, falses, trues });
        weights.push(before * ARRANGEMENTS[cells.length][flags[edge]]);
      }
    }
    const { from, falses, trues } = edges[pick(random, weights)];
    scatter(cells, falses, trues, domains, random);
    falseFlags -= falses;
    trueFlags -= trues;
    node = from;
  }
}

/** Returns the number of paths to a state that use exactly these flags. */
function countAt(graph: Graph, node: Node, falses: number, trues: number): number {
  const { lowFalse, highFalse, lowTrue, highTrue, table, weights } = graph;
  if (table[node] === NO_TABLE) return 0;
  if (falses < lowFalse[node] || falses > highFalse[node]) return 0;
  if (trues < lowTrue[node] || trues > highTrue[node]) return 0;
  const width = highFalse[node] - lowFalse[node] + 1;
  return weights[table[node] + (trues - lowTrue[node]) * width + falses - lowFalse[node]];
}

/** Places flags on a uniform random subset of the cells, by a partial shuffle in place. */
function scatter(cells: CellIndex[], falses: number, trues: number, domains: Domain[], random: Random): void {
  for (let laid = 0; laid < falses + trues; laid++) {
    const index = laid + random.below(cells.length - laid);
    const cell = cells[index];
    cells[index] = cells[laid];
    cells[laid] = cell;
    domains[cell] = laid < falses ? FALSE : TRUE;
  }
}
