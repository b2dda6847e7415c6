import { expect, test } from "vitest";
import { FLEETS } from "../../src/index.ts";
import { autoplay, hint, Yard } from "../../src/solver/index.ts";

/** A yard that shows its views and takes digs, and has nothing else. */
function blind(yard) {
  return { status: yard.status, view: () => yard.view(), dig: (at) => ({ game: blind(yard.dig(at).game) }) };
}

test.each([{}, { announce: true, touching: false }])(
  "digs as hints do with %j, from views alone",
  (rules) => {
    for (let seed = 0; seed < 4; seed++) {
      const start = Yard.create({ size: 6, lines: [3, 2, 2], ...rules, seed });
      let yard = start;
      while (yard.status === "playing") yard = yard.dig(hint(yard.view()).position).game;
      expect(autoplay(start).moves()).toEqual(yard.moves());
      expect(autoplay(blind(start)).view()).toEqual(yard.view());
      expect(autoplay(yard)).toBe(yard);
    }
  },
);

test("the slowest named fleet is played by hints from first to last", { tags: ["slow"] }, () => {
  const start = Yard.create({ ...FLEETS.russian, seed: 0 });
  expect(autoplay(start).moves()).toEqual(autoplay(start, { effort: Infinity }).moves());
});

test("past its bound it still wins, and no longer as hints would", () => {
  const start = Yard.create({ size: 40, lines: [9, 8, 7, 6, 5, 4, 3, 3], seed: 1 });
  const won = autoplay(start, { effort: 1e-9 });
  expect(won.status).toBe("won");
  expect(won.view().digs).toBeLessThan(800);
  expect(won.moves()[1]).not.toEqual(hint(start.dig(won.moves()[0]).game.view()).position);
});
