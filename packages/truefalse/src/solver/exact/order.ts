// The order of a sweep decides how many states it holds. Along a frontier any walk will do. For a part that
// covers an area, this tries straight sweeps in four directions and walks from four corners, and takes the
// one that a quick estimate likes best.
import { type CellIndex, columnOf, type Numbering, rowOf } from "../model/packing.ts";
import { type Component, type Constraint, walkFrom } from "./split.ts";

/** What a row and a column count for, in a sweep by rows, by columns and by each diagonal. */
const DIRECTIONS = [
  [1000, 1],
  [1, 1000],
  [1000, 999],
  [1000, -999],
];

/** The same part, in the order that should make the fewest states. */
export function bestOrder(component: Component, numbering: Numbering): Component {
  const constraints = [...new Set(component.flatMap((group) => group.constraints))];
  const orders = DIRECTIONS.flatMap(([down, across]) => {
    const along = (cell: CellIndex): number =>
      down * rowOf(numbering, cell) + across * columnOf(numbering, cell);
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

/** Roughly how many states an order makes in all: after each group, the product of what each active need may have used. */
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

/** About how many ways a clue's flags can be shared between its placed cells and the rest. */
function choices({ falseFlags, trueFlags, size, unplaced }: Constraint): number {
  const cells = Math.min(unplaced, size - unplaced);
  return (1 + Math.min(falseFlags, cells)) * (1 + Math.min(trueFlags, cells));
}
