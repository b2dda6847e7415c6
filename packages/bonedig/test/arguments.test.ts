import { expect, test } from "vitest";
import { at, expectError } from "../../tooling/test/expect.ts";
import { Batch } from "../src/batch/index.ts";
import { Yard } from "../src/index.ts";
import { analyze, autoplay, hint, review, sample } from "../src/solver/index.ts";

const yard = Yard.fromLayout(["AA.", "...", "..."]).dig(at(0, 0)).game;
const view = yard.view();
const batch = new Batch({ games: 1 });

test.each([
  ["hint", (extra) => hint(view, extra)],
  ["analyze", (extra) => analyze(view, {}, extra)],
  ["review", (extra) => review(yard, extra)],
  ["autoplay", (extra) => autoplay(yard, undefined, extra)],
  ["sample", (extra) => sample(view, {}, extra)],
  ["Yard.create", (extra) => Yard.create({}, extra)],
  ["Yard.fromLines", (extra) => Yard.fromLines([{ ...at(0, 0), length: 2, down: true }], {}, extra)],
  ["Yard.fromLayout", (extra) => Yard.fromLayout(["A"], extra)],
  ["Yard.load", (extra) => Yard.load(yard.save(), extra)],
  ["dig", (extra) => yard.dig(at(1, 1), extra)],
  ["undo", (extra) => yard.undo(extra)],
  ["moves", (extra) => yard.moves(extra)],
  ["view", (extra) => yard.view(extra)],
  ["solution", (extra) => yard.solution(extra)],
  ["save", (extra) => yard.save(extra)],
  ["new Batch", (extra) => new Batch({ games: 1 }, extra)],
  ["step", (extra) => batch.step([0], extra)],
  ["odds", (extra) => batch.odds(extra)],
  ["game", (extra) => batch.game(0, extra)],
])("%s refuses an argument that it would ignore", (name, call) => {
  expectError(() => call({ level: "easy" }), "invalid-option", new RegExp(`^${name} takes .* is an object`));
  expectError(() => call(0), "invalid-option", new RegExp(`^${name} takes .* is 0`));
  expect(() => call(undefined)).not.toThrow();
});
