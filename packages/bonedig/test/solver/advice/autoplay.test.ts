import { expect, test } from "vitest";
import { autoplay, hint, Yard } from "../../../src/solver/index.ts";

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
