// What a guess is worth, by plain enumeration. It shares nothing with the solver.
import { Field } from "../../../../src/index.ts";
import { analyze } from "../../../../src/solver/index.ts";
import { cellsOf, enumerate } from "../../plain.ts";

/** The first `count` views that need a guess and pass `wanted`, from games that never step on a false-flag. */
export function stuckViews(options, count, wanted = (_view) => true) {
  const views = [];
  for (let seed = 0; views.length < count; seed++) {
    let field = Field.create({ ...options, seed, opening: { row: 0, column: 0 } });
    const solution = field.solution();
    while (field.status === "playing") {
      const view = field.view();
      const { falseFlag } = analyze(view);
      const hidden = cellsOf(view).filter(({ kind }) => kind === "hidden");
      const safe = hidden.find(({ row, column }) => falseFlag[row][column] === 0);
      if (!safe && wanted(view)) views.push(view);
      field = field.reveal(safe ?? hidden.find((at) => solution.get(at).content !== "false-flag")).game;
    }
  }
  return views.slice(0, count);
}

/** For each layout that fits a view, what each hidden cell would show: "F", "T", or its hidden neighbours' flags. */
export function outcomeTableOf(view) {
  const { hidden, layouts } = enumerate(view);
  const neighbours = hidden.map((a) =>
    [...hidden.keys()].filter(
      (b) => Math.max(Math.abs(a.row - hidden[b].row), Math.abs(a.column - hidden[b].column)) === 1,
    ),
  );
  const show = (layout, cell) =>
    layout[cell] === "."
      ? `near ${neighbours[cell]
          .map((next) => layout[next])
          .sort()
          .join("")}`
      : layout[cell];
  return {
    outcomeTable: layouts.map((layout) => layout.map((_, cell) => show(layout, cell))),
    indexOf: (at) => hidden.findIndex(({ row, column }) => row === at.row && column === at.column),
  };
}

/** The layouts that survive revealing a cell, grouped by what it shows. */
function survivors(outcomeTable, cell) {
  const groups = new Map();
  for (const layout of outcomeTable.filter((each) => each[cell] !== "F")) {
    if (!groups.has(layout[cell])) groups.set(layout[cell], []);
    groups.get(layout[cell]).push(layout);
  }
  return [...groups.values()];
}

/** For each hidden cell, how many layouts are won by revealing it and then playing perfectly. */
export function perfectWins(outcomeTable, known = new Map()) {
  const best = (left) => {
    const key = left.join();
    if (left.length > 1 && !known.has(key)) known.set(key, Math.max(...perfectWins(left, known)));
    return known.get(key) ?? 1;
  };
  return outcomeTable[0].map((_, cell) => {
    const groups = survivors(outcomeTable, cell);
    const tellsNothing = groups[0]?.length === outcomeTable.length;
    return tellsNothing ? 0 : groups.reduce((wins, same) => wins + best(same), 0);
  });
}
