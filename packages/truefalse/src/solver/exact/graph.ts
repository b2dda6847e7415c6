// A directed acyclic graph in typed arrays. Each node has a **table** of weights, indexed by the number of false-flags
// (columns) and true-flags (rows) on the path to it. Crossing an edge shifts the table by the flags that the edge
// places.
import type { FlagCounts } from "../model/packing.ts";

/** A node's number. Nodes are numbered from 0 as they are added. */
export type Node = number;

/** The table of a node that has none. */
export const NO_TABLE = -1;

// These limits keep the total memory near 200 MB.
const MAX_NODES = 1_500_000;
const MAX_EDGES = 5_000_000;
const MAX_WEIGHTS = 14_000_000;
const FIRST_NODES = 5000;
const FIRST_ITEMS = 30_000;
/** More than the 45 flag counts that a group can have, and so more edges and nodes than one state can add. */
const HEADROOM = 50;

/** The graph of all the components of one count. `reserve` and `allocate` may replace its arrays with longer ones. */
export class Graph {
  nodeCount = 0;
  // By node: the bounds of its table, which are inclusive.
  lowFalse = new Int32Array(FIRST_NODES);
  highFalse = new Int32Array(FIRST_NODES);
  lowTrue = new Int32Array(FIRST_NODES);
  highTrue = new Int32Array(FIRST_NODES);
  /** By node: where its table starts in `weights`. */
  table = new Int32Array(FIRST_NODES);
  /** By node: its first edge. Its edges end where the next node's start. */
  firstEdge = new Int32Array(FIRST_NODES);

  edgeCount = 0;
  /** By edge: the node that it leads to. */
  target = new Int32Array(FIRST_ITEMS);
  /** By edge: the {@link FlagCounts} that it places. */
  flags = new Uint8Array(FIRST_ITEMS);

  weightCount = 0;
  weights = new Float64Array(FIRST_ITEMS);
  /** The index in `weights` where {@link Graph.pull} accumulates a node's new table. */
  private pulled = 0;

  /** Removes all nodes. */
  clear(): void {
    this.nodeCount = this.edgeCount = this.weightCount = 0;
  }

  /** Whether it has grown past its first size. */
  isLarge(): boolean {
    return this.table.length > FIRST_NODES || Math.max(this.target.length, this.weights.length) > FIRST_ITEMS;
  }

  /** Makes room for the most nodes and edges that one more state can add. Returns `false` at the limit. */
  reserve(): boolean {
    return (
      (this.nodeCount + HEADROOM <= this.table.length || this.growNodes()) &&
      (this.edgeCount + HEADROOM <= this.target.length || this.growEdges())
    );
  }

  /** Adds a node with these bounds, and no table yet. */
  addNode(lowFalse: number, highFalse: number, lowTrue: number, highTrue: number): Node {
    const node = this.nodeCount++;
    this.lowFalse[node] = lowFalse;
    this.highFalse[node] = highFalse;
    this.lowTrue[node] = lowTrue;
    this.highTrue[node] = highTrue;
    this.table[node] = NO_TABLE;
    return node;
  }

  /** Extends a node's bounds to include these. */
  widen(node: Node, lowFalse: number, highFalse: number, lowTrue: number, highTrue: number): void {
    this.lowFalse[node] = Math.min(this.lowFalse[node], lowFalse);
    this.highFalse[node] = Math.max(this.highFalse[node], highFalse);
    this.lowTrue[node] = Math.min(this.lowTrue[node], lowTrue);
    this.highTrue[node] = Math.max(this.highTrue[node], highTrue);
  }

  /** Adds an edge from the node whose edges were started last. */
  addEdge(to: Node, flags: FlagCounts): void {
    const edge = this.edgeCount++;
    this.target[edge] = to;
    this.flags[edge] = flags;
  }

  /** The number of weights in a node's table. */
  sizeOf(node: Node): number {
    return (this.highFalse[node] - this.lowFalse[node] + 1) * (this.highTrue[node] - this.lowTrue[node] + 1);
  }

  /** Allocates `count` zeroed weights. Returns the index of the first, or `NO_TABLE` at the limit. */
  allocate(count: number): number {
    const start = this.weightCount;
    if (start + count > MAX_WEIGHTS) return NO_TABLE;
    if (start + count > this.weights.length) this.weights = grown(this.weights, MAX_WEIGHTS, start + count);
    this.weightCount += count;
    const { weights } = this;
    for (let index = start; index < start + count; index++) weights[index] = 0;
    return start;
  }

  /** Allocates the accumulator for {@link Graph.pull}. Returns `false` at the limit. */
  allocateForPulls(): boolean {
    let largest = 1;
    for (let node = 0; node < this.nodeCount; node++) largest = Math.max(largest, this.sizeOf(node));
    this.pulled = this.allocate(largest);
    return this.pulled !== NO_TABLE;
  }

  /** Calls `visit` with the index of each weight of a node, and the flags that it stands for. */
  each(node: Node, visit: (index: number, falses: number, trues: number) => void): void {
    const lowFalse = this.lowFalse[node];
    const highFalse = this.highFalse[node];
    const highTrue = this.highTrue[node];
    let index = this.table[node];
    for (let trues = this.lowTrue[node]; trues <= highTrue; trues++) {
      for (let falses = lowFalse; falses <= highFalse; falses++) visit(index++, falses, trues);
    }
  }

  /** The forward pass: adds `factor` times the table of `from`, shifted by the flags, to the table of `to`. */
  push(from: Node, to: Node, falses: number, trues: number, factor: number): void {
    this.cross(from, to, falses, trues, factor, true);
  }

  /**
   * The backward pass, once the table of `to` holds the weight of everything after it. Accumulates the same for
   * `from`, and returns the weight of all paths through this edge, without `factor`.
   */
  pull(from: Node, to: Node, falses: number, trues: number, factor: number): number {
    return this.cross(from, to, falses, trues, factor, false);
  }

  /** Replaces a node's table with what {@link Graph.pull} accumulated for it, and clears the accumulator. */
  keepPulled(node: Node): void {
    const { weights, pulled } = this;
    const table = this.table[node];
    for (let index = this.sizeOf(node) - 1; index >= 0; index--) {
      weights[table + index] = weights[pulled + index];
      weights[pulled + index] = 0;
    }
  }

  private cross(
    from: Node,
    to: Node,
    falses: number,
    trues: number,
    factor: number,
    forward: boolean,
  ): number {
    const { lowFalse, highFalse, lowTrue, highTrue, table, weights } = this;
    const fromWidth = highFalse[from] - lowFalse[from] + 1;
    const toWidth = highFalse[to] - lowFalse[to] + 1;
    // Where the first weight of `from` lands in the table of `to`.
    const left = lowFalse[from] + falses - lowFalse[to];
    const top = lowTrue[from] + trues - lowTrue[to];
    // Weights that would exceed the totals fall outside that table, and are dropped.
    const across = Math.min(fromWidth, toWidth - left);
    const down = Math.min(highTrue[from], highTrue[to] - trues) - lowTrue[from] + 1;
    let source = table[from];
    let landing = table[to] + top * toWidth + left;
    const toPulled = this.pulled - source;
    let through = 0;
    for (let row = 0; row < down; row++, source += fromWidth, landing += toWidth) {
      if (forward) {
        for (let index = 0; index < across; index++)
          weights[landing + index] += factor * weights[source + index];
      } else {
        for (let index = 0; index < across; index++) {
          through += weights[source + index] * weights[landing + index];
          weights[source + toPulled + index] += factor * weights[landing + index];
        }
      }
    }
    return through;
  }

  private growNodes(): boolean {
    if (this.table.length === MAX_NODES) return false;
    for (const field of ["lowFalse", "highFalse", "lowTrue", "highTrue", "firstEdge", "table"] as const)
      this[field] = grown(this[field], MAX_NODES);
    return true;
  }

  private growEdges(): boolean {
    if (this.target.length === MAX_EDGES) return false;
    this.flags = grown(this.flags, MAX_EDGES);
    this.target = grown(this.target, MAX_EDGES);
    return true;
  }
}

/** Returns a longer copy. It reaches the limit in two steps, since untouched pages are free and old copies are not. */
function grown<Items extends Int32Array | Uint8Array | Float64Array>(
  items: Items,
  limit: number,
  needed = 0,
): Items {
  const step = 20 * items.length;
  const length = items.length > FIRST_ITEMS || needed > step ? limit : step;
  const longer = new (items.constructor as new (length: number) => Items)(length);
  longer.set(items);
  return longer;
}
