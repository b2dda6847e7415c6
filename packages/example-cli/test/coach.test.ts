import { readFileSync } from "node:fs";
import { formatSvg, Match, Table } from "@digfield/play";
import { createNoGuess, hint, solve } from "@digfield/truefalse/solver";
import { expect, test } from "vitest";
import { fileOf, fullScreen, inProcess, tempPath } from "./command.ts";

const start = createNoGuess({ difficulty: "hard", seed: 3 });
let field = start;
while (hint(field.view()).steps.length < 2) field = field.reveal(hint(field.view()).position).game;
const { steps } = hint(field.view());
const saved = (game) => fileOf(JSON.stringify(game.save()));

test("at the prompts, nudge says where to look and why gives a step at a time", async () => {
  const { stdout } = await inProcess(`truefalse --save ${saved(field)}`, "nudge\nwhy\nwhy\nquit");
  const [nudge, first, second] = stdout.split(/^Row \(1-10\): \n/m).slice(1);
  expect(first).toMatch(/\(\d\/\d\)/);
  expect([nudge.slice(0, 7), ...[first, second].map((text) => text.slice(text.indexOf("Step")))]).toEqual([
    "Look at",
    ...[0, 1].map((index) => `Step ${index + 1} of ${steps.length}. ${steps[index].text}\n`),
  ]);
});

test("solve works out a save, and a finished one from its first clues", async () => {
  const cells = field.solution();
  const lost = field.reveal(cells.positions().find((at) => cells.get(at).content === "false-flag")).game;
  expect(JSON.parse((await inProcess(`solve ${saved(lost)} --json`)).stdout)).toEqual(solve(start));
  expect((await inProcess(`solve ${saved(field)}`)).stdout).toContain(` 1. ${solve(field).steps[0].text}\n`);
});

test("analyze --svg writes a picture, over a picture but over nothing else", async () => {
  const [input, picture] = [saved(field), tempPath()];
  for (const _ of ["new", "again"])
    expect((await inProcess(`analyze ${input} --svg ${picture}`)).status).toBe(0);
  expect(readFileSync(picture, "utf8")).toContain(formatSvg(field.view(), { odds: true, step: 0 }));
  expect(await inProcess(`analyze ${input} --svg ${input}`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("already exists"),
  });
  expect(JSON.parse(readFileSync(input, "utf8"))).toEqual(field.save());
});

test("analyze --svg leaves someone's own SVG, and a picture of ours that they have edited", async () => {
  const [input, picture] = [saved(field), tempPath()];
  await inProcess(`analyze ${input} --svg ${picture}`);
  const ours = readFileSync(picture, "utf8");
  const logo = '<svg xmlns="http://www.w3.org/2000/svg"><circle r="9"/></svg>';
  for (const text of [logo, ours.replace("</svg>", "<text>Look</text></svg>"), `${ours}<!-- mine -->`]) {
    const path = fileOf(text);
    expect((await inProcess(`analyze ${input} --svg ${path}`)).status).toBe(1);
    expect(readFileSync(path, "utf8")).toBe(text);
  }
  expect((await inProcess(`analyze ${saved(start)} --svg ${picture}`)).status).toBe(0);
  expect(readFileSync(picture, "utf8")).toContain(formatSvg(start.view(), { odds: true, step: 0 }));
});

test("the full screen steps through a hint and a solution, and returns to the game", async () => {
  const { press } = fullScreen(`truefalse --save ${saved(field)}`);
  const before = await press();
  const step = await press("?wwW");
  expect(step).toMatch(/Step 1 of \d+[\s\S]*W back/);
  expect(step).toMatch(/\( *\d\/\d *[)|]/);
  const { message } = Table.of(Match.load(field.save())).hint().why().dismiss();
  // The second key ends the wait for the rest of an escape sequence.
  expect([before.includes(message), (await press("\x1b\t")).includes(message)]).toEqual([false, true]);
  expect(await press("awww")).toContain(`Step 3 of ${solve(field).steps.length}`);
  expect(await press(" ")).toContain("This is the solution");
  await press("\x03");
});
