// The calls that make many counts have one bound on them all.

import { POSITION_STEPS } from "@digfield/common";
import { Random } from "@digfield/grid";
import { beforeEach, expect, test, vi } from "vitest";
import { Batch } from "../../src/batch/index.ts";
import { autoplay, Field, review } from "../../src/solver/index.ts";
import { lattice } from "./plain.ts";

const counted = vi.hoisted(() => ({ steps: 0 }));

// Each count is charged ten times its steps, so the bounds are reached in a tenth of the time.
vi.mock("../../src/solver/exact/count.ts", async (original) => {
  const real = await original();
  const count = (workspace, puzzle, budget, odds) => {
    const share = { steps: budget.steps / 10 };
    const result = real.count(workspace, puzzle, share, odds);
    const steps = budget.steps - 10 * share.steps;
    budget.steps -= steps;
    counted.steps += steps;
    return result;
  };
  return { ...real, count };
});

beforeEach(() => {
  counted.steps = 0;
});

const COMPLEX = { rows: 20, columns: 20, falseFlags: 120, trueFlags: 90, seed: 1 };

/** The cells of a lattice that do not lose. */
function latticeOf(field) {
  const cells = field.solution();
  return cells.positions().filter((at) => lattice(at) && cells.get(at).content !== "false-flag");
}

function complex(options) {
  const field = Field.create(options);
  return latticeOf(field).reduce((game, at) => game.reveal(at).game, field);
}

function expectSpent(least, most) {
  expect(counted.steps).toBeGreaterThan(least * POSITION_STEPS);
  expect(counted.steps).toBeLessThan(most * POSITION_STEPS);
}

test("autoplay finishes a complex game", () => {
  expect(autoplay(complex({ ...COMPLEX, rows: 40, falseFlags: 240, trueFlags: 180 })).status).not.toBe(
    "playing",
  );
  expectSpent(0.5, 1.2);
});

test("a batch gives odds for all its complex games", { tags: ["slow"] }, () => {
  const batch = new Batch({ ...COMPLEX, games: 20 });
  const safe = Array.from({ length: batch.games }, (_, game) => latticeOf(batch.game(game)));
  for (let move = 0; move < 100; move++)
    batch.step(safe.map((cells) => cells[move % cells.length]).map(({ row, column }) => 20 * row + column));
  const odds = batch.odds();
  expectSpent(0.5, 1.2);
  expect([...odds].map((chance) => chance >= 0 && chance <= 1)).toEqual(
    [...batch.observations].map((seen) => seen === -1),
  );
});

test("a review judges every move of a small but complex game", () => {
  const field = Field.create({ rows: 10, columns: 10, falseFlags: 33, trueFlags: 33, seed: 1 });
  const cells = field.solution();
  const safe = new Random(1)
    .shuffle(cells.positions())
    .filter((at) => cells.get(at).content !== "false-flag");
  const game = safe.reduce((played, at) => played.reveal(at).game, field);
  expect(review(game).moves).toHaveLength(game.moves().length);
  expectSpent(0.4, 0.55);
});
