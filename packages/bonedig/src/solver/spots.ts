// A spot is one place where a line could lie. It is numbered by its first cell, plus the yard's area if it
// runs down. A sheet holds a number for each cell, then for the edge to the right of each cell, then for the
// edge below each cell. Where straight lines overlap they share one more cell than they share edges, so
// adding a sheet along a spot's cells and taking away its edges counts each overlap exactly once.

/** Some spots for lines of one length. */
export class Spots {
  length = 0;
  /** How many lines are to lie on these spots. */
  copies = 0;
  count = 0;
  readonly spots: Int32Array;
  /** For each spot in the list, the number of layouts that use it. */
  readonly ways: Float64Array;
  private readonly size: number;

  constructor(size: number) {
    this.size = size;
    this.spots = new Int32Array(2 * size * size);
    this.ways = new Float64Array(2 * size * size);
  }

  /** Adds each spot's weight to the cells and edges that it covers. */
  spread(weights: Float64Array, sheet: Float64Array): void {
    const { size, length, count, spots } = this;
    const area = size * size;
    for (let index = 0; index < count; index++) {
      const weight = weights[index];
      const spot = spots[index];
      const step = spot < area ? 1 : size;
      let cell = spot < area ? spot : spot - area;
      let edge = spot + area;
      sheet[cell] += weight;
      for (let bone = 1; bone < length; bone++) {
        cell += step;
        sheet[cell] += weight;
        sheet[edge] += weight;
        edge += step;
      }
    }
  }

  /** For each spot, the total weight of what was spread on the sheet and overlaps it. */
  gather(sheet: Float64Array, totals: Float64Array): void {
    const { size, length, count, spots } = this;
    const area = size * size;
    for (let index = 0; index < count; index++) {
      const spot = spots[index];
      const step = spot < area ? 1 : size;
      let cell = spot < area ? spot : spot - area;
      let edge = spot + area;
      let total = sheet[cell];
      for (let bone = 1; bone < length; bone++) {
        cell += step;
        total += sheet[cell] - sheet[edge];
        edge += step;
      }
      totals[index] = total;
    }
  }
}

/** For each spot, the longest line that fits there on cells whose state is `open`. */
export function roomFrom(size: number, cells: readonly number[], open: (state: number) => boolean): number[] {
  const area = size * size;
  const room = new Array<number>(2 * area);
  for (let row = size - 1; row >= 0; row--) {
    for (let column = size - 1; column >= 0; column--) {
      const cell = row * size + column;
      const clear = open(cells[cell]);
      room[cell] = clear ? 1 + (column + 1 < size ? room[cell + 1] : 0) : 0;
      room[area + cell] = clear ? 1 + (row + 1 < size ? room[area + cell + size] : 0) : 0;
    }
  }
  return room;
}
