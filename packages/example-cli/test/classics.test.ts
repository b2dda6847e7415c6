// Minesweeper and Battleship, which the command supports through the list of games alone.
import * as bonedig from "@digfield/bonedig";
import { formatLettered } from "@digfield/grid";
import { Field, measure } from "@digfield/truefalse";
import { expect, test } from "vitest";
import { answers, fileOf, fullScreen, inProcess, typed } from "./command.ts";

const corner = { row: 0, column: 0 };
const field = Field.create({ level: "beginner", seed: 4 }).reveal(corner).game;
const cells = field.solution();
const holding = (content) =>
  cells.positions().filter((at) => cells.get(at).content === content && !cells.get(at).revealed);
const viewIn = async (text) => JSON.parse((await inProcess("analyze - --json", text)).stdout).view;

test("M5, M6: Minesweeper at the prompts is won by reveals, and a loss shows the mines and the wrong flags", async () => {
  const won = await inProcess("minesweeper --seed 4", typed([corner, ...holding("empty")]));
  expect(won.stdout).toContain(
    `You won! You cleared the minefield. 3BV: ${measure(field).threeBV}. Openings`,
  );
  const [safe] = holding("empty");
  const flag = `flag ${safe.row + 1} ${safe.column + 1}\n`;
  const lost = await inProcess(
    "minesweeper --seed 4",
    typed([corner]) + flag + typed([holding("false-flag")[0]]),
  );
  expect(
    [
      ...lost.stdout
        .split("wrong flag)")[1]
        .split("You lost")[0]
        .replace(/[^@*x]/g, ""),
    ]
      .sort()
      .join(""),
  ).toBe("*********@x");
  expect(won.stdout + lost.stdout).not.toMatch(/false-flag|treasure|\d\/\d/i);
});

test("a classic game pasted from the prompts is read back, and its review has the measures", async () => {
  expect(await viewIn((await inProcess("minesweeper --seed 4", "1 1\nquit")).stdout)).toEqual(field.view());
  expect(
    JSON.parse((await inProcess(`review ${fileOf(JSON.stringify(field.save()))} --json`)).stdout).measures,
  ).toEqual(measure(field));
});

test("S2, S4: Battleship at the prompts takes lettered shots, prints no map, and can be pasted back", async () => {
  let yard = bonedig.Yard.create({ ...bonedig.FLEETS.russian, announce: true, seed: 2 });
  const ships = yard
    .solution()
    .positions()
    .filter((at) => yard.solution().get(at));
  const shots = ships.map((at) => `${formatLettered(at).toLowerCase()}\n`);
  const { stdout } = await inProcess("battleship --fleet russian --seed 2", `7\nk1\n${shots.join("")}`);
  expect(stdout).toMatch(
    /letter too[\s\S]*K1 is outside[\s\S]*you sank a ship of 4[\s\S]*You won! You sank the fleet in 20 shots\.\n$/,
  );
  expect(stdout).not.toContain("Where");
  for (const at of ships.slice(0, 9)) yard = yard.dig(at).game;
  const part = await inProcess("battleship --fleet russian --seed 2", `${shots.slice(0, 9).join("")}quit`);
  const { sunk, ...seen } = await viewIn(part.stdout);
  expect({ ...seen, sunk: new Set(sunk) }).toEqual({ ...yard.view(), sunk: new Set(yard.view().sunk) });
});

test("both take --json and simulate", async () => {
  const [first] = await answers("battleship --no-touch --lines 2,1 --size 4", []);
  expect(first.view).toMatchObject({ size: 4, lines: [2, 1], touching: false, sunk: [] });
  expect((await answers("minesweeper --seed 4", [{ do: "reveal", ...corner }]))[1].view).toEqual(
    field.view(),
  );
  expect(
    (await inProcess("simulate minesweeper --first-click no-guess --mines 20 --games 5")).stdout,
  ).toContain("Won 5");
  expect((await inProcess("simulate battleship --no-touch --size 3 --lines 3,3 --games 2")).stdout).toMatch(
    /Mean shots: [67]/,
  );
});

const EXPERT = "minesweeper --level expert --first-click no-guess --seed 1";

test("expert fits in 80 by 24, with odds", async () => {
  const { press } = fullScreen(EXPERT);
  expect(await press()).toMatch(/^16( \.){30}$[\s\S]*q quit/m);
  expect(await press(" o\x1b[6~\x1b[F")).toMatch(/layouts with a mine.*\sHere it is \d+%/);
  await press("\x03");
});

test("expert is won by hints on the full screen, and reviewed", { tags: ["slow"] }, async () => {
  const { press } = fullScreen(EXPERT);
  expect(await press(` ${"? ".repeat(380)}v`)).toMatch(/Move 1 of \d+[\s\S]*no\s+guesses/);
  await press("\x03");
});

test("Battleship is played on the full screen, with the fleet that is left", async () => {
  const { press } = fullScreen("battleship --size 5 --lines 3,2 --seed 1");
  expect(await press()).toMatch(/ A {3}B {3}C[\s\S]*afloat are ships of 3 and 2/);
  const screen = await press("? ".repeat(25));
  expect([screen.includes("2 of 2 ships sunk"), screen.match(/#/g).length]).toEqual([true, 5]);
  await press("\x03");
});
