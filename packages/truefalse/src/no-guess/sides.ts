// The dealers keep a set of a cell's neighbours as a bit mask, with a bit for each side.
import type { NeighbourTable } from "@digfield/grid";

/** A table of neighbours in flat arrays, with what each cell shares with the cells near it. */
export interface Sides {
  /**
   * The neighbour on each side of each cell, as `neighbours[8 * cell + side]`. Where there is none it is `table.size`,
   * so an array by cell that is one longer needs no check.
   */
  neighbours: Int32Array;
  /** Each cell's partners, in reading order. */
  partners: Partner[][];
}

/** A cell that shares neighbours with another. */
export interface Partner {
  /** What to add to the other cell's index to reach it. */
  offset: number;
  /** The mask of the shared neighbours, as the other cell sees them. */
  shared: number;
  /** The same, as it sees them. */
  sharedBack: number;
}

/** Building these takes longer than a small deal, and they never change, so they last as long as their table. */
const built = /* @__PURE__ */ new WeakMap<NeighbourTable, Sides>();

/** Returns the sides of a table. */
export function sidesOf(table: NeighbourTable): Sides {
  const sides = built.get(table) ?? buildSides(table);
  built.set(table, sides);
  return sides;
}

function buildSides(table: NeighbourTable): Sides {
  const { size } = table;
  const neighbours = new Int32Array(8 * (size + 1)).fill(size);
  for (let cell = 0; cell < size; cell++) {
    for (let side = 0; side < 8; side++) {
      const neighbour = table.neighbourOn(cell, side);
      if (neighbour >= 0) neighbours[8 * cell + side] = neighbour;
    }
  }
  // Cells whose neighbours have the same offsets in turn have the same partners, and most cells are alike.
  const patternIds = new Map<readonly number[], number>();
  const idOf = (cell: number): number => {
    const offsets = table.offsets(cell);
    if (!patternIds.has(offsets)) patternIds.set(offsets, patternIds.size);
    return patternIds.get(offsets) as number;
  };
  const ids = Array.from({ length: size }, (_, cell) => idOf(cell));
  const known = new Map<string, Partner[]>();
  const partners = ids.map((id, cell) => {
    const key = String.fromCharCode(id, ...table.offsets(cell).map((offset) => ids[cell + offset]));
    if (!known.has(key)) known.set(key, partnersOf(table, cell));
    return known.get(key) as Partner[];
  });
  return { neighbours, partners };
}

function partnersOf(table: NeighbourTable, cell: number): Partner[] {
  const partners = new Map<number, Partner>();
  for (let side = 0; side < 8; side++) {
    const between = table.neighbourOn(cell, side);
    for (let onward = 0; onward < 8 && between >= 0; onward++) {
      const other = table.neighbourOn(between, onward);
      if (other < 0 || other === cell) continue;
      const partner = partners.get(other) ?? { offset: other - cell, shared: 0, sharedBack: 0 };
      partner.shared |= 1 << side;
      partner.sharedBack |= 1 << (7 - onward);
      partners.set(other, partner);
    }
  }
  return [...partners.values()].sort((a, b) => a.offset - b.offset);
}

/** Returns the number of neighbours in a mask. */
export function countBits(mask: number): number {
  let size = 0;
  for (let rest = mask; rest !== 0; rest &= rest - 1) size++;
  return size;
}
