import * as bonedig from "@digfield/bonedig";
import * as yardSolver from "@digfield/bonedig/solver";
import * as truefalse from "@digfield/truefalse";
import * as fieldSolver from "@digfield/truefalse/solver";
import { describe, expect, test } from "vitest";
import { fileOf, inProcess, tempPath } from "../command.ts";

const at = { row: 0, column: 0 };
const GAMES = [
  {
    name: "bonedig",
    game: bonedig.Yard.create({ size: 6, lines: [3, 2], seed: 1 }).dig(at).game,
    play: ["bonedig --size 6 --lines 3,2 --seed 1", "1 1\nodds\nhint\nquit"],
    ...bonedig,
    ...yardSolver,
  },
  {
    name: "truefalse",
    game: truefalse.Field.create({
      rows: 5,
      difficulty: "hard",
      seed: 1,
      opening: { row: 2, column: 5 },
    }).mark(at).game,
    play: ["truefalse --rows 5 --difficulty hard --seed 1 --start safe", "mark 1 1\nodds\nhint\nquit"],
    ...truefalse,
    ...fieldSolver,
  },
];

describe.each(GAMES)("$name", ({ game, play, formatView, analyze, hint, review }) => {
  const view = game.view();
  const clean = formatView(view);
  const save = JSON.stringify(game.save());
  const expected = { view, analysis: analyze(view), hint: hint(view) };

  test.each(
    Object.entries({
      "clean text": clean,
      "a spreadsheet's CSV": clean
        .replace(/[^ \n]+/g, '"$&"')
        .replaceAll(" ", ";")
        .replaceAll("\n", ";;\r\n"),
      "Windows' Unicode text": Buffer.from(
        `\ufeff${clean.replaceAll(" ", "\t").replaceAll("\n", "\r\n")}`,
        "utf16le",
      ),
      "a chat message": `What now?\n\`\`\`\n${clean.toUpperCase()}\n\`\`\`\nThanks`,
      "a save": save,
      "a save from a chat": ["```json", save, "```", ""].join("\n"),
      "a save from a Windows editor": Buffer.from(
        `\ufeff${JSON.stringify(game.save(), null, 2)}\r\n`,
        "utf16le",
      ),
    }),
  )("analyze reads %s", async (_, contents) => {
    expect(JSON.parse((await inProcess(`analyze ${fileOf(contents)} --json`)).stdout)).toEqual(expected);
  });

  test("analyze reads a pasted game in colour, even after the other game, and its own output", async () => {
    const records = [];
    for (const [args, input] of [...GAMES.map((other) => other.play), play])
      records.push((await inProcess(args, input, { isTTY: true })).stdout);
    const { stdout } = await inProcess("analyze -", records.join(""));
    expect(stdout).toMatch(/Chance of .*\n.*\n.*\d%/);
    expect(stdout).toContain(expected.hint.text);
    expect(JSON.parse((await inProcess("analyze - --json", stdout)).stdout)).toEqual(expected);
  });

  test("hint and odds work at the prompt, with a heat map only where there is colour", async () => {
    const [plain, coloured] = [await inProcess(...play), await inProcess(...play, { isTTY: true })];
    expect(plain.stdout).toContain(expected.hint.text);
    expect(plain.stdout).toMatch(/Chance of .*\n.*\n.*\d%/);
    expect([plain.stdout.includes("48;5;"), coloured.stdout.includes("48;5;")]).toEqual([false, true]);
  });

  test("review judges a save", async () => {
    const judged = review(game);
    const { moves, summary } = judged;
    expect((await inProcess(`review ${fileOf(save)}`)).stdout).toContain(
      `\n1. ${moves[0].text}\n\n${summary}\n`,
    );
    expect(JSON.parse((await inProcess("review - --json", save)).stdout)).toEqual(judged);
  });
});

test("a board with every cell hidden is recognized by its headers, and is a yard without any", async () => {
  const dots = "......\n".repeat(6);
  const viewOf = async (text) => JSON.parse((await inProcess("analyze - --json", text)).stdout).view;
  expect(await viewOf(`Difficulty: hard\n${dots}`)).toMatchObject({ falseFlags: 7 });
  expect(await viewOf(dots)).toMatchObject({ lines: [4, 3, 3, 2] });
});

test("an estimate says that it is one, and a finished game has no hint", async () => {
  const crowded = `lines: ${"2 3 4 ".repeat(10)}\n${`${".".repeat(20)}\n`.repeat(20)}`;
  expect((await inProcess("analyze -", crowded)).stdout).toContain("Estimated chance of a bone");
  expect(JSON.parse((await inProcess("analyze - --json", "lines: 1\nX")).stdout).hint).toBeNull();
  expect((await inProcess("analyze -", "lines: 1\nX")).stdout).toContain("The game is over");
});

test.each([
  [
    "analyze",
    "false-flags: 1\n. . . .\n. . . .\n. . . .\n. . . .",
    /Line 2: the total of true-flags is missing/,
  ],
  ["analyze", "false-flags: 1\ntrue-flags: 0\n. o\n. .", /Line 3: "o" is not a cell/],
  ["analyze", ". 1/0\n. .", /Line 1: the total of false-flags is missing/],
  ["analyze", "01.\n01.", /Line 1: the total of mines is missing/],
  ["analyze", "false-flags: 1\ntrue-flags: 1\n.,1-Jan\n.,.", /Line 3: "1-Jan" looks like a date/],
  ["analyze", "X . .\n. .\n. . .", /Line 2: the rows are ragged/],
  ["analyze", "lines: 2\ndifficulty: easy\n..\n..", /Line 2: .* line 1 is of the other/],
  ["analyze", "lines: 2\nXo\no.", /[Nn]o layout/],
  ["analyze", "", /no board/],
  ["analyze", '{"format":"chess"}', /not a Digfield save: its format is "chess"/],
  ["analyze", '{"format":"digfield-bonedig"', /damaged/],
  ["review", "lines: 2\n..\n..", /only a position/],
  ["review", "{}", /names no format/],
])("%s of %j fails with its cause", async (command, text, message) => {
  const { status, stdout, stderr } = await inProcess(`${command} ${fileOf(text)} --json`);
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(/^digfield: .*file-\d+: .*\n$/);
  expect(stderr).toMatch(message);
});

test("a missing file is named", async () => {
  expect(await inProcess(`analyze ${tempPath()}`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("no such file"),
  });
});
