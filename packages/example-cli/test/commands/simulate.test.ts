import { Field } from "@digfield/truefalse";
import { autoplay, hint } from "@digfield/truefalse/solver";
import { expect, test } from "vitest";
import { shareOf } from "../../../play/src/self-play/interval.ts";
import { digfield, inProcess } from "../command.ts";

test("simulate reports the games that the hints play on the seed's boards", async () => {
  const games = Array.from({ length: 20 }, (_, index) => {
    let field = Field.create({ rows: 5, difficulty: "hard", seed: index ? `s/${index + 1}` : "s" });
    while (field.status === "playing") field = field.reveal(hint(field.view()).position).game;
    return field;
  });
  const wins = games.filter(({ status }) => status === "won").length;
  const args = "simulate truefalse --rows 5 --difficulty hard --games 20 --seed s";
  expect(JSON.parse((await inProcess(`${args} --json`)).stdout)).toMatchObject({
    game: "truefalse",
    games: 20,
    seed: "s",
    wins,
    winRate: shareOf(wins, 20),
    moves: {
      mean:
        games.flatMap((field) => autoplay(Field.load({ ...field.save(), moves: [] })).moves()).length / 20,
    },
  });
  expect(await inProcess(args)).toMatchObject({
    status: 0,
    stderr: "",
    stdout: expect.stringContaining(`Won ${wins}: ${5 * wins}.00% (95% confidence interval`),
  });
});

test.each([
  ["--games 10000001", "10,000,000"],
  ["--games 999999999999999", "10,000,000"],
  [`--games ${"9".repeat(30)}`, "10,000,000"],
  ["--threads 999999999", "1,024"],
])("%s is past a stated limit", async (flag, limit) => {
  expect(await inProcess(`simulate bonedig ${flag}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`The limit is ${limit}.`),
  });
});

test("no-guess boards are all won, and a full yard takes one dig a cell", async () => {
  expect(
    (await inProcess("simulate truefalse --difficulty hard --start no-guess --games 20")).stdout,
  ).toContain("Won 20");
  expect((await inProcess("simulate --games 1 bonedig --size 2 --lines 2,2")).stdout).toMatch(
    /Mean digs: 4.00\n$/,
  );
});

test("a seed gives the same figures on any number of threads", { tags: ["slow"] }, () => {
  const [one, three] = [1, 3].map(
    (threads) =>
      digfield(
        `simulate minesweeper --rows 4 --columns 4 --mines 1 --games 600 --seed s --json --threads ${threads}`,
      ).stdout,
  );
  expect([three, JSON.parse(one).wins > 500]).toEqual([one, true]);
});

test("a thread's error is reported in one line", { tags: ["slow"] }, () => {
  expect(
    digfield("simulate minesweeper --rows 2 --columns 2 --mines 1 --first-click no-guess --threads 3"),
  ).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^digfield: .*guess.*\n$/),
  });
});
