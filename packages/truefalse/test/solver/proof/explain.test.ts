import { expect, test } from "vitest";
import { at, expectError } from "../../../../tooling/test/expect.ts";
import { centre, Field, parseView } from "../../../src/index.ts";
import { analyze, createNoGuess, hint, solve } from "../../../src/solver/index.ts";
import { cellsOf, lattice, scattered } from "../plain.ts";
import { checkByEye } from "./by-eye.ts";
import { played } from "./plain-steps.ts";

/** Checks a hint's steps from the marks that can be proven right, and returns them with their substeps. */
function checkedSteps(view, advice = hint(view)) {
  const { falseFlag } = analyze(view);
  const given = cellsOf(view).filter(({ row, column, marked }) => marked && falseFlag[row][column] === 1);
  const known = new Map(given.map(({ row, column }) => [`${row},${column}`, ["false-flag"]]));
  for (const step of advice.steps) checkByEye(view, known, step);
  return advice.steps.flatMap((step) => [...(step.substeps ?? []), step]);
}

const mines = (count, rows) => parseView(`mines: ${count}\n${rows.replaceAll(" ", "\n")}`);
const typesOf = (steps) => new Set(steps.map(({ reason }) => reason.type));

/** Positions in which groups of overlapping clues need too many flags, or have room for too few. */
const GROUPS = [
  mines(11, ".3.... .....1 ...4.1 ...... 4..... 2....."),
  mines(11, "12..21 ...... 2.2... ....2. .3.23. 1....."),
  mines(11, "1..... ...432 ...... .5...3 ...... 1....."),
  parseView(`false-flags: 9\ntrue-flags: 6
1/0 . . 1/0 1/0 .\n. . . . 3/0 .\n. . . . . .\n. . 4/2 . 3/2 .\n. . . 3/2 . .\n. 2/2 . . . .`),
];

test("every step of the hints and solutions of seeded games can be checked by eye", () => {
  const games = [];
  for (const grade of ["suppose", "cases"])
    for (const seed of ["g0", "g6"]) games.push(createNoGuess({ difficulty: "hard", grade, seed }));
  for (let seed = 0; seed < 6; seed++) {
    const board = { rows: 12, columns: 12, mines: 32, seed };
    games.push(Field.create({ ...board, opening: centre(Field.create(board).view()) }));
  }
  const steps = [];
  for (const start of games) {
    for (let field = start, advice = hint(field.view()); advice; advice = hint(field.view())) {
      steps.push(...checkedSteps(field.view(), advice));
      field = field.reveal(advice.position).game;
    }
    const known = new Map();
    let field = start;
    for (const step of solve(start).steps) {
      checkByEye(field.view(), known, step);
      field = played(field, step);
    }
  }
  expect(steps.filter(({ technique }) => technique === "suppose").length).toBeGreaterThan(1);
  expect(steps.filter(({ technique }) => technique === "cases").length).toBeGreaterThan(1);
});

test("every step on crowded boards with scattered clues and marks can be checked by eye", {
  tags: ["slow"],
}, () => {
  const steps = GROUPS.flatMap((view) => checkedSteps(view));
  for (let seed = 0; seed < 600; seed++) {
    const options = { rows: 6, columns: 6, falseFlags: 11, trueFlags: seed % 2 ? 6 : 0, seed };
    const view = scattered(options, (_, random) => random.below(5) < 2);
    if (view.cells.flat().every(({ falseNearby }) => falseNearby !== 0)) steps.push(...checkedSteps(view));
  }
  const types =
    "full just-enough too-many too-few overlap count-needs count-room suppose refuted suppose-group group";
  expect(typesOf(steps)).toEqual(new Set(types.split(" ")));
});

test("the check fails if any link of a chain is left out", () => {
  for (const view of GROUPS) {
    const advice = hint(view);
    const last = advice.steps.at(-1);
    for (const index of last.substeps.keys()) {
      const steps = advice.steps.with(-1, { ...last, substeps: last.substeps.toSpliced(index, 1) });
      expect(() => checkedSteps(view, { steps })).toThrow(/does not follow/);
    }
  }
});

test("what a step finds is true of the board, whatever its substeps suppose", () => {
  const game = createNoGuess({ difficulty: "hard", grade: "cases", seed: "g6" });
  const { steps } = solve(game);
  const isTrue = ({ finds }) =>
    finds.every(({ position, can }) => can.includes(game.solution().get(position).content));
  expect([steps.every(isTrue), steps.flatMap(({ substeps = [] }) => substeps).every(isTrue)]).toEqual([
    true,
    false,
  ]);
  expect(JSON.parse(JSON.stringify(steps))).toEqual(steps);
});

test("a count names the marks that it leaves out, and calls one wrong only where that is proven", () => {
  const lastFor = (row) => hint(mines(2, row)).steps.at(-1);
  expect([".1..1..!", "!1..1...", "!1..1..!"].map((row) => lastFor(row).text)).toMatchInlineSnapshot(`
    [
      "The board has 2 mines. The 1 in row 1, column 2 and the 1 in row 1, column 5 share no undecided cell, and need 1 + 1 = 2, which leaves none. Your flag in row 1, column 8 is wrong, so it is not counted. So row 1, columns 7 and 8 are safe.",
      "The board has 2 mines. The 1 in row 1, column 2 and the 1 in row 1, column 5 share no undecided cell, and need 1 + 1 = 2, which leaves none. Your flag in row 1, column 1 is not proven, so it is not counted. So row 1, columns 7 and 8 are safe.",
      "The board has 2 mines. The 1 in row 1, column 2 and the 1 in row 1, column 5 share no undecided cell, and need 1 + 1 = 2, which leaves none. Your flag in row 1, column 8 is wrong, and your flag in row 1, column 1 is not proven, so they are not counted. So row 1, columns 7 and 8 are safe.",
    ]
  `);
  expect(lastFor("!1..1..!").reason).toMatchObject({ wrongMarks: [at(0, 7)], unprovenMarks: [at(0, 0)] });
});

test("past the bound on work, a step says that its proof is too long to show", { tags: ["slow"] }, () => {
  // A hundred clues overlap in one lattice, and the board has the fewest mines that they allow.
  const view = scattered({ rows: 16, columns: 30, falseFlags: 130, trueFlags: 0, seed: 0 }, lattice);
  const cells = view.cells.map((row) =>
    row.map((cell) => (cell.falseNearby > 0 ? cell : { kind: "hidden", marked: false })),
  );
  const complex = { ...view, cells, falseFlags: 81 };
  const { position, steps } = hint(complex);
  expect(analyze(complex).falseFlag[position.row][position.column]).toBe(0);
  expect(steps.at(-1)).toMatchObject({
    reason: { type: "no-layout" },
    text: expect.stringMatching(/^This proof is too long to show/),
  });
});

test("a hint's options must be an object with nothing unknown in it", () => {
  const view = mines(1, ".1..");
  for (const options of [10, 0, null, "hard", [], { level: "easy" }])
    expectError(() => hint(view, options), "invalid-option");
});
