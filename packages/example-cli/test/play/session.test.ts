import { readFileSync, writeFileSync } from "node:fs";
import { parseView, Yard } from "@digfield/bonedig";
import { Field } from "@digfield/truefalse";
import { expect, test } from "vitest";
import { inProcess, tempPath } from "../command.ts";

const stored = (path) => JSON.parse(readFileSync(path, "utf8"));

test("--save starts a file, writes it after every move, and resumes it", async () => {
  const path = tempPath();
  await inProcess(`bonedig --size 5 --seed 1 --save ${path}`, "quit");
  expect(stored(path)).toEqual(Yard.create({ size: 5, seed: 1 }).save());
  await inProcess(`bonedig --save ${path}`, "1 1\n2 2\n3 3\nundo\n");
  const { stdout } = await inProcess(`bonedig --seed 9 --save ${path}`, "quit");
  expect(stdout).toContain("Resumed from");
  expect(parseView(stdout)).toMatchObject({ size: 5, digs: 2 });
  await inProcess(`bonedig --save ${path}`, "new\nquit");
  expect(Yard.load(stored(path)).view()).toMatchObject({ size: 5, digs: 0 });
});

test("a resumed field keeps its start and its own counts for the next board", async () => {
  const path = tempPath();
  const field = Field.create({
    rows: 12,
    columns: 20,
    falseFlags: 60,
    trueFlags: 0,
    opening: { row: 0, column: 0 },
  });
  writeFileSync(path, `\ufeff${JSON.stringify(field.save())}`, "utf16le");
  await inProcess(`truefalse --save ${path}`, "new\nquit");
  expect(stored(path).opening).toEqual({ row: 6, column: 10 });
  expect(Field.load(stored(path)).view()).toMatchObject({ rows: 12, falseFlags: 60 });
});

test("a finished save is shown and kept", async () => {
  const path = tempPath();
  const save = Yard.fromLayout(["A"]).dig({ row: 0, column: 0 }).game.save();
  writeFileSync(path, JSON.stringify(save));
  expect(await inProcess(`bonedig --save ${path}`)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("is finished"),
  });
  expect(stored(path)).toEqual(save);
});

const good = Yard.create({ seed: 1 }).save();
test.each([
  ["my notes", /not a save/],
  ["", /empty/],
  [JSON.stringify(good).slice(0, 50), /damaged/],
  [JSON.stringify(Field.create().save()), /digfield-truefalse/],
  [JSON.stringify({ ...good, version: 3 }), /version 3/],
  [JSON.stringify({ ...good, moves: [1] }), /Move 1/],
])("a file that is not this game's save gets one line, and is left untouched (%#)", async (text, message) => {
  const path = tempPath();
  writeFileSync(path, text);
  const { status, stderr } = await inProcess(`bonedig --save ${path}`, "1 1\nquit");
  expect([status, readFileSync(path, "utf8")]).toEqual([1, text]);
  expect(stderr).toMatch(/^digfield: .*file-\d+: .*\n$/);
  expect(stderr).toMatch(message);
});
