import type { NeighbourTable } from "@digfield/grid";

export function neighboursOf(table: NeighbourTable, cell: number): number[] {
  return table.offsets(cell).map((offset) => cell + offset);
}
