import { expect, test } from "vitest";
import { expectError } from "../../../../tooling/test/expect.ts";
import { parseView, Yard } from "../../../src/index.ts";
import { analyze, hint } from "../../../src/solver/index.ts";

const SMALL = { size: 6, lines: [3, 2, 2] };
const viewOf = (header, rows) => parseView(`${header}\n${rows.replaceAll(" ", "\n")}`);

/** The cells that a level picks over many seeds, as sorted "row column tactic" strings. */
function picks(view, level) {
  const hints = Array.from({ length: 80 }, (_, seed) => hint(view, { level, seed }));
  return [
    ...new Set(hints.map(({ position, tactic }) => `${position.row}${position.column} ${tactic}`)),
  ].sort();
}

function play(options, level, seed, check = () => {}) {
  let yard = Yard.create({ ...options, seed });
  while (yard.status === "playing") {
    const advice = hint(yard.view(), { level, seed });
    check(advice, yard.view());
    const move = yard.dig(advice.position);
    expect(move.ok).toBe(true);
    yard = move.game;
  }
  expect(hint(yard.view(), { level })).toBeUndefined();
  return yard.view().digs;
}

test.each([
  {},
  { announce: true },
  { announce: true, touching: false, lines: [3, 2, 1] },
  { touching: false },
])("the weaker levels win, repeat by seed, and state true chances: %o", (rules) => {
  for (const level of ["easy", "medium"]) {
    play({ ...SMALL, ...rules }, level, 3, (advice, view) => {
      expect(advice).toEqual(hint(view, { level, seed: 3 }));
      expect(advice.chance).toBe(analyze(view).bone[advice.position.row][advice.position.column]);
      expect(advice.text.includes("cannot hold")).toBe(advice.chance === 0);
      expect(advice.text.includes("must hold")).toBe(advice.chance === 1);
    });
  }
});

test("easy tries all around a row of finds, and medium only its ends", () => {
  const view = viewOf("lines: 3", ".... .XX. .... ....");
  expect(picks(view, "easy")).toEqual(["01", "02", "10", "13", "21", "22"].map((at) => `${at} adjacent`));
  expect(picks(view, "medium")).toEqual(["10 extend", "13 extend"]);
});

test("medium keeps to one colour, and skips a gap that no line fits", () => {
  const view = viewOf("lines: 2", ".o.. o... .... ....");
  const colour = ["03", "12", "21", "23", "30", "32"];
  expect(picks(view, "medium")).toEqual(colour.map((at) => `${at} checkerboard`));
  expect(picks(view, "easy")).toContain("00 random");
});

test("the text says how the cell was chosen", () => {
  expect(hint(viewOf("lines: 3", "XX. ... ..."), { level: "medium" }).text).toBe(
    "Try row 1, column 3, at the end of a row of bones. It must hold a bone.",
  );
  expect(hint(viewOf("lines: 2", ".. .."), { level: "easy" }).text).toMatch(
    /^Try row \d, column \d, picked at random\. Its chance of a bone is 50%\.$/,
  );
});

test("each level needs fewer shots than the one below", { tags: ["slow"] }, () => {
  const [easy, medium, hard] = ["easy", "medium", "hard"].map((level) =>
    Array.from({ length: 150 }, (_, seed) => play({ ...SMALL, announce: true }, level, seed)).reduce(
      (a, b) => a + b,
    ),
  );
  expect(easy).toBeGreaterThan(medium);
  expect(medium).toBeGreaterThan(hard);
});

test("hard is the default, and a wrong level or seed is refused", () => {
  const view = Yard.create(SMALL).view();
  expect(hint(view, { level: "hard", seed: 5 })).toEqual(hint(view));
  expectError(() => hint(view, { level: "expert" }), "invalid-option", /easy.*medium.*hard/);
  expectError(() => hint(view, { seed: {} }), "invalid-option", /seed/);
});
