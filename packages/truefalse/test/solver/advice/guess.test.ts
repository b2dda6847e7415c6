import { expect, test } from "vitest";
import { at } from "../../../../tooling/test/expect.ts";
import { Field } from "../../../src/index.ts";
import { candidatesOf, guess } from "../../../src/solver/advice/guess.ts";
import { Workspace } from "../../../src/solver/count/workspace.ts";
import { positionOf } from "../../../src/solver/model/packing.ts";
import { assessed } from "../assessed.ts";
import { stuckViews } from "./plain-play.ts";

const VIEWS = stuckViews({ difficulty: "hard" }, 30);
const lowestRisk = ({ settled, odds }) => Math.min(...settled.hidden.map((cell) => odds.falseFlag[cell]));

test("the candidates of a new board are its corners, which tell the most", () => {
  const assessment = assessed(Field.create({ difficulty: "hard" }).view());
  expect(candidatesOf(assessment).map((cell) => positionOf(assessment.settled.numbering, cell))).toEqual([
    at(0, 0),
    at(0, 9),
    at(9, 0),
    at(9, 9),
  ]);
});

test("the candidates start with a safest cell, and take in riskier ones, but only by a little", () => {
  const safeties = VIEWS.flatMap((view) => {
    const assessment = assessed(view);
    const shares = candidatesOf(assessment).map(
      (cell) => (1 - assessment.odds.falseFlag[cell]) / (1 - lowestRisk(assessment)),
    );
    expect(shares[0]).toBeCloseTo(1, 8);
    return shares;
  });
  expect(Math.min(...safeties)).toBeGreaterThanOrEqual(0.88);
  expect(Math.min(...safeties)).toBeLessThan(0.9);
});

test("with only an estimate, the guess is the cell that looks safest", () => {
  for (const view of VIEWS) {
    const rough = assessed(view, 0);
    const cell = guess(new Workspace(rough.settled.numbering), rough);
    expect([rough.logLayouts, rough.odds.falseFlag[cell]]).toEqual([
      undefined,
      expect.closeTo(lowestRisk(rough), 8),
    ]);
  }
});
