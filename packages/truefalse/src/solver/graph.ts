// The solver's memory: nodes joined by edges, in typed arrays that every count reuses. Each node has a table
// of weights, by the number of false-flags and of true-flags used on the way to it. Crossing an edge shifts
// that table by the flags that the edge places.

// The fields of a node: the bounds of its table, where the table is, and where its edges start.
export const LOW_FALSE = 0;
export const HIGH_FALSE = 1;
export const LOW_TRUE = 2;
export const HIGH_TRUE = 3;
export const TABLE = 4;
export const EDGES = 5;
export const NODE = 6;

// Together these stay near 200 MB.
const MAX_NODES = 1_500_000;
const MAX_EDGES = 5_000_000;
const MAX_WEIGHTS = 14_000_000;
const SMALL = 30_000;

export class Graph {
  /** A node is named by the index of its first field. */
  nodes = new Int32Array(SMALL);
  nodeEnd = 0;
  /** Each edge is the number of the node that it leads to, times 256, plus `false + 16 * true` for its flags. */
  edges = new Int32Array(SMALL);
  edgeEnd = 0;
  weights = new Float64Array(SMALL);
  weightEnd = 0;
  /** Where {@link Graph.pull} gathers a node's new table. */
  private spare = 0;

  /** Forgets all nodes. */
  clear(): void {
    this.nodeEnd = this.edgeEnd = this.weightEnd = 0;
  }

  /** Gives back the memory of a big count. */
  shrink(): void {
    if (this.nodes.length + this.weights.length > 2 * SMALL) Object.assign(this, new Graph());
  }

  /** Makes room for the most nodes and edges that one more state can add. Returns `false` at the limit. */
  reserve(): boolean {
    if (this.nodeEnd + 50 * NODE > this.nodes.length) this.nodes = grown(this.nodes, MAX_NODES * NODE);
    if (this.edgeEnd + 50 > this.edges.length) this.edges = grown(this.edges, MAX_EDGES);
    return this.nodeEnd + 50 * NODE <= this.nodes.length && this.edgeEnd + 50 <= this.edges.length;
  }

  addNode(lowFalse: number, highFalse: number, lowTrue: number, highTrue: number): number {
    const { nodes, nodeEnd: node } = this;
    nodes[node + LOW_FALSE] = lowFalse;
    nodes[node + HIGH_FALSE] = highFalse;
    nodes[node + LOW_TRUE] = lowTrue;
    nodes[node + HIGH_TRUE] = highTrue;
    nodes[node + TABLE] = -1;
    this.nodeEnd += NODE;
    return node;
  }

  /** The number of weights in a node's table. */
  sizeOf(node: number): number {
    const { nodes } = this;
    return (
      (nodes[node + HIGH_FALSE] - nodes[node + LOW_FALSE] + 1) *
      (nodes[node + HIGH_TRUE] - nodes[node + LOW_TRUE] + 1)
    );
  }

  /** Sets aside this many weights, all 0, and gives the first one's index, or -1 at the limit. */
  allot(count: number): number {
    const start = this.weightEnd;
    if (start + count > MAX_WEIGHTS) return -1;
    while (start + count > this.weights.length) this.weights = grown(this.weights, MAX_WEIGHTS);
    this.weightEnd += count;
    for (let index = start; index < start + count; index++) this.weights[index] = 0;
    return start;
  }

  /** Sets aside room for pulling tables of up to this size. */
  allotSpare(size: number): boolean {
    this.spare = this.allot(size);
    return this.spare >= 0;
  }

  /** Calls `visit` with the index of each weight of a node, and the flags that it stands for. */
  each(node: number, visit: (index: number, falses: number, trues: number) => void): void {
    const { nodes } = this;
    let index = nodes[node + TABLE];
    for (let trues = nodes[node + LOW_TRUE]; trues <= nodes[node + HIGH_TRUE]; trues++) {
      for (let falses = nodes[node + LOW_FALSE]; falses <= nodes[node + HIGH_FALSE]; falses++)
        visit(index++, falses, trues);
    }
  }

  /** Going forward: adds `ways` times the table of `from`, shifted by some flags, to the table of `to`. */
  push(from: number, to: number, falses: number, trues: number, ways: number): void {
    this.cross(from, to, falses, trues, ways, true);
  }

  /**
   * Going back, once the table of `to` holds the weight of all that lies beyond it: gathers the same for
   * `from`, and returns the weight of all paths through this edge, leaving out `ways`.
   */
  pull(from: number, to: number, falses: number, trues: number, ways: number): number {
    return this.cross(from, to, falses, trues, ways, false);
  }

  /** Replaces a node's table with what was pulled for it. */
  turn(node: number): void {
    const { weights, spare } = this;
    const table = this.nodes[node + TABLE];
    for (let index = this.sizeOf(node) - 1; index >= 0; index--) {
      weights[table + index] = weights[spare + index];
      weights[spare + index] = 0;
    }
  }

  private cross(
    from: number,
    to: number,
    falses: number,
    trues: number,
    ways: number,
    forward: boolean,
  ): number {
    const { nodes, weights } = this;
    const lowFalse = nodes[from + LOW_FALSE];
    const lowTrue = nodes[from + LOW_TRUE];
    const fromWidth = nodes[from + HIGH_FALSE] - lowFalse + 1;
    const toWidth = nodes[to + HIGH_FALSE] - nodes[to + LOW_FALSE] + 1;
    // What would go past the totals falls off the far edges of the table.
    const across = Math.min(fromWidth, nodes[to + HIGH_FALSE] - falses - lowFalse + 1);
    const down = Math.min(nodes[from + HIGH_TRUE], nodes[to + HIGH_TRUE] - trues) - lowTrue + 1;
    let source = nodes[from + TABLE];
    let target =
      nodes[to + TABLE] +
      (lowTrue + trues - nodes[to + LOW_TRUE]) * toWidth +
      lowFalse +
      falses -
      nodes[to + LOW_FALSE];
    const toSpare = this.spare - source;
    let through = 0;
    for (let row = 0; row < down; row++, source += fromWidth, target += toWidth) {
      if (forward) {
        for (let index = 0; index < across; index++)
          weights[target + index] += ways * weights[source + index];
      } else {
        for (let index = 0; index < across; index++) {
          through += weights[source + index] * weights[target + index];
          weights[source + toSpare + index] += ways * weights[target + index];
        }
      }
    }
    return through;
  }
}

/** A longer copy. The steps are big, because untouched memory costs nothing and the copies left behind do. */
function grown<Items extends Int32Array | Float64Array>(items: Items, limit: number): Items {
  if (items.length >= limit) return items;
  const longer = new (items.constructor as new (length: number) => Items)(
    items.length > SMALL ? limit : 20 * SMALL,
  );
  longer.set(items);
  return longer;
}
