// Plain reference code for the solver's tests. It shares nothing with the solver.
import { Random } from "@digfield/grid";
import { areNeighbours } from "../../../tooling/test/shapes.ts";
import { Field } from "../../src/index.ts";

export const cellsOf = (view) =>
  view.cells.flatMap((cells, row) => cells.map((cell, column) => ({ row, column, ...cell })));

/** Each clue, and the totals if asked, as the hidden cells that it covers and the flags that it needs among them. */
function demandsOf(view, clues, useTotals) {
  const cells = cellsOf(view);
  const hidden = cells.filter(({ kind }) => kind === "hidden");
  const demand = (covers, falses, trues) => {
    const shown = (kind) => cells.filter((cell) => cell.kind === kind && covers(cell)).length;
    return {
      covers: hidden.map(covers),
      open: hidden.filter(covers).length,
      falses: falses - shown("false-flag"),
      trues: trues - shown("true-flag"),
    };
  };
  const demands = clues.map((at) =>
    demand(
      (cell) => areNeighbours(view, cell, at),
      view.cells[at.row][at.column].falseNearby,
      view.cells[at.row][at.column].trueNearby,
    ),
  );
  if (useTotals) demands.push(demand(() => true, view.falseFlags, view.trueFlags));
  return { hidden, demands };
}

/** Tries every content for the cells at `order`, and calls `visit` with each fitting choice until it returns true. */
function search(order, demands, choicesAt, visit, chosen = []) {
  if (demands.some(({ open, falses, trues }) => falses < 0 || trues < 0 || falses + trues > open))
    return false;
  if (chosen.length === order.length) return visit(chosen);
  const index = order[chosen.length];
  const touched = demands.filter(({ covers }) => covers[index]);
  return choicesAt(index).some((content) => {
    const apply = (sign) => {
      for (const demand of touched) {
        demand.open -= sign;
        demand.falses -= content === "F" ? sign : 0;
        demand.trues -= content === "T" ? sign : 0;
      }
    };
    apply(1);
    const done = search(order, demands, choicesAt, visit, [...chosen, content]);
    apply(-1);
    return done;
  });
}

/** Every layout that fits a view, each as the contents of `hidden`. */
export function enumerate(view) {
  const { hidden, demands } = demandsOf(
    view,
    cellsOf(view).filter(({ kind }) => kind === "empty"),
    true,
  );
  const layouts = [];
  search(
    [...hidden.keys()],
    demands,
    () => [".", "F", "T"],
    (layout) => !layouts.push(layout),
  );
  return { hidden, layouts };
}

/** The odds of a view from plain enumeration, or `undefined` if no layout fits. */
export function plainOdds(view) {
  const { hidden, layouts } = enumerate(view);
  if (layouts.length === 0) return undefined;
  const gridOf = (flag) => {
    const grid = view.cells.map((row) => row.map(() => null));
    for (const [index, { row, column }] of hidden.entries())
      grid[row][column] = layouts.filter((layout) => layout[index] === flag).length / layouts.length;
    return grid;
  };
  return { falseFlag: gridOf("F"), trueFlag: gridOf("T") };
}

/** Whether these clues, with the totals if asked, leave no layout with a false-flag at `at`. */
export function proves(view, at, clues, useTotals) {
  const { hidden, demands } = demandsOf(view, clues, useTotals);
  const target = hidden.findIndex(({ row, column }) => row === at.row && column === at.column);
  // A cell that no cited clue touches can take whatever the totals leave over.
  const order = new Set([
    target,
    ...demands
      .slice(0, clues.length)
      .flatMap(({ covers }) => [...covers.keys()].filter((index) => covers[index])),
  ]);
  return !search(
    [...order],
    demands,
    (index) => (index === target ? ["F"] : [".", "F", "T"]),
    () => true,
  );
}

/** A view of a dealt field that shows just the safe cells that `show` picks, as if nothing spread. */
export function scattered(options, show) {
  const field = Field.create(options);
  const random = new Random(`show ${options.seed}`);
  const cells = field.solution().map(({ content, falseNearby, trueNearby }, at) => {
    if (content === "hole") return { kind: content };
    if (content === "false-flag" || !show(at, random))
      return { kind: "hidden", marked: random.below(9) === 0 };
    return content === "empty" ? { kind: content, falseNearby, trueNearby } : { kind: content };
  });
  return { ...field.view(), cells: cells.toArray() };
}

export const lattice = ({ row, column }) => row % 2 === 1 && column % 2 === 1;
