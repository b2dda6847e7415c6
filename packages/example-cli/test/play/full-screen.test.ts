import { readFileSync } from "node:fs";
import { Field, parseView } from "@digfield/truefalse";
import { createNoGuess, hint } from "@digfield/truefalse/solver";
import { expect, test } from "vitest";
import { fullScreen, tempPath } from "../command.ts";
import { inTerminal, terminal } from "../terminal.ts";

const FLAGS = "truefalse --rows 6 --columns 8 --difficulty hard --start no-guess --seed 3";
const field = createNoGuess({ rows: 6, columns: 8, difficulty: "hard", seed: 3 });
const goTo = ({ row, column }) => `\x1b[5~\x1b[H${"j".repeat(row)}${"\x1b[C".repeat(column)}`;
/** A screen does not say how its board was dealt. */
const viewIn = (screen) => ({ ...parseView(screen), noGuess: true });
const READY = /q quit/;

inTerminal("a game is won by its hints, with no screen ever cleared", async () => {
  const { press, shows, raw, modes } = terminal(FLAGS);
  expect([viewIn(await shows(READY)), modes()]).toEqual([field.view(), "1 0"]);
  press("?");
  expect((await shows(/is safe/)).replace(/\s+/g, " ")).toContain(hint(field.view()).text);
  press(...new Array(48).fill(["?", "Space"]).flat());
  await shows(/0 cells to reveal[\s\S]*The game is over/);
  press("q");
  expect(viewIn(await shows(/status 0, restored/)).status).toBe("won");
  expect(readFileSync(raw, "utf8")).not.toMatch(/\[[23]?J/);
});

test("the keys move, mark, chord, undo and redo, and a loss is explained", async () => {
  const cells = field.solution();
  const flagsBy = (at) => cells.neighbours(at).filter((next) => cells.get(next).content === "false-flag");
  const clue = cells.positions().find((at) => cells.get(at).revealed && flagsBy(at).length === 1);
  const [flag] = flagsBy(clue);
  const save = tempPath();
  const { press } = fullScreen(`${FLAGS} --save ${save}`);
  const chorded = field.mark(flag).game.chord(clue).game;
  expect(viewIn(await press(`${goTo(flag)}m${goTo(clue)}k\x1b[Blhc`))).toEqual(chorded.view());
  expect(Field.load(JSON.parse(readFileSync(save, "utf8"))).view()).toEqual(chorded.view());
  expect(viewIn(await press("u"))).toEqual(field.mark(flag).game.view());
  expect(viewIn(await press("r"))).toEqual(chorded.view());
  expect(await press(`uu${goTo(flag)}\r`)).toMatch(/\(F\)[\s\S]*You lost. That was avoidable/);
  await press("q");
});

inTerminal("T11, T13: odds, size and difficulty are a key away, in the specified colours", async () => {
  const { press, shows, screen } = terminal(FLAGS);
  await shows(READY);
  for (const background of ["47m", "42m", "100m"]) expect(screen("-e")).toContain(`[${background}`);
  press("o");
  await shows(/\d%[\s\S]*layouts with a false-flag/);
  expect(screen("-e")).toContain("48;5;157m");
  press("o");
  await shows(/layouts with treasure/);
  press("o", "s", "3", "Space", "9", "Enter");
  await shows(/from 4 to 10, not 3/);
  press("s", "9", "x", "5", "BSpace", "4", "Enter");
  await shows(/Field: 9 by 4 \(difficulty: hard/);
  press("d", "Escape");
  await shows(/is unchanged/);
  press("?", "Space", "n", "x");
  await shows(/The game continues/);
  press("d", "m", "y");
  await shows(/Field: 9 by 4 \(difficulty: medium[\s\S]*medium, no-guess start/);
});

inTerminal("it follows a resize, says when the window is too small, and then plays no move", async () => {
  const { press, shows, resize } = terminal(FLAGS);
  await shows(READY);
  press("m");
  await shows(/is marked/);
  resize(30, 8);
  expect((await shows(/too small/)).replace(/\s+/g, " ")).toMatch(/needs 35 columns by 1\d rows/);
  // The question shows that the keys before it have been taken.
  press("m", "Space", "q");
  await shows(/Quit, and lose/);
  press("n");
  await shows(/too small/);
  resize(70, 30);
  const screen = await shows(READY);
  expect([viewIn(screen), screen.trimEnd().split("\n").length]).toEqual([
    field.mark({ row: 0, column: 0 }).game.view(),
    30,
  ]);
});

inTerminal("a paste is not keys, and no key leaves a game in progress without a confirmation", async () => {
  const { press, shows, tmux } = terminal(FLAGS);
  await shows(READY);
  press("m");
  tmux("set-buffer", "code\ny");
  tmux("paste-buffer", "-p");
  const marked = field.mark({ row: 0, column: 0 }).game.view();
  expect(viewIn(await shows(/Pasted text is ignored/))).toEqual(marked);
  press("d", "e", "n");
  expect(viewIn(await shows(/The game continues/))).toEqual(marked);
});

test.each([
  ["truefalse --plain", {}],
  ["truefalse", { TERM: "dumb" }],
  ["bonedig --no-map", {}],
])("%s with %j uses prompts on a terminal", async (args, env) => {
  const { press, ended } = fullScreen(args, env);
  expect(await press("quit\n")).toBe("");
  expect(await ended).toMatchObject({ status: 0, stdout: expect.stringContaining("Row (1-10):") });
});

inTerminal("a game whose output is piped uses prompts", async () => {
  const { press, shows, modes } = terminal("truefalse | cat");
  await shows(/Row \(1-10\):/);
  expect(modes()).toBe("0 1");
  press("quit", "Enter");
  await shows(/status 0, restored/);
});

inTerminal("the menu leads to the full screen", async () => {
  const { press, shows } = terminal("");
  await shows(/Game \(1-4/);
  press("2", "Enter");
  await shows(READY);
  press("m");
  await shows(/Row 1, column 1 is marked/);
});

inTerminal("simulate shows a progress bar, and Ctrl-C stops it", { tags: ["slow"] }, async () => {
  const { press, shows } = terminal("simulate bonedig --games 1000000");
  await shows(/\[-{30}\] [1-9]\d* of 1000000/);
  press("C-c");
  await shows(/status 130, restored/);
});
