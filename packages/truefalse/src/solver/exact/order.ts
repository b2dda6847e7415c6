// The order of a component's groups decides how many states it has. Any walk works along a thin frontier. For a
// component that covers an area, this tries straight scans in four directions and walks from four corners, and picks
// the order with the lowest estimated cost.
import type { NeighbourTable } from "@digfield/grid";
import { type CellIndex, columnOf, rowOf } from "../model/packing.ts";
import { type Component, type Constraint, walkFrom } from "./split.ts";

/** The weights of a row and a column in the sort key, to scan by rows, by columns and by each diagonal. */
const DIRECTIONS = [
  [1000, 1],
  [1, 1000],
  [1000, 999],
  [1000, -999],
];

/** Returns the component in the order that should produce the fewest states. */
export function bestOrder(component: Component, table: NeighbourTable): Component {
  const constraints = [...new Set(component.flatMap((group) => group.constraints))];
  const orders = DIRECTIONS.flatMap(([down, across]) => {
    const along = (cell: CellIndex): number => down * rowOf(table, cell) + across * columnOf(table, cell);
    const sorted = constraints.toSorted((a, b) => along(a.clue) - along(b.clue));
    for (const constraint of constraints) constraint.unplaced = constraint.size;
    for (const group of component) group.placed = false;
    return [
      walkFrom(sorted[0]),
      [...new Set(sorted.flatMap((constraint) => constraint.groups))],
      component.toSorted((a, b) => along(a.cells[0]) - along(b.cells[0])),
    ];
  });
  const costs = orders.map((order) => costOf(order, constraints));
  return orders[costs.indexOf(Math.min(...costs))];
}

/** Estimates an order's states: the sum, over its groups, of the product of the active constraints' choices. */
function costOf(order: Component, constraints: Constraint[]): number {
  for (const constraint of constraints) constraint.unplaced = constraint.size;
  let product = 1;
  let cost = 0;
  for (const group of order) {
    for (const constraint of group.constraints) {
      product /= choices(constraint);
      constraint.unplaced -= group.cells.length;
      product *= choices(constraint);
    }
    cost += product;
  }
  return cost;
}

/** Estimates the number of ways to split a clue's flags between its placed cells and the rest. */
function choices({ falseFlags, trueFlags, size, unplaced }: Constraint): number {
  const cells = Math.min(unplaced, size - unplaced);
  return (1 + Math.min(falseFlags, cells)) * (1 + Math.min(trueFlags, cells));
}
