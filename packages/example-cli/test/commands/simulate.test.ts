import { Field } from "@digfield/truefalse";
import { hint } from "@digfield/truefalse/solver";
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
    moves: { mean: games.flatMap((field) => field.moves()).length / 20 },
  });
  expect(digfield(args)).toMatchObject({
    status: 0,
    stderr: "",
    stdout: expect.stringContaining(`Won ${wins}: ${5 * wins}.00% (95% confidence interval`),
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
