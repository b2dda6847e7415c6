import { parseView, Yard } from "@digfield/bonedig";
import { ConsoleIO } from "@digfield/console-io";
import { expect, test } from "vitest";
import { BoneDig } from "../src/index.ts";
import { digfield, inProcess, typed } from "./command.ts";
import { inTerminal, terminal } from "./terminal.ts";

const yard = Yard.create({ seed: 7 });
const map = yard.solution();
const bones = map.positions().filter((at) => map.get(at));
const play = (input, flags = "") => inProcess(`bonedig --seed 7 ${flags}`, input);
const prompts = (stdout) => stdout.match(/^(Row|Column)(?= \(1-10\): )/gm).join(" ");

test("B1: BoneDig.main plays the game", async () => {
  const written = [];
  const io = new ConsoleIO({ input: [typed(bones)], output: { write: (text) => written.push(text) } });
  expect(await BoneDig.main({ seed: 7 }, io)).toBe(0);
  expect(written.at(-1)).toBe("You won! You found every bone in 12 digs.\n");
});

test("B7, B12: a whole game piped in at once, with no last newline, is won at the last bone", () => {
  const { status, stdout, stderr } = digfield("bonedig --seed 7", typed([bones[0], ...bones]).trimEnd());
  expect([status, stderr, prompts(stdout)]).toEqual([0, "", new Array(13).fill("Row Column").join(" ")]);
  expect(stdout).toContain("is already dug");
  expect(stdout).toMatch(/in 12 digs\.\n$/);
});

test("B7: the row comes first, and a whole guess may share a line", async () => {
  for (const input of ["2\n9\n", "2 9\n", " 2, 9 \r\n", "5\n2,9\n", "2\nhelp\n9\n"]) {
    expect(parseView((await play(`${input}quit`)).stdout)).toEqual(
      yard.dig({ row: 1, column: 8 }).game.view(),
    );
  }
});

test.each(["0\n5", "11\n5", "5\n11", "-1\n5", "1.5\n5", "99999999999999999999999\n1"])(
  "B8: %j gets a message, costs nothing, and keeps a script in step",
  async (guess) => {
    const { status, stdout } = await play(`${guess}\n${typed(bones)}`);
    expect(status).toBe(0);
    expect(stdout).toContain("is outside the yard");
    expect(stdout).toContain("in 12 digs.");
  },
);

test("what is no number and no command gets a message and the same prompt", async () => {
  const { stdout } = await play("NaN\n\n3\n\u001b[2J\n1 2 3\n0x4\nquit now\n4\nquit\n");
  expect(prompts(stdout)).toBe("Row Row Row Column Column Column Column Column Row");
  expect(stdout).toContain('"\\u001b[2J" is not a number or a command');
});

test("B9, B10: the grid and then the same map are printed first and after every guess", async () => {
  const { stdout } = await play(`${typed([bones[0]])}99 99\n10 10\nquit`);
  const boards = [...stdout.matchAll(/^Yard: .*\n((?:.*\n){11})Map of the bones\n((?:.*\n){11})/gm)];
  expect(boards.map(([, grid]) => grid.replace(/[^Xo]/g, ""))).toEqual(["", "X", "X", "Xo"]);
  for (const [, , printed] of boards) {
    expect(
      printed
        .split("\n")
        .slice(1, -1)
        .map((line) => line.trim().split(/ +/).slice(1).map(Number)),
    ).toEqual(map.toArray());
  }
  expect(stdout).toContain(
    "Yard: 1 of 12 bones found in 2 digs (lines: 4 3 3 2)\n    1  2  3  4  5  6  7  8  9 10\n 1  ",
  );
  expect((await play("1 1\nquit", "--no-map")).stdout).not.toContain("Map");
});

inTerminal(
  "B9, B10: 80 by 24 shows every row of both grids, the message and the heading's figures",
  async () => {
    const { press, shows, screen } = terminal("bonedig --seed 7");
    await shows(/Row \(1-10\):/);
    press("1 1", "Enter");
    expect(await shows(/in 1 dig .*Row/)).toMatch(
      /^ 1 {2}o.*\n(.*\n){9}Map of the bones\n(.*\n){11}Row 1, column 1: nothing there\.\n0 of 12 bones found in 1 dig \(lines: 4 3 3 2\)\. Row \(1-10\):\n$/,
    );
    const { stdout } = await inProcess("analyze - --json", screen("-S", "-"));
    expect(JSON.parse(stdout).view).toEqual(yard.dig({ row: 0, column: 0 }).game.view());
  },
);

test("undo takes back a dig, and new deals the next board of the seed", async () => {
  expect((await play("1 1\nundo\nundo\nquit")).stdout).toMatch(
    /in 0 digs[\s\S]*Took back[\s\S]*nothing to undo/,
  );
  const next = Yard.create({ seed: "7/2" }).solution();
  expect(
    (await play(`1 1\n5\nNEW\n${typed(next.positions().filter((at) => next.get(at)))}`)).stdout,
  ).toContain("in 12 digs.");
});
