import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { ConsoleIO } from "@digfield/console-io";
import { Random } from "@digfield/grid";
import { Field } from "@digfield/truefalse";
import { expect, test, vi } from "vitest";
import { SaveFile } from "../../src/play/save-file.ts";
import { BIN, fileOf, inProcess, start, tempPath } from "../command.ts";

const movesIn = (path) => JSON.parse(readFileSync(path, "utf8")).moves;
const dig = (row, column) => `${JSON.stringify({ do: "dig", row, column })}\n`;

/** A command that is running BoneDig on a file. */
async function player(path) {
  const { child, ended } = start(["bonedig", "--json", "--seed", "1", "--save", path]);
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
  await answers.next();
  return {
    async digRow(row, cells) {
      for (let column = 0; column < cells; column++) child.stdin.write(dig(row, column));
      for (let column = 0; column < cells; column++) await answers.next();
    },
    leave: () => child.stdin.end() && ended,
  };
}

test("a second command on one file loses nothing of either game, and says where its own is", async () => {
  const path = tempPath();
  const [first, second] = [await player(`${path}.json`), await player(`${path}.json`)];
  await first.digRow(0, 8);
  await second.digRow(1, 2);
  await first.digRow(2, 1);
  expect([movesIn(`${path}.json`).length, movesIn(`${path}-2.json`).length]).toEqual([9, 2]);
  expect((await first.leave()).stderr).toBe("");
  expect((await second.leave()).stderr).toMatch(
    /^digfield: Another program has changed .* saved in .*-2\.json instead\.\n$/,
  );
});

test("commands that race on one file each keep all their moves", { tags: ["slow"] }, async () => {
  const folder = tempPath();
  mkdirSync(folder);
  const players = await Promise.all([0, 1, 2].map(() => player(join(folder, "game"))));
  await Promise.all(players.map((one, row) => one.digRow(row, 10).then(one.leave)));
  const rows = readdirSync(folder).map((name) =>
    movesIn(join(folder, name))
      .map(({ row }) => row)
      .join(""),
  );
  expect(rows.sort()).toEqual(["0", "1", "2"].map((row) => row.repeat(10)));
});

test("a backup name that another command takes at the last moment is skipped", () => {
  const path = fileOf("my notes");
  const io = new ConsoleIO({ input: [] });
  vi.spyOn(io, "exists").mockImplementationOnce((backup) => {
    writeFileSync(backup, "their game");
    return false;
  });
  new SaveFile(io, path, undefined).write("our game");
  expect([2, 3].map((number) => readFileSync(`${path}-${number}`, "utf8"))).toEqual([
    "their game",
    "our game",
  ]);
});

test("text that replaces the save mid-game is kept, and so is a file that has the backup's name", async () => {
  const path = tempPath();
  const one = await player(path);
  for (const name of [path, `${path}-2`]) writeFileSync(name, "my notes");
  await one.digRow(0, 1);
  await one.leave();
  expect([path, `${path}-2`].map((name) => readFileSync(name, "utf8"))).toEqual(["my notes", "my notes"]);
  expect(movesIn(`${path}-3`)).toHaveLength(1);
});

test("a file that cannot be written gets one message, and the game is kept elsewhere", async () => {
  const { status, stderr } = await inProcess(`bonedig --save ${tempPath()}/save`, "1 1\n2 2\nquit");
  const [, backup] = /^digfield: Cannot write .* The game is saved in (.*) instead\.\n$/.exec(stderr);
  expect([status, movesIn(backup).length]).toEqual([0, 2]);
});

test("a save that could not be read back is never written", { tags: ["slow"] }, async () => {
  const path = tempPath();
  const request = JSON.stringify({ do: "new", seed: "s".repeat(2 ** 25 - 100) });
  const { stderr } = await inProcess(`bonedig --json --save ${path}`, `${dig(0, 0)}${request}\n${dig(1, 1)}`);
  expect(stderr).toMatch(/\ndigfield: .* limit of 32 MB\. The game continues without saving\.\n$/);
  expect(movesIn(path)).toEqual([{ row: 0, column: 0 }]);
});

test("with no room on any disk, the old save stays whole, the game goes on, and it is printed at the end", () => {
  const text = JSON.stringify(Field.create({ seed: 1 }).save());
  const path = fileOf(text);
  const { status, stdout, stderr } = spawnSync(
    "sh",
    ["-c", 'ulimit -f 0; exec "$@"', "sh", process.execPath, BIN, "truefalse", "--save", path],
    { input: "mark 1 1\nmark 1 2\nquit", encoding: "utf8" },
  );
  expect([status, readFileSync(path, "utf8")]).toEqual([0, text]);
  expect(stdout).toContain("2 of 5 marked");
  const [, printed] =
    /^digfield: Cannot write .* The game continues without saving\.\ndigfield: To keep .*\n(.*)\n$/.exec(
      stderr,
    );
  expect(Field.load(JSON.parse(printed)).moves()).toHaveLength(2);
});

test("killed 200 times while it saves, the file always loads and has every move that was answered", {
  tags: ["slow"],
  timeout: 600_000,
}, async () => {
  const folder = tempPath();
  mkdirSync(folder);
  const random = new Random("kills");
  const kill = async (path) => {
    const { child, ended } = start(["truefalse", "--json", "--save", path]);
    let printed = "";
    child.stdout.on("data", (chunk) => {
      printed += chunk;
    });
    child.stdin.write('{"do":"mark","row":0,"column":0}\n'.repeat(1000));
    await once(child.stdout, "data");
    await new Promise((resolve) => setTimeout(resolve, random.below(20)));
    child.kill("SIGKILL");
    await ended;
    const answered = printed.split("\n").length - 2;
    expect(Field.load(JSON.parse(readFileSync(path, "utf8"))).moves().length).toBeGreaterThanOrEqual(
      answered,
    );
  };
  for (let round = 0; round < 100; round++)
    await Promise.all(["a", "b"].map((lane) => kill(join(folder, lane + round))));
  // A temporary folder that is left behind shows that a kill did land in the middle of a write.
  expect(readdirSync(folder).filter((name) => name.endsWith(".tmp")).length).toBeGreaterThan(0);
});
