import { NeighbourTable } from "@digfield/grid";
import { expect, test } from "vitest";
import { assess } from "../../../src/solver/estimate/assess.ts";
import { Workspace, withWorkspace } from "../../../src/solver/exact/workspace.ts";
import { puzzleOf } from "../../../src/solver/model/puzzle.ts";
import { assessed } from "../assessed.ts";
import { lattice, scattered } from "../plain.ts";

const SMALL = NeighbourTable.of(4, 4);
const borrow = (table) => withWorkspace(table, (workspace) => workspace);

test("no answer depends on what a workspace held, even after a count that was cut short", () => {
  const workspace = new Workspace(NeighbourTable.of(12, 12));
  for (let seed = 0; seed < 12; seed++) {
    const view = scattered(
      { rows: 6 + (seed % 4), columns: 10 - (seed % 3), falseFlags: 12, trueFlags: 6, seed },
      lattice,
    );
    assess(workspace, puzzleOf(scattered({ difficulty: "hard", seed }, lattice)), 5000 + 3000 * seed);
    expect(assess(workspace, puzzleOf(view))).toEqual(assessed(view));
  }
});

test("a workspace is reused, but never twice at once or for a board that it does not fit", () => {
  expect(borrow(SMALL)).toBe(borrow(SMALL));
  withWorkspace(SMALL, (outer) => expect(borrow(SMALL) === outer).toBe(false));
  expect(borrow(NeighbourTable.of(100, 100)).size).toBe(100 * 100);
});

test("the memory of a big count is released, whether the call returns or throws", () => {
  const grow = ({ graph }) => graph.allocate(1_000_000);
  withWorkspace(SMALL, grow);
  expect(borrow(SMALL).graph.isLarge()).toBe(false);
  const growAndThrow = (workspace) => {
    grow(workspace);
    throw new Error("stopped");
  };
  expect(() => withWorkspace(SMALL, growAndThrow)).toThrow("stopped");
  expect(borrow(SMALL).graph.isLarge()).toBe(false);
});
