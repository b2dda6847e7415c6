import { centre, Field, parseView } from "@digfield/truefalse";
import { expect, test } from "vitest";
import { inProcess, typed } from "../command.ts";

const FLAGS = "truefalse --rows 5 --columns 8 --difficulty hard --seed 3";
const options = { rows: 5, columns: 8, difficulty: "hard", seed: 3 };
const cells = Field.create(options).solution();
const where = (test) => cells.positions().filter((at) => test(cells.get(at)));
const lastView = async (input, flags = FLAGS) => parseView((await inProcess(flags, `${input}\nquit`)).stdout);

test("T8: a whole game is won from piped input", async () => {
  const { status, stdout } = await inProcess(FLAGS, typed(where(({ content }) => content !== "false-flag")));
  expect([status, parseView(stdout).status]).toEqual([0, "won"]);
  expect(stdout).toMatch(/Row \(1-5\): \nColumn \(1-8\): [\s\S]*treasure![\s\S]*You won!/);
});

test("T4: a false-flag loses, and shows where everything was", async () => {
  const { status, stdout } = await inProcess(FLAGS, typed(where(({ content }) => content === "false-flag")));
  expect([status, parseView(stdout).status]).toEqual([0, "lost"]);
  expect(stdout.split("Where the flags were")[1].match(/F/g)).toHaveLength(8);
  expect(stdout).toContain("You lost.");
});

test("T9: a revealed cell does nothing", async () => {
  const guess = typed(where(({ content }) => content === "true-flag").slice(0, 1));
  expect(await lastView(guess + guess)).toEqual(await lastView(guess));
});

test("T11: a new size keeps the difficulty, and a new difficulty keeps the size", async () => {
  expect(await lastView("size 9 4")).toMatchObject({ rows: 9, columns: 4, difficulty: "hard" });
  expect(await lastView("difficulty Medium")).toMatchObject({ rows: 5, columns: 8, difficulty: "medium" });
  const { stdout } = await inProcess(FLAGS, "size 3 4\nsize 5\nsize a b\ndifficulty odd\nquit");
  expect(stdout).toMatch(/from 4 to 10, not 3[\s\S]*"size R C"[\s\S]*"size R C"[\s\S]*easy, medium or hard/);
});

test("T12: it starts on 10 by 10 at easy", async () => {
  expect(await lastView("", "truefalse")).toEqual(Field.create().view());
});

test("T13: on a terminal hidden cells are light grey, 0/0 green and other clues dark grey", async () => {
  const flags = `${FLAGS} --start safe`;
  const { stdout } = await inProcess(flags, "quit", { isTTY: true });
  for (const cell of ["47m\u001b[30m . ", "42m\u001b[30m0/0", "100m\u001b[97m1/"])
    expect(stdout).toContain(`\u001b[${cell}`);
  expect((await inProcess(flags, "quit", { isTTY: true, env: { NO_COLOR: "1" } })).stdout).not.toContain(
    "\u001b",
  );
  expect((await inProcess(flags, "quit")).stdout).not.toContain("\u001b");
});

test("a safe start opens the centre, on later boards too", async () => {
  expect(await lastView("", `${FLAGS} --start safe`)).toEqual(
    Field.create({ ...options, opening: centre(options) }).view(),
  );
  expect((await lastView("size 7 4", `${FLAGS} --start safe`)).cells[3][2].kind).toBe("empty");
});

test("mark and chord take a row and a column, and are undone and redone", async () => {
  const [clue] = where(({ content, falseNearby }) => content === "empty" && falseNearby === 1);
  const flag = cells.neighbours(clue).find((at) => cells.get(at).content === "false-flag");
  const marked = Field.create(options).reveal(clue).game.mark(flag).game;
  const input = `${typed([clue])}mark ${flag.row + 1} ${flag.column + 1}\nchord ${clue.row + 1},${clue.column + 1}`;
  expect(await lastView(input)).toEqual(marked.chord(clue).game.view());
  expect(await lastView(`${input}\nundo`)).toEqual(marked.view());
  expect(await lastView(`${input}\nundo\nundo\nredo`)).toEqual(marked.view());
});
