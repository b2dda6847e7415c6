import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { Yard } from "@digfield/bonedig";
import * as yardSolver from "@digfield/bonedig/solver";
import { Field } from "@digfield/truefalse";
import { analyze, createNoGuess, hint } from "@digfield/truefalse/solver";
import { expect, test } from "vitest";
import { answers, inProcess, start, tempPath } from "../command.ts";

test("BoneDig answers each request as its engine does", async () => {
  const yard = Yard.create({ seed: 1 });
  const dug = yard.dig({ row: 0, column: 3 }).game.view();
  const requests = [
    { do: "dig", row: 0, column: 3 },
    { do: "dig", row: 0, column: 99 },
    { do: "dig", row: 1.5, column: 0 },
    { do: "hint" },
    { do: "analyze" },
    { do: "undo" },
    { do: "new", seed: 7 },
  ];
  expect(await answers("bonedig --seed 1", requests)).toEqual([
    { ok: true, view: yard.view() },
    { ok: true, changed: [{ row: 0, column: 3 }], view: dug },
    { ok: false, reason: "out-of-bounds", view: dug },
    { ok: false, reason: "out-of-bounds", view: dug },
    { ok: true, hint: yardSolver.hint(dug), view: dug },
    { ok: true, analysis: yardSolver.analyze(dug), view: dug },
    { ok: true, view: yard.view() },
    { ok: true, view: yard.view() },
  ]);
});

test("True/False does too, and new keeps the flags and follows the seed", async () => {
  const deal = (seed) => createNoGuess({ rows: 5, difficulty: "hard", seed });
  const marked = deal(1).mark({ row: 0, column: 0 }).game.view();
  const requests = [
    { do: "mark", row: 0, column: 0 },
    { do: "reveal", row: 0, column: 0 },
    { do: "chord", row: 0, column: 0 },
    { do: "hint" },
    { do: "analyze" },
    { do: "new", seed: 7 },
    { do: "new", seed: null },
  ];
  expect(await answers("truefalse --rows 5 --difficulty hard --start no-guess --seed 1", requests)).toEqual([
    { ok: true, view: deal(1).view() },
    { ok: true, changed: [{ row: 0, column: 0 }], view: marked },
    { ok: false, reason: "marked", view: marked },
    { ok: false, reason: "cannot-chord", view: marked },
    { ok: true, hint: hint(marked), view: marked },
    { ok: true, analysis: analyze(marked), view: marked },
    { ok: true, view: deal(7).view() },
    { ok: true, view: deal("1/2").view() },
  ]);
});

test("play continues after the end, and a loss shows no other flag", async () => {
  const cells = Field.create({ seed: 1 }).solution();
  const flag = { do: "reveal", ...cells.positions().find((at) => cells.get(at).content === "false-flag") };
  const path = tempPath();
  const all = await answers(`truefalse --seed 1 --save ${path}`, [
    flag,
    flag,
    { do: "hint" },
    { do: "undo" },
  ]);
  expect(all[1].view.cells.flat().filter(({ kind }) => kind !== "hidden")).toEqual([{ kind: "false-flag" }]);
  expect(all.slice(2)).toMatchObject([
    { reason: "game-over" },
    { hint: null },
    { view: { status: "playing" } },
  ]);
  expect(JSON.stringify(all)).not.toMatch(/seed|layout/);
  const saved = { ...Field.create({ seed: 1 }).save(), help: ["undo"], losses: 1 };
  expect(JSON.parse(readFileSync(path, "utf8"))).toEqual(saved);
});

test.each([
  ["not json", /a JSON object/],
  ["", /a JSON object/],
  ["[]", /a JSON object/],
  ['{"do":"reveal","row":0,"column":0}', /dig, undo, redo, hint, analyze or new/],
  ['{"do":"constructor"}', /"constructor"/],
  ['{"do":"dig","row":"1","column":0}', /"row" must be a number/],
  ['{"do":"dig","row":1}', /"column" must be a number/],
  ['{"do":"new","size":5}', /no option "size"/],
  ['{"do":"new","seed":{}}', /seed must be/],
  ['{"do":"undo","__proto__":{}}', /no option "__proto__"/],
])("%j gets bad-request, and play continues", async (line, message) => {
  const { status, stdout } = await inProcess("bonedig --json", `${line}\n{"do":"dig","row":0,"column":0}`);
  const [, refusal, next] = stdout
    .trimEnd()
    .split("\n")
    .map((text) => JSON.parse(text));
  expect(refusal).toEqual({ ok: false, reason: "bad-request", message: expect.stringMatching(message) });
  expect([status, next.view.digs]).toEqual([0, 1]);
});

test("a program that waits for each answer wins a game", async () => {
  const { child, ended } = start("truefalse --json --difficulty hard --start no-guess");
  let answer = null;
  for await (const line of createInterface(child.stdout)) {
    answer = JSON.parse(line);
    if (answer.view.status !== "playing") child.stdin.end();
    else
      child.stdin.write(
        `${JSON.stringify(answer.hint ? { do: "reveal", ...answer.hint.position } : { do: "hint" })}\n`,
      );
  }
  expect([answer.view.status, await ended]).toEqual(["won", { status: 0, stderr: "" }]);
});

test("a reader that stalls blocks the command, and then gets every answer from a small heap", {
  tags: ["slow"],
}, async () => {
  const { child, ended } = start("truefalse --json --rows 4 --columns 4", ["--max-old-space-size=24"]);
  const requests = 150_000;
  child.stdin.end('{"do":"mark","row":0,"column":0}\n{"do":"undo"}\n{"do":"new"}\n'.repeat(requests / 3));
  await once(child.stdout, "readable");
  await new Promise((resolve) => setTimeout(resolve, 500));
  expect(child.stdin.writableFinished).toBe(false);
  let lines = 0;
  for await (const _ of createInterface(child.stdout)) lines++;
  expect([lines, await ended]).toEqual([requests + 1, { status: 0, stderr: "" }]);
});
