import { expect, test } from "vitest";
import { GAMES, Match, slowStep } from "../src/index.ts";

test("no game is slow by default, and a no-guess start is slow to deal", () => {
  expect(GAMES.map(({ name }) => slowStep({ game: name }))).toEqual(GAMES.map(() => undefined));
  expect([slowStep({ start: "safe" }), slowStep({ start: "no-guess" })]).toEqual([undefined, "deal"]);
  expect(slowStep({ game: "minesweeper", level: "expert", "first-click": "no-guess" })).toBe("first-reveal");
  expect(() => slowStep({ start: "soon" })).toThrow(/start must be/);
});

test("a match that is made from a board dealt elsewhere is the one that would be dealt here", () => {
  const options = { start: "no-guess", difficulty: "hard", seed: 3 };
  const here = Match.create(options);
  const there = Match.create(options, structuredClone(here.save()));
  expect([there.save(), there.settings, there.narration()]).toEqual([
    here.save(),
    here.settings,
    here.narration(),
  ]);
});
