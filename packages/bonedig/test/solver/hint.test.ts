import { expect, test } from "vitest";
import { at } from "../../../tooling/test/expect.ts";
import { parseView, Yard } from "../../src/index.ts";
import { analyze, hint } from "../../src/solver/index.ts";
import { accuracyOf } from "../../src/solver/model/accuracy.ts";
import { hintText } from "../../src/solver/text/hint.ts";
import { viewOf } from "./enumerate.ts";

test("hints win a game, each with its true chance, and say so where another cell is likelier", () => {
  let patterned = 0;
  for (let seed = 0; seed < 10; seed++) {
    let yard = Yard.create({ seed });
    for (let advice = hint(yard.view()); advice; advice = hint(yard.view())) {
      const { bone } = analyze(yard.view());
      const best = Math.max(...bone.flat());
      const isLikeliest = advice.chance > best - 1e-12;
      expect(advice.chance).toBe(bone[advice.position.row][advice.position.column]);
      expect(advice.chance).toBeGreaterThanOrEqual(best === 1 ? 1 : 0.5 * best);
      expect(advice.text.includes("Another cell")).toBe(!isLikeliest);
      expect([advice.bestChance ?? advice.chance, advice.bestChance === undefined]).toEqual([
        expect.closeTo(best, 9),
        isLikeliest,
      ]);
      if (!isLikeliest) patterned++;
      yard = yard.dig(advice.position).game;
    }
    expect(yard.status).toBe("won");
  }
  expect(patterned).toBeGreaterThan(20);
});

test.each([
  ["across", ".... oooo ...o oooo", at(2, 1)],
  ["down", ".o.o .o.o .o.o .ooo", at(1, 2)],
  ["not round the edge", "oo.o. oo.o. .o.o. .o.o. .oooo", at(3, 0)],
])("among equal chances, a hint takes the cell with the least likely neighbours: %s", (_, rows, position) => {
  expect(hint(parseView(`lines: 2\n${rows.replaceAll(" ", "\n")}`)).position).toEqual(position);
});

test("a hint says whether it is certain, counted or estimated", () => {
  expect(hint(parseView("lines: 2\nX..\no..\n..."))).toEqual({
    position: at(0, 1),
    chance: 1,
    exact: true,
    text: "Row 1, column 2 must hold a bone: every layout that fits has one there.",
  });
  expect(hint(viewOf(3, [2])).text).toBe(
    "Try row 2, column 2. Its chance of a bone is 33%, and no cell has a better one.",
  );
  expect(hint(viewOf(30, new Array(20).fill(4)))).toMatchObject({
    exact: false,
    text: expect.stringContaining("an estimated"),
  });
});

test("a hint that keeps to a pattern says how likely the likeliest cell is", () => {
  const advice = { position: at(0, 0), chance: 0.2, exact: true };
  expect([0.25, 0.2001].map((bestChance) => hintText({ ...advice, bestChance }))).toEqual([
    "Try row 1, column 1. Its chance of a bone is 20%. Another cell has 25%, but this one narrows the search more.",
    "Try row 1, column 1. Its chance of a bone is 20%. Another cell is slightly more likely, but this one narrows the search more.",
  ]);
});

test("a hint gives no figure where the estimate's error is over 0.1", { tags: ["slow"] }, () => {
  const start = Yard.create({
    size: 100,
    lines: Array.from({ length: 100 }, (_, line) => 2 + (line % 30)),
    seed: 1,
  });
  const cells = start
    .solution()
    .map((bone, { row, column }) => (bone && (row + column) % 10 > 0 ? "bone" : "undug"));
  const advice = hint({ ...start.view(), cells: cells.toArray() });
  expect(advice).toMatchObject({ exact: false, error: 1, rough: true });
  expect(advice.text).toMatch(/^Try row \d+, column \d+\. That is a rough guess[^\d%]*$/);
});

test("an estimate is rough once its error is over 0.1", () => {
  const roughAt = (error) => accuracyOf({ layouts: null, chances: [], error }).rough;
  expect([0.1, 0.3].map(roughAt)).toEqual([undefined, true]);
});
