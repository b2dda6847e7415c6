import { Field, parseView } from "@digfield/truefalse";
import fc from "fast-check";
import { expect, test } from "vitest";
import { damagedJson, damagedText, expectPlain, fuzz } from "../../tooling/test/fuzz.ts";
import { inProcess } from "./command.ts";

const GAMES = fc.constantFrom("bonedig --size 5 --seed 1", "truefalse --rows 4 --columns 5 --seed 1");
const REQUESTS = [
  ...["dig", "reveal", "mark", "chord"].map((kind) => ({ do: kind, row: 1, column: 2 })),
  { do: "new", seed: 7 },
  { do: "hint" },
];
const SLOW = { tags: ["slow"] };
const asText = (values) => values.map((value) => JSON.stringify(value));

test("any JSON line gets one answer, and a refusal changes nothing", SLOW, () =>
  fuzz(
    fc.tuple(GAMES, fc.oneof(damagedText(...asText(REQUESTS)), asText(damagedJson(...REQUESTS)))),
    async ([game, line]) => {
      const { status, stdout, stderr } = await inProcess(`${game} --json`, `${line}\n{"do":"analyze"}`);
      const answers = stdout
        .trimEnd()
        .split("\n")
        .map((text) => JSON.parse(text));
      expect([status, stderr, answers.length]).toEqual([0, "", line.split("\n").length + 2]);
      expectPlain(stdout);
      const accepted = answers.slice(1, -1).some(({ ok }) => ok);
      if (!accepted) expect(answers.at(-1).view).toEqual(answers[0].view);
      return accepted;
    },
  ),
);

test("whatever is typed at a prompt is played or explained", SLOW, () =>
  fuzz(
    fc.tuple(
      GAMES,
      damagedText(
        "2\n3",
        "2,3",
        "mark 1 2",
        "chord 1 2",
        "size 5 6",
        "difficulty hard",
        "hint\nodds",
        "undo\nnew",
      ),
    ),
    async ([game, text]) => {
      const { status, stdout, stderr } = await inProcess(game, `${text}\nquit`);
      expect([status, stderr]).toEqual([0, ""]);
      expectPlain(stdout);
      expect(stdout).not.toMatch(/undefined|\[object|[Rr]ow NaN|column NaN/);
      return !stdout.includes("is not a number or a command");
    },
  ),
);

test("any file gets its analysis, or one line that says why not", SLOW, () => {
  const save = Field.create({ rows: 4, columns: 4, seed: 1 }).mark({ row: 0, column: 0 }).game.save();
  const files = fc.oneof(
    damagedText(
      "lines: 2\n. X o\n. . .\no . .",
      "false-flags: 1\ntrue-flags: 1\n. 1/1 .\n. . .",
      JSON.stringify(save),
    ),
    asText(damagedJson(save)),
  );
  return fuzz(files, async (text) => {
    const { status, stdout, stderr } = await inProcess("analyze -", text);
    expectPlain(stdout + stderr);
    expect(`${status} ${stderr}`).toMatch(/^(0 |1 digfield: The input: .+\n)$/);
    if (stdout.startsWith("Field") && !text.includes("{")) expect(parseView(stdout)).toEqual(parseView(text));
    return status === 0;
  });
});
