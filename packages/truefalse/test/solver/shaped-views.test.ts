// Shaped boards before their first click, past their work limits, and in views that are not valid.
import { expect, test } from "vitest";
import { at, expectError } from "../../../tooling/test/expect.ts";
import { NAMED_SHAPES } from "../../../tooling/test/shapes.ts";
import { setupFrom } from "../../src/options.ts";
import { analyze, autoplay, Field, hint, sample, solve } from "../../src/solver/index.ts";
import { isStandard } from "../../src/solver/model/standard.ts";
import { cellsOf, scattered } from "./plain.ts";

const holes = [at(0, 0), at(2, 2)];

test.for(NAMED_SHAPES)("a protected first click on %j is never on a hole", (named) => {
  for (const firstClick of ["safe", "opening"]) {
    const field = Field.create({
      rows: 6,
      columns: 6,
      mines: 5,
      firstClick,
      shape: { ...named, holes },
      seed: 1,
    });
    const view = field.view();
    const risks = view.cells.map((row) => row.map(() => 0));
    for (const { row, column } of holes) risks[row][column] = null;
    expect(analyze(view)).toEqual({ exact: true, falseFlag: risks, trueFlag: risks });
    const { position, risk } = hint(view);
    expect([risk, risks[position.row][position.column]]).toEqual([0, 0]);
    expect(solve(field).steps[0].finds[0].position).toEqual(position);
    expect(autoplay(field).save().moves[0].position).toEqual(position);
    expect(sample(view)[0].view()).toEqual(view);
  }
});

test("a safe first click has the fewest neighbours, and one that opens an area has the most around it", () => {
  const first = (firstClick, shape) =>
    hint(Field.create({ level: "expert", firstClick, shape }).view()).position;
  expect(first("safe", { neighbours: "hex" })).toEqual(at(0, 0));
  expect(first("safe", { wrap: true, holes: [at(5, 5), at(5, 7)] })).toEqual(at(4, 6));
  // This corner has no neighbour, so it would say nothing.
  expect(first("safe", { holes: [at(0, 1), at(1, 0), at(1, 1)] })).toEqual(at(0, 2));
  expect(first("opening", { neighbours: "hex" })).toEqual(at(3, 3));
  expect(first("opening", { neighbours: "knight" })).toEqual(at(4, 4));
});

test("holes leave no room for a protected first click", () => {
  const view = Field.create({ rows: 3, columns: 3, mines: 1, shape: { holes } }).view();
  expectError(() => hint({ ...view, falseFlags: 7 }), "impossible-board");
});

test("only the ordinary grid is exempt from the work limits", () => {
  for (const board of [{ level: "expert" }, { difficulty: "hard" }]) {
    const shapes = [undefined, { neighbours: "square" }, { wrap: true }, { neighbours: "knight" }, { holes }];
    const exempt = shapes.map((shape) => isStandard(setupFrom({ ...board, shape })));
    expect(exempt).toEqual([true, true, false, false, false]);
  }
});

test("a view whose shape is bad, or disagrees with its cells, is invalid", () => {
  const view = Field.create({ rows: 3, columns: 3, falseFlags: 1, trueFlags: 0, shape: { holes } }).view();
  const wrong = [
    [undefined, /shape has none there/],
    [{ holes: [...holes, at(1, 1)] }, /row 2, column 2.*a hole/],
    [{ holes: [...holes, at(3, 0)] }, /holes\[2\]/],
    [{ holes, neighbours: [at(0, 1)] }, /needs its opposite/],
    [{ holes, neighbours: "hex", wrap: true }, /even number/],
    [{ holes, neighbours: "triangle" }, /neighbours/],
    ["hex", /shape/],
    [null, /shape/],
  ];
  for (const [shape, message] of wrong)
    for (const call of [analyze, hint, sample])
      expectError(() => call({ ...view, shape }), "invalid-view", message);
});

test("a clue that is higher than its number of neighbours is impossible", () => {
  const view = Field.fromLayout(["FFF", "F.F", "FF."], { shape: { neighbours: "orthogonal" } }).view();
  view.cells[1][1] = { kind: "empty", falseNearby: 5, trueNearby: 0 };
  expectError(() => analyze(view), "impossible-board");
});

test("where knight's moves are too tangled to count, a 0 or a 1 is still right", { tags: ["slow"] }, () => {
  const options = {
    rows: 50,
    columns: 50,
    falseFlags: 560,
    trueFlags: 0,
    seed: 1,
    shape: { neighbours: "knight", wrap: true },
  };
  const view = scattered(options, (_, random) => random.below(3) === 0);
  const { layout } = Field.create(options).save();
  const { exact, falseFlag } = analyze(view);
  const proven = cellsOf(view).filter(({ row, column }) => [0, 1].includes(falseFlag[row][column]));
  expect([exact, proven.length > 0]).toEqual([false, true]);
  for (const { row, column } of proven)
    expect(falseFlag[row][column]).toBe(Number(layout[row][column] === "F"));
  const { position, risk } = hint(view);
  expect([risk, layout[position.row][position.column]]).toEqual([0, "."]);
});

test("steps say that cells are around a clue only where they are", () => {
  const textOn = (shape) => {
    const view = Field.create({ rows: 4, columns: 4, falseFlags: 1, trueFlags: 0, shape }).view();
    view.cells[0][0] = { kind: "empty", falseNearby: 0, trueNearby: 0 };
    return hint(view).text;
  };
  expect(textOn({ neighbours: "hex" })).toMatch(/has no mines around it\.$/);
  for (const shape of [{ neighbours: "knight" }, { wrap: true }, { neighbours: [at(0, 2), at(0, -2)] }])
    expect(textOn(shape)).toMatch(/has no mines among its neighbours\.$/);
});
