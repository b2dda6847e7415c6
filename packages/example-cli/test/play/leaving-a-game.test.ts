// No game is discarded without a confirmation or a backup.
import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Yard } from "@digfield/bonedig";
import { Field } from "@digfield/truefalse";
import { expect, test } from "vitest";
import { fileOf, fullScreen, inProcess, tempPath } from "../command.ts";

const stored = (path) => JSON.parse(readFileSync(path, "utf8"));
const saved = (game) => fileOf(JSON.stringify(game.save()));
const corner = { row: 0, column: 0 };
const begun = Field.create({ seed: 1 }).mark(corner).game;
const atTerminal = (args, input) => inProcess(args, input, { isTTY: true, env: { NO_COLOR: "1" } });

const NEW_BOARDS = ["new", "size 5 5", "difficulty hard", "start safe"];

test.each(NEW_BOARDS)("on a terminal, %s replaces a saved game only after a yes", async (command) => {
  const path = saved(begun);
  const { stdout } = await atTerminal(`truefalse --save ${path}`, `${command}\n\n${command}\nyeti\nquit`);
  expect(stdout).toContain(`which replaces it in ${path}? (y/N): The game continues.`);
  expect(stored(path)).toEqual(begun.save());
  await atTerminal(`truefalse --save ${path}`, `${command}\nY\nquit`);
  expect([stored(path).moves, existsSync(`${path}-2`)]).toEqual([[], false]);
});

test("a terminal also asks about an unsaved game in progress, but not about a board with no moves", async () => {
  expect((await atTerminal("bonedig", "1 1\nundo\nnew\nn\nredo\nquit")).stdout).toMatch(
    /new board\? \(y\/N\)[\s\S]*in 1 dig/,
  );
  expect((await atTerminal(`bonedig --save ${tempPath()}`, "new\nquit")).stdout).not.toContain("y/N");
});

test.each([...NEW_BOARDS.map((command) => ["", `${command}\nquit`]), ["--json", '{"do":"new","seed":5}']])(
  "from a pipe, the saved game is copied before a new board: %s %j",
  async (flag, input) => {
    const path = saved(begun);
    const { status, stderr } = await inProcess(`truefalse ${flag} --save ${path}`, input);
    expect([status, stderr]).toEqual([0, `digfield: The previous game is saved in ${path}-2.\n`]);
    expect([stored(path).moves, stored(`${path}-2`)]).toEqual([[], begun.save()]);
  },
);

test.each([
  ["a finished game", Yard.fromLayout(["A"]).dig(corner).game],
  ["a board that no seed deals", Yard.fromLayout(["A.", ".."])],
])("so is %s that was resumed", async (_, game) => {
  const path = saved(game);
  await inProcess(`bonedig --json --save ${path}`, '{"do":"new"}');
  expect(stored(`${path}-2`)).toEqual(game.save());
});

test("a program's games get a copy each if it abandons them, and none if it finishes them", async () => {
  const folder = tempPath();
  mkdirSync(folder);
  const dig = (row) => `{"do":"dig","row":${row},"column":0}\n{"do":"dig","row":${row},"column":1}\n`;
  const games = [dig(0) + dig(1), dig(0), "", dig(1)].map((moves) => `${moves}{"do":"new"}\n`);
  await inProcess(`bonedig --size 2 --lines 2,2 --json --save ${join(folder, "game.json")}`, games.join(""));
  const rowsIn = (name) => stored(join(folder, name)).moves.map(({ row }) => row);
  expect(Object.fromEntries(readdirSync(folder).map((name) => [name, rowsIn(name)]))).toEqual({
    "game.json": [],
    "game-2.json": [0, 0],
    "game-3.json": [1, 1],
  });
});

test.each(["bonedig", "truefalse --start no-guess", "minesweeper", "battleship"])(
  "%s numbers the boards of a seed on from a resumed one",
  async (game) => {
    const path = tempPath();
    const seeds = [];
    for (const input of ["new\nquit", "new\nquit", "new\nnew\nquit"]) {
      await inProcess(`${game} --seed s --save ${path}`, input);
      seeds.push(stored(path).seed);
    }
    await inProcess(`${game} --seed other --save ${path} --json`, '{"do":"new"}');
    expect([...seeds, stored(path).seed]).toEqual(["s/2", "s/3", "s/5", "other/2"]);
  },
);

test("a new board that is declined uses up no seed", async () => {
  const path = tempPath();
  await atTerminal(`bonedig --seed s --save ${path}`, "1 1\nnew\nn\nnew\ny\nquit");
  expect(stored(path).seed).toBe("s/2");
});

test("Ctrl-D at a prompt keeps a game that has no save, and the end of a pipe does not", async () => {
  const { status, stderr } = await atTerminal("bonedig", "1 1\n");
  expect([status, stored(/--save (.*)/.exec(stderr)[1]).moves]).toEqual([1, [corner]]);
  expect((await inProcess("bonedig", "1 1\n")).stderr).not.toContain("--save");
});

test("q asks before it discards a game in progress", async () => {
  const { press, ended } = fullScreen("truefalse");
  expect(await press("mq")).toContain("Quit, and lose this game?");
  expect(await press("q\r")).toMatch(/1 of 5 marked[\s\S]*The game continues/);
  await press("qy");
  expect((await ended).status).toBe(0);
});

test("q leaves a saved game at once, and n asks before it replaces a finished one", async () => {
  const won = Field.fromLayout(["F...", "....", "....", "...."]).reveal({ row: 3, column: 3 }).game;
  const path = saved(won);
  const { press, ended } = fullScreen(`truefalse --save ${path}`);
  expect(await press()).toMatch(/is\sfinished/);
  expect(await press("n")).toContain("which replaces it in");
  await press("q");
  expect([(await ended).status, stored(path)]).toEqual([0, won.save()]);
});

test("Ctrl-D on the full screen saves a game that has no save file", async () => {
  const { press, ended } = fullScreen("truefalse");
  await press("m\x04");
  const { status, stderr } = await ended;
  expect([status, stored(/--save (\S+)/.exec(stderr)[1]).moves]).toEqual([0, begun.moves()]);
});
