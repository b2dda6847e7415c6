import { Yard } from "@digfield/bonedig";
import { analyze, hint } from "@digfield/bonedig/solver";
import { expect, test } from "vitest";
import { Match, respond } from "../src/index.ts";

const start = Match.create({ game: "bonedig", seed: 1 });
const ask = (match, request) => respond(match, JSON.stringify(request));

test("redo makes an undone move again, and is harmless with none", () => {
  const dug = ask(start, { do: "dig", row: 0, column: 0 }).match;
  expect(ask(ask(dug, { do: "undo" }).match, { do: "redo" }).answer).toEqual({ ok: true, view: dug.view() });
  expect(ask(dug, { do: "redo" }).match).toBe(dug);
});

test("hint and analyze take a view of the caller's, and leave the game as it is", () => {
  const view = Yard.create({ size: 5, lines: [3] }).view();
  expect(ask(start, { do: "hint", view }).answer).toEqual({ ok: true, hint: hint(view), view: start.view() });
  expect(ask(start, { do: "analyze", view }).answer.analysis).toEqual(analyze(view));
  expect(ask(start, { do: "analyze", view: { cells: 1 } }).answer).toMatchObject({ reason: "bad-request" });
});

test("a seed's digits count as they are written, however many", () => {
  const seedOf = (text) => respond(start, `{"do":"new", "seed": ${text}}`).match.save().seed;
  const long = ["1798185600000000001", "-1798185600000000002", "1".padEnd(400, "0")];
  expect([...long, "1.0", "1e3", "0.5"].map(seedOf)).toEqual([...long, "1", "1000", "0.5"]);
});
