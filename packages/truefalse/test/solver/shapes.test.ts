// Every function of the solver on shaped boards, against plain enumeration that never reads the table of neighbours.
import { Random } from "@digfield/grid";
import { expect, test } from "vitest";
import { expectEven } from "../../../tooling/test/expect.ts";
import { NAMED_SHAPES, randomHoles, randomShape } from "../../../tooling/test/shapes.ts";
import { Field } from "../../src/index.ts";
import { analyze, autoplay, hint, review, sample, solve } from "../../src/solver/index.ts";
import { cellsOf, enumerate, plainOdds, proves } from "./plain.ts";
import { checkByEye } from "./proof/by-eye.ts";
import { expectFollows, played } from "./proof/plain-steps.ts";

/** Deals Minesweeper for an even seed and True/False for an odd one, with few enough flags to enumerate. */
function dealt(rows, columns, shape, seed) {
  const cells = cellsOf(Field.create({ rows, columns, shape, mines: 0 }).view()).filter(
    ({ kind }) => kind !== "hole",
  );
  const { row, column } = cells[new Random(seed).below(cells.length)];
  const board = { rows, columns, shape, seed, opening: { row, column } };
  const flags = Math.min(4, cells.length >> 1);
  const trueFlags = Math.min(1, flags >> 1);
  return Field.create(
    seed % 2
      ? { ...board, falseFlags: flags - trueFlags, trueFlags }
      : { ...board, mines: flags, firstClick: "safe" },
  );
}

function checkOdds(view) {
  const odds = plainOdds(view);
  const close = (grid) => grid.map((row) => row.map((p) => (p > 0 && p < 1 ? expect.closeTo(p, 9) : p)));
  expect(analyze(view)).toEqual({
    exact: true,
    falseFlag: close(odds.falseFlag),
    trueFlag: close(odds.trueFlag),
  });
  return odds.falseFlag;
}

function checkHint(view, risks) {
  const { position, risk, clues, usesTotals, steps } = hint(view);
  expect(risk).toBeCloseTo(risks[position.row][position.column], 9);
  expect(risk === 0).toBe(risks.flat().includes(0));
  if (risk > 0) return position;
  expect(proves(view, position, clues, usesTotals)).toBe(true);
  for (const index of clues.keys())
    expect(proves(view, position, clues.toSpliced(index, 1), usesTotals)).toBe(false);
  const known = new Map();
  for (const step of steps) checkByEye(view, known, step);
  expect(known.get(`${position.row},${position.column}`)).not.toContain("false-flag");
  return position;
}

/** Checks that samples show the view, and returns the layout of each, as `enumerate` lists it. */
function sampledLayouts(view, count) {
  const hidden = cellsOf(view).filter(({ kind }) => kind === "hidden");
  const fields = sample(view, { count, seed: "shapes" });
  expect(fields[0].view()).toEqual(view);
  return fields.map((field) => {
    const { layout } = field.save();
    return hidden.map(({ row, column }) => layout[row][column]).join("");
  });
}

function checkSolution(start) {
  const { steps, won } = solve(start);
  const [byEye, byEnumeration] = [new Map(), new Map()];
  let field = start;
  for (const step of steps) {
    checkByEye(field.view(), byEye, step);
    expectFollows(field.view(), byEnumeration, step);
    field = played(field, step);
  }
  expect(field.status).toBe(won ? "won" : "playing");
  expect(plainOdds(field.view()).falseFlag.flat()).not.toContain(0);
}

/** Plays a game by hints, and checks each position on the way and the review at the end. */
function checkGame(start) {
  checkSolution(start);
  const taken = [];
  let field = start;
  while (field.status === "playing") {
    const view = field.view();
    const risks = checkOdds(view);
    const fitting = enumerate(view).layouts.map((layout) => layout.join(""));
    for (const layout of sampledLayouts(view, 3)) expect(fitting).toContain(layout);
    const position = checkHint(view, risks);
    const risk = risks[position.row][position.column];
    taken.push({
      position,
      risk: expect.closeTo(risk, 9),
      verdict: risk ? "forced-guess" : "safe",
      exact: true,
    });
    field = field.reveal(position).game;
  }
  expect(review(field).moves).toMatchObject(taken);
  expect(autoplay(start).status).toBe(field.status);
}

/** Reveals cells at random, since hints never make a needless guess, and checks each verdict. */
function checkCarelessReview(start, random) {
  const taken = [];
  let field = start;
  while (field.status === "playing") {
    const risks = plainOdds(field.view()).falseFlag;
    const hidden = cellsOf(field.view()).filter(({ kind }) => kind === "hidden");
    const { row, column } = hidden[random.below(hidden.length)];
    taken.push({ risks, risk: risks[row][column] });
    field = field.reveal({ row, column }).game;
  }
  for (const [index, move] of review(field).moves.entries()) {
    const { risks, risk } = taken[index];
    const guess = risks.flat().includes(0) ? "needless-guess" : "forced-guess";
    expect(move.verdict).toBe(risk === 0 ? "safe" : risk === 1 ? "false-flag" : guess);
    expect(move.risk).toBeCloseTo(risk, 9);
    if (move.safeCell) expect(risks[move.safeCell.row][move.safeCell.column]).toBe(0);
  }
}

function checkBoard(rows, columns, shape, seed) {
  const start = dealt(rows, columns, shape, seed);
  checkGame(start);
  checkCarelessReview(start, new Random(seed));
}

test("the solver agrees with enumeration on a wrapped hex board with a hole", () => {
  for (const seed of [0, 1])
    checkBoard(4, 4, { neighbours: "hex", wrap: true, holes: [{ row: 0, column: 0 }] }, seed);
});

test.for(NAMED_SHAPES)("the solver agrees with enumeration on %j", { tags: ["slow"] }, (shape) => {
  for (let seed = 0; seed < 8; seed++) {
    const holes = randomHoles(new Random(seed), 4, 5, seed < 4 ? 0 : 4);
    checkBoard(4, 5, { ...shape, holes }, seed);
  }
});

test("the solver agrees with enumeration for random offsets and holes", { tags: ["slow"] }, () => {
  for (let seed = 0; seed < 80; seed++) {
    const random = new Random(`offsets ${seed}`);
    const [rows, columns] = [2 + random.below(3), 2 + random.below(4)];
    checkBoard(rows, columns, randomShape(random, rows, columns), seed);
  }
});

test("on a wrapped board so small that two offsets reach one cell, it counts once", () => {
  for (const shape of NAMED_SHAPES.filter(({ wrap }) => wrap)) {
    const heights = shape.neighbours === "hex" ? [2] : [1, 2, 3];
    for (const rows of heights)
      for (const columns of [1, 2, 3]) for (const seed of [0, 1]) checkBoard(rows, columns, shape, seed);
  }
});

test.for(NAMED_SHAPES)("samples are uniform on %j", { tags: ["slow"] }, (shape) => {
  // Under every shape, one of the flags is a neighbour of the revealed cell, so that nothing spreads.
  const field = Field.fromLayout([".F..", "..T.", "....", "...."], {
    shape: { ...shape, holes: [{ row: 2, column: 2 }] },
  });
  const view = field.reveal({ row: 0, column: 0 }).game.view();
  const fitting = enumerate(view).layouts.map((layout) => layout.join(""));
  const counts = new Map();
  for (const layout of sampledLayouts(view, 100 * fitting.length))
    counts.set(layout, (counts.get(layout) ?? 0) + 1);
  expect([...counts.keys()].sort()).toEqual(fitting.sort());
  expectEven(counts, fitting.length);
});
