import { ConsoleIO } from "@digfield/console-io";
import { defineGame } from "@digfield/play";
import { expect, test } from "vitest";
import { LIGHTS } from "../../play/test/games/lights.ts";
import { main } from "../src/index.ts";
import { tempPath } from "./command.ts";

async function run(args, input = "", definition = LIGHTS) {
  const written = [];
  const output = { write: (text) => written.push(text) };
  const io = new ConsoleIO({ input: [input], output, error: output });
  const status = await main({ games: [defineGame(definition)], args: args.split(" ") }, io);
  return { status, text: written.join("") };
}

test("an own game is played by prompts, with undo, and resumed from its save", async () => {
  const args = `lights --seed moon --save ${tempPath()}`;
  const first = await run(args, "2 2\nundo\n3 1\nquit\n");
  expect(first.text).toContain("Lights Out\n    1  2  3\n 1  #  #  #\n 2  #  #  .\n 3  #  #  .\n");
  const { status, text } = await run(args, "1 2\n");
  expect([status, text.endsWith("You won! The game took 2 moves.\n")]).toEqual([0, true]);
});

test("it has flags for its settings, and only the commands of its tools", async () => {
  expect((await run("lights --size 9")).text).toMatch(/size must be a whole number from 3 to 7/);
  const { text } = await run("lights --size 4", "help\nquit\n");
  expect([/ 4 {2}[#.]/.test(text), /undo/.test(text), /hint|odds|nudge/.test(text)]).toEqual([
    true,
    true,
    false,
  ]);
  expect((await run("--help")).text).toMatch(/lights \[options\] +play Lights Out/);
});

test("it answers JSON lines", async () => {
  const { text } = await run(
    "lights --seed moon --json",
    '{"do":"play","row":2,"column":0}\n{"do":"undo"}\n',
  );
  const [start, moved, undone] = text.trim().split("\n").map(JSON.parse);
  expect([moved.changed.length, undone.view]).toEqual([3, start.view]);
});

test("a lost game ends without a map or a review that it lacks", async () => {
  const status = (lights) => (lights[1][1] ? "playing" : "lost");
  const { text } = await run("lights --seed moon", "2 2\n", { ...LIGHTS, status });
  expect(text).toMatch(/Played row 2, column 2\.\nYou lost\. The game took 1 move\.\n$/);
});

test("a function that throws is named, and the game goes on", async () => {
  const play = () => [].missing.length;
  const { status, text } = await run("lights", "1 1\nquit\n", { ...LIGHTS, play });
  expect([status, /In the game "lights", play threw/.test(text)]).toEqual([0, true]);
});

test("a control character never reaches the terminal through a tile", async () => {
  const tiles = () => [[{ look: "on", open: true, text: "\u001b[2J", spoken: "on" }]];
  const { status, text } = await run("lights", "", { ...LIGHTS, tiles });
  expect([status, text.includes("\u001b"), /tiles must return/.test(text)]).toEqual([1, false, true]);
});

test.each([
  [{ name: "review" }, /already a command "review"/],
  [{ name: "minesweeper" }, /already a command "minesweeper"/],
  [{ settings: [{ ...LIGHTS.settings[0], name: "save" }] }, /--save is already a flag/],
])("a name that is taken is an error: %j", async (members, message) => {
  expect(await run("--help", "", { ...LIGHTS, ...members })).toMatchObject({
    status: 1,
    text: expect.stringMatching(message),
  });
});
