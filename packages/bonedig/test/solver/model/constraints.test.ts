import { expect, test } from "vitest";
import { BONE, constraintsOf, EMPTY, UNDUG } from "../../../src/solver/model/constraints.ts";
import { viewOf } from "../enumerate.ts";

const STATES = { ".": UNDUG, o: EMPTY, X: BONE };
const cellsOf = (text) => [...text.replaceAll(" ", "")].map((letter) => STATES[letter]);
const hitAt = (...cells) =>
  viewOf(4, [2, 3, 2], (row, column) => (cells.includes(row * 4 + column) ? "bone" : undefined));
const sunk = [{ row: 0, column: 0, length: 2, down: false }];

test("a sunk line leaves the fleet, and its cells count as empty", () => {
  const view = { ...hitAt(0, 1, 6), sunk };
  const cells = cellsOf("oo.. ..X. .... ....");
  expect(constraintsOf(view)).toEqual({ size: 4, lines: [3, 2], touching: true, announce: true, cells });
  expect(view.lines).toEqual([2, 3, 2]);
});

test("so do the cells around it, where lines may not touch", () => {
  expect(constraintsOf({ ...hitAt(0, 1, 7), sunk, touching: false }).cells).toEqual(
    cellsOf("ooo. oooX .... ...."),
  );
});

test("a hit at its corner is then impossible", () => {
  expect(() => constraintsOf({ ...hitAt(0, 1, 6), sunk, touching: false })).toThrow(
    expect.objectContaining({ code: "impossible-board", message: expect.stringContaining("may not touch") }),
  );
});
