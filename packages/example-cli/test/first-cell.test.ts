import { createBatch, Match, simulate } from "@digfield/play";
import { expect, test } from "vitest";
import { answers, inProcess } from "./command.ts";

const FLAGS = "minesweeper --level expert --seed s --first-cell 8,15";
const options = { game: "minesweeper", level: "expert", seed: "s", "first-cell": "8,15" };

test("--first-cell opens that cell of the first board, counted from 1", async () => {
  const [first, next] = await answers(FLAGS, [{ do: "new" }]);
  expect([first.view, first.view.cells[7][14].kind]).toEqual([Match.create(options).view(), "empty"]);
  expect(next.view.cells[7][14].kind).toBe("hidden");
});

test("simulate and batch start every board there", async () => {
  const { stdout } = await inProcess(`simulate ${FLAGS} --games 3 --json`);
  expect(JSON.parse(stdout)).toEqual(await simulate(options, 3));
  const { bytes: frames } = await inProcess(`batch ${FLAGS} --games 2`);
  const observations = Int8Array.from(frames.subarray(-2 * 480));
  expect(observations).toEqual(createBatch(options, 2).observations);
  expect(Math.min(observations[7 * 30 + 14], observations[480 + 7 * 30 + 14])).toBeGreaterThanOrEqual(0);
});

test.each(["", "simulate", "batch"])(
  "%s minesweeper explains the flag, and refuses a cell off the board",
  async (command) => {
    const help = (await inProcess(`${command} minesweeper --help`)).stdout.replace(/\s+/g, " ");
    expect(help).toMatch(/--first-cell <ROW,COLUMN> .*; counted from 1, as in 8,15 /);
    expect(await inProcess(`${command} minesweeper --first-cell 10,1`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("first-cell must be on the board"),
    });
  },
);
