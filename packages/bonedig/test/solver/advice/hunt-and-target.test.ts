import fc from "fast-check";
import { expect, test } from "vitest";
import { Yard } from "../../../src/index.ts";
import { HuntAndTarget } from "../../../src/solver/advice/hunt-and-target.ts";
import { constraintsOf, positionOf } from "../../../src/solver/model/constraints.ts";

function hunted(start) {
  const constraints = constraintsOf(start.view());
  const hunter = new HuntAndTarget(constraints);
  let yard = start;
  while (yard.status === "playing") {
    const cell = hunter.next();
    const move = yard.dig(positionOf(constraints, cell));
    expect(move.ok).toBe(true);
    hunter.record(cell, move.game.view().bonesLeft < yard.view().bonesLeft);
    yard = move.game;
  }
  return yard.view().digs;
}

test("it wins any game from any position, and never digs a cell twice", () => {
  const options = fc.record({
    lines: fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 4 }),
    touching: fc.boolean(),
    announce: fc.boolean(),
    seed: fc.nat(),
  });
  const digs = fc.array(fc.record({ row: fc.nat(6), column: fc.nat(6) }), { maxLength: 30, size: "max" });
  fc.assert(
    fc.property(options, digs, (chosen, cells) => {
      const yard = cells.reduce((game, cell) => game.dig(cell).game, Yard.create({ ...chosen, size: 7 }));
      if (yard.status === "playing") hunted(yard);
    }),
    { numRuns: 200 },
  );
});

test("it takes far fewer digs than chance would, which is 93", () => {
  const digs = Array.from({ length: 50 }, (_, seed) => hunted(Yard.create({ seed })));
  expect(digs.reduce((sum, count) => sum + count) / digs.length).toBeLessThan(60);
});
