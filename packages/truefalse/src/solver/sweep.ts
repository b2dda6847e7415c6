// Sweeps a part one group at a time. Two ways of filling the groups so far are the same state if they leave
// the unfinished clues needing the same, so the work grows with the states and not with the layouts. This
// builds the graph of states, and `weigh.ts` counts the paths through it.
import { EDGES, type Graph, HIGH_FALSE, HIGH_TRUE, LOW_FALSE, LOW_TRUE, NODE } from "./graph.ts";
import type { Group } from "./parts.ts";
import { type Budget, EMPTY, FALSE, TRUE } from "./puzzle.ts";
import { States } from "./states.ts";

/** The most flags that a part may hold. */
export interface Totals {
  falseFlags: number;
  trueFlags: number;
}

/** A part in the graph. The states before `groups[i]` are the nodes from `layers[i]` up to `layers[i + 1]`. */
export interface Sweep {
  groups: Group[];
  layers: number[];
  /** The one state after the last group. */
  last: number;
}

const MAX_WORDS = 8;
/** An edge costs about as much as this many additions of weights. */
const EDGE_STEPS = 12;

const states = /* @__PURE__ */ new States();
const change = /* @__PURE__ */ new Int32Array(3 * MAX_WORDS);
/** For each clue of the group in hand: its slot, its needs, its unplaced cells, and its room after this group. */
const checks = /* @__PURE__ */ new Int32Array(5 * 8);

/** Builds the graph of a part. */
export function sweep(
  graph: Graph,
  groups: Group[],
  totals: Totals,
  budget: Budget,
): Sweep | "impossible" | "too-big" {
  const words = assignSlots(groups);
  if (words > MAX_WORDS || !graph.reserve()) return "too-big";
  states.start(words);
  const layers = [graph.addNode(0, 0, 0, 0), graph.nodeEnd];
  for (const group of groups) {
    const edges = graph.edgeEnd;
    prepare(group, words);
    const most = edges + budget.steps / EDGE_STEPS;
    const done = addLayer(graph, group, layers[layers.length - 2], totals, most);
    budget.steps -= EDGE_STEPS * (graph.edgeEnd - edges + 8);
    if (!done) return "too-big";
    if (states.count === 0) return "impossible";
    layers.push(graph.nodeEnd);
    states.advance();
  }
  const last = graph.nodeEnd - NODE;
  graph.nodes[last + EDGES] = graph.edgeEnd;
  return { groups, layers, last };
}

/** Gives each clue a byte of the key for as long as it is open, and returns the words that this takes. */
function assignSlots(groups: Group[]): number {
  for (const { needs } of groups) for (const need of needs) need.unplaced = need.size;
  let taken = 0;
  let highest = 0;
  for (const { needs, cells } of groups) {
    let freed = 0;
    for (const need of needs) {
      if (need.unplaced === need.size) {
        if (taken === -1) return MAX_WORDS + 1;
        need.slot = 31 - Math.clz32(~taken & (taken + 1));
        need.roomLeft = need.room;
        taken |= 1 << need.slot;
        highest = Math.max(highest, need.slot);
      }
      need.unplaced -= cells.length;
      if (need.unplaced > 0) continue;
      freed |= 1 << need.slot;
      need.unplaced = need.size;
    }
    taken &= ~freed;
  }
  return (highest >> 2) + 1;
}

function prepare({ needs, cells, domain }: Group, words: number): void {
  for (let index = 0; index < 3 * words; index++) change[index] = 0;
  const room =
    cells.length * ((domain & FALSE ? 1 : 0) + (domain & TRUE ? 0x10 : 0) + (domain & EMPTY ? 0x100 : 0));
  let at = 0;
  for (const need of needs) {
    need.roomLeft -= room;
    checks[at++] = need.slot;
    checks[at++] = need.falseFlags;
    checks[at++] = need.trueFlags;
    checks[at++] = need.unplaced;
    checks[at++] = need.roomLeft;
    need.unplaced -= cells.length;
    const word = 3 * (need.slot >> 2);
    const shift = 8 * (need.slot & 3);
    change[word] += 1 << shift;
    change[word + 1] += 16 << shift;
    if (need.unplaced === 0) change[word + 2] += (need.falseFlags + 16 * need.trueFlags) << shift;
  }
}

/** Adds an edge for each way to fill a group from each state, as long as the edges end before `most`. */
function addLayer(
  graph: Graph,
  { needs, cells, domain }: Group,
  first: number,
  totals: Totals,
  most: number,
): boolean {
  const size = cells.length;
  const { keys, words } = states;
  const end = graph.nodeEnd;
  const { falseFlags: falseCap, trueFlags: trueCap } = totals;
  for (let node = first, state = 0; node < end; node += NODE, state++) {
    if (graph.edgeEnd > most || !graph.reserve()) return false;
    const { nodes, edges } = graph;
    nodes[node + EDGES] = graph.edgeEnd;
    let fewFalse = 0;
    let fewTrue = 0;
    let fewEmpty = 0;
    let mostFalse = domain & FALSE ? Math.min(size, falseCap - nodes[node + LOW_FALSE]) : 0;
    let mostTrue = domain & TRUE ? Math.min(size, trueCap - nodes[node + LOW_TRUE]) : 0;
    let mostEmpty = domain & EMPTY ? size : 0;
    for (let at = 0; at < 5 * needs.length; at += 5) {
      const has = keys[state * words + (checks[at] >> 2)] >> (8 * (checks[at] & 3));
      const falses = checks[at + 1] - (has & 15);
      const trues = checks[at + 2] - ((has >> 4) & 15);
      const empties = checks[at + 3] - falses - trues;
      const room = checks[at + 4];
      mostFalse = Math.min(mostFalse, falses);
      mostTrue = Math.min(mostTrue, trues);
      mostEmpty = Math.min(mostEmpty, empties);
      fewFalse = Math.max(fewFalse, falses - (room & 15));
      fewTrue = Math.max(fewTrue, trues - ((room >> 4) & 15));
      fewEmpty = Math.max(fewEmpty, empties - (room >> 8));
    }
    for (let falses = fewFalse; falses <= mostFalse; falses++) {
      const lowFalse = nodes[node + LOW_FALSE] + falses;
      const highFalse = Math.min(nodes[node + HIGH_FALSE] + falses, falseCap);
      const lastTrues = Math.min(mostTrue, size - falses - fewEmpty);
      for (let trues = Math.max(fewTrue, size - falses - mostEmpty); trues <= lastTrues; trues++) {
        const lowTrue = nodes[node + LOW_TRUE] + trues;
        const highTrue = Math.min(nodes[node + HIGH_TRUE] + trues, trueCap);
        const to = end + NODE * states.follow(state, falses, trues, change);
        edges[graph.edgeEnd++] = ((to / NODE) << 8) + falses + 16 * trues;
        if (to === graph.nodeEnd) {
          graph.addNode(lowFalse, highFalse, lowTrue, highTrue);
        } else {
          nodes[to + LOW_FALSE] = Math.min(nodes[to + LOW_FALSE], lowFalse);
          nodes[to + HIGH_FALSE] = Math.max(nodes[to + HIGH_FALSE], highFalse);
          nodes[to + LOW_TRUE] = Math.min(nodes[to + LOW_TRUE], lowTrue);
          nodes[to + HIGH_TRUE] = Math.max(nodes[to + HIGH_TRUE], highTrue);
        }
      }
    }
  }
  return true;
}
