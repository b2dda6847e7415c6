// Stage 3: dynamic programming over a component, one group at a time. Two partial assignments are the same **state**
// if they leave the active constraints with the same needs, so the work grows with the number of states and not of
// layouts. Each state is a node of the graph, and each way to fill the next group is an edge. The states between two
// groups form a **layer**.
import type { Budget } from "@digfield/common";
import { countsOf, EMPTY, emptiesIn, FALSE, falsesIn, flagCounts, TRUE, truesIn } from "../model/packing.ts";
import type { Totals } from "../model/puzzle.ts";
import type { Node } from "./graph.ts";
import type { CellGroup, Component } from "./split.ts";
import { MAX_SLOTS, type States } from "./states.ts";
import type { Workspace } from "./workspace.ts";

/** Why a count failed: no layout fits, or it would exceed the budget or the memory limit. */
export type Failure = "impossible" | "too-big";

/** One component's nodes. The states before `component[i]` are the nodes from `layers[i]` up to `layers[i + 1]`. */
export interface Subgraph {
  component: Component;
  layers: Node[];
  /** The one state after the last group. */
  last: Node;
}

/** An edge costs about as much as this many additions of weights. */
const EDGE_STEPS = 12;
/** Starting a layer costs about as much as this many edges. */
const LAYER_EDGES = 8;

/** Adds the states of a component to the graph. `caps` are the most flags that it may hold. */
export function addSubgraph(
  workspace: Workspace,
  component: Component,
  caps: Totals,
  budget: Budget,
): Subgraph | Failure {
  const { graph, states } = workspace;
  const slots = assignSlots(component);
  if (slots > MAX_SLOTS || !graph.reserve()) return "too-big";
  states.start(slots);
  const layers = [graph.addNode(0, 0, 0, 0), graph.nodeCount];
  for (const group of component) {
    const edgesBefore = graph.edgeCount;
    const edgeLimit = edgesBefore + Math.floor(budget.steps / EDGE_STEPS);
    advancePast(states, group);
    const done = addLayer(workspace, group, layers[layers.length - 2], caps, edgeLimit);
    budget.steps -= EDGE_STEPS * (graph.edgeCount - edgesBefore + LAYER_EDGES);
    if (!done) return "too-big";
    if (states.count === 0) return "impossible";
    layers.push(graph.nodeCount);
    states.advance();
  }
  const last = graph.nodeCount - 1;
  graph.firstEdge[last] = graph.edgeCount;
  return { component, layers, last };
}

/** Assigns each constraint a slot for as long as it is active, resets it, and returns the number of slots used. */
function assignSlots(component: Component): number {
  for (const { constraints } of component)
    for (const constraint of constraints) constraint.unplaced = constraint.size;
  /** One bit for each slot in use. */
  let taken = 0;
  let highest = 0;
  for (const { constraints, cells } of component) {
    let freed = 0;
    for (const constraint of constraints) {
      if (constraint.unplaced === constraint.size) {
        const lowestFree = ~taken & (taken + 1);
        if (lowestFree === 0) return MAX_SLOTS + 1;
        taken |= lowestFree;
        constraint.slot = 31 - Math.clz32(lowestFree);
        constraint.roomLeft = constraint.room;
        highest = Math.max(highest, constraint.slot);
      }
      constraint.unplaced -= cells.length;
      if (constraint.unplaced > 0) continue;
      freed |= 1 << constraint.slot;
      constraint.unplaced = constraint.size;
    }
    taken &= ~freed;
  }
  return highest + 1;
}

/** Moves a group's constraints past it, and sets which slots its flags count towards. */
function advancePast(states: States, { constraints, cells, domain }: CellGroup): void {
  const room = cells.length * countsOf(domain);
  for (const constraint of constraints) {
    constraint.roomLeft -= room;
    constraint.unplaced -= cells.length;
    states.addTo(constraint.slot);
    if (constraint.unplaced === 0)
      states.free(constraint.slot, flagCounts(constraint.falseFlags, constraint.trueFlags));
  }
}

/** Adds an edge for each way to fill a group from each state of a layer. Returns `false` if they pass a limit. */
function addLayer(
  { graph, states }: Workspace,
  { constraints, cells, domain }: CellGroup,
  layer: Node,
  { falseFlags: falseCap, trueFlags: trueCap }: Totals,
  edgeLimit: number,
): boolean {
  const size = cells.length;
  const nextLayer = graph.nodeCount;
  for (let node = layer; node < nextLayer; node++) {
    if (graph.edgeCount > edgeLimit || !graph.reserve()) return false;
    graph.firstEdge[node] = graph.edgeCount;
    const state = node - layer;
    const lowFalse = graph.lowFalse[node];
    const highFalse = graph.highFalse[node];
    const lowTrue = graph.lowTrue[node];
    const highTrue = graph.highTrue[node];

    // The group can hold no more of a content than a constraint lacks, and no less than later groups cannot hold.
    let leastFalse = 0;
    let leastTrue = 0;
    let leastEmpty = 0;
    let mostFalse = domain & FALSE ? Math.min(size, falseCap - lowFalse) : 0;
    let mostTrue = domain & TRUE ? Math.min(size, trueCap - lowTrue) : 0;
    let mostEmpty = domain & EMPTY ? size : 0;
    for (let index = 0; index < constraints.length; index++) {
      const { slot, falseFlags, trueFlags, unplaced, roomLeft } = constraints[index];
      const has = states.flagsAt(state, slot);
      const lacksFalse = falseFlags - falsesIn(has);
      const lacksTrue = trueFlags - truesIn(has);
      const lacksEmpty = size + unplaced - lacksFalse - lacksTrue;
      mostFalse = Math.min(mostFalse, lacksFalse);
      mostTrue = Math.min(mostTrue, lacksTrue);
      mostEmpty = Math.min(mostEmpty, lacksEmpty);
      leastFalse = Math.max(leastFalse, lacksFalse - falsesIn(roomLeft));
      leastTrue = Math.max(leastTrue, lacksTrue - truesIn(roomLeft));
      leastEmpty = Math.max(leastEmpty, lacksEmpty - emptiesIn(roomLeft));
    }

    for (let falses = leastFalse; falses <= mostFalse; falses++) {
      const toHighFalse = Math.min(highFalse + falses, falseCap);
      const lastTrues = Math.min(mostTrue, size - falses - leastEmpty);
      for (let trues = Math.max(leastTrue, size - falses - mostEmpty); trues <= lastTrues; trues++) {
        const toHighTrue = Math.min(highTrue + trues, trueCap);
        const to = nextLayer + states.successor(state, falses, trues);
        graph.addEdge(to, flagCounts(falses, trues));
        if (to === graph.nodeCount)
          graph.addNode(lowFalse + falses, toHighFalse, lowTrue + trues, toHighTrue);
        else graph.widen(to, lowFalse + falses, toHighFalse, lowTrue + trues, toHighTrue);
      }
    }
  }
  return true;
}
