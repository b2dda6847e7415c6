import { expect, test } from "vitest";
import { expectError } from "../../../../tooling/test/expect.ts";
import { parseView, Yard } from "../../../src/index.ts";
import { estimateOdds } from "../../../src/solver/estimate/estimate-odds.ts";
import { exactOdds } from "../../../src/solver/exact/exact-odds.ts";
import { analyze, hint } from "../../../src/solver/index.ts";
import { bonesLeft, constraintsOf, UNDUG } from "../../../src/solver/model/constraints.ts";
import { enumerate, viewOf } from "../enumerate.ts";
import { RULES, smallViews } from "../small-views.ts";

const RUSSIAN = { lines: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], touching: false, announce: true };
const TEN = { lines: [5, 4, 4, 3, 3, 3, 2, 2, 2, 2] };

const partlyDug = (options, isDug = ({ row, column }) => (row + 2 * column) % 3 === 0) => {
  const yard = Yard.create(options);
  const cells = yard.solution().positions().filter(isDug);
  return cells.reduce((game, cell) => game.dig(cell).game, yard);
};
const sumOf = (chances) => chances.reduce((sum, chance) => sum + chance, 0);

/** Checks an estimate's sum and its proofs, and returns its largest error. */
function offBy(constraints, { chances }, right) {
  const undug = [...constraints.cells.keys()].filter((cell) => constraints.cells[cell] === UNDUG);
  expect(sumOf(undug.map((cell) => chances[cell]))).toBeCloseTo(bonesLeft(constraints), 4);
  expect(undug.filter((cell) => chances[cell] % 1 === 0 && chances[cell] !== right[cell])).toEqual([]);
  return Math.max(0, ...undug.map((cell) => Math.abs(chances[cell] - right[cell])));
}

test.each(RULES)("with %j, estimates agree with enumeration, within their error", (rules) => {
  let beyond = 0;
  for (const view of smallViews(rules, 40)) {
    const { layouts, withBone } = enumerate(view);
    if (layouts === 0) continue;
    const constraints = constraintsOf(view);
    const estimate = estimateOdds(constraints, { steps: 1e7 });
    const off = offBy(
      constraints,
      estimate,
      withBone.map((count) => count / layouts),
    );
    expect(off).toBeLessThan(0.04);
    if (off > (estimate.error ?? 0)) beyond++;
  }
  expect(beyond).toBeLessThanOrEqual(2);
});

test.each([RUSSIAN, TEN])("a game of %j is estimated within 0.02", (options) => {
  const constraints = constraintsOf(
    partlyDug({ ...options, seed: 1 }, ({ row, column }) => (row + column) % 2 === 0).view(),
  );
  const estimate = estimateOdds(constraints, { steps: 1e8 }, 16);
  expect(estimate.error).toBeLessThan(0.02);
  expect(offBy(constraints, estimate, exactOdds(constraints, { steps: Infinity }).chances)).toBeLessThan(
    estimate.error,
  );
});

test("a new Russian yard has its known odds, the same each time, and closer with more effort", () => {
  const view = Yard.create(RUSSIAN).view();
  const { exact, layouts, bone, error } = analyze(view);
  expect([exact, layouts, error < 0.02]).toEqual([false, null, true]);
  expect(Math.max(Math.abs(bone[0][0] - 0.2363), Math.abs(bone[4][4] - 0.1825))).toBeLessThan(error);
  expect(analyze(view)).toEqual({ exact, layouts, bone, error });
  expect(analyze(view, { effort: 3 }).error).toBeLessThan(error);
});

test("a bone that can go on only one way proves a 1, and a walled-in cell a 0", () => {
  const { chances } = estimateOdds(constraintsOf(parseView("lines: 3 2\nX...\no...\n...o\n..o.")), {
    steps: 1e6,
  });
  expect([chances[1], chances[15], chances[2] < 1]).toEqual([1, 0, true]);
});

test("the biggest yard with many found bones gets chances that add up, and that separate bones from empty cells", () => {
  const yard = partlyDug({
    size: 100,
    lines: Array.from({ length: 100 }, (_, line) => 2 + (line % 5)),
    seed: 1,
  });
  const { chances, error } = estimateOdds(constraintsOf(yard.view()), { steps: 1e8 });
  const map = yard.solution();
  const chanceAt = ({ row, column }) => chances[row * 100 + column];
  const { cells, bonesLeft: buried } = yard.view();
  const undug = map.positions().filter(({ row, column }) => cells[row][column] === "undug");
  expect(sumOf(chances)).toBeCloseTo(buried, 4);
  expect(undug.filter((at) => chanceAt(at) === 1 - map.get(at))).toEqual([]);
  expect(sumOf(undug.filter((at) => map.get(at)).map(chanceAt)) / buried).toBeGreaterThan(0.4);
  expect(error).toBeLessThan(1);
});

test("lines that fit no yard of their size are impossible", () => {
  expectError(() => hint(viewOf(10, new Array(25).fill(4))), "impossible-board");
});

test("with no layout to show, nothing is called certain", () => {
  // Dominoes cannot fill a board that lacks two corners of one colour.
  const view = viewOf(8, new Array(31).fill(2), (row, column) =>
    row === column && row % 7 === 0 ? "empty" : undefined,
  );
  const { chances, error } = estimateOdds(constraintsOf(view), { steps: 1e6 });
  expect([error, chances.includes(1)]).toEqual([1, false]);
});
