import { readFileSync } from "node:fs";
import { Field } from "@digfield/truefalse";
import { read, WRITABLE_FORMATS } from "@digfield/truefalse/formats";
import { expect, test } from "vitest";
import { digfield, fileOf, inProcess, tempPath } from "../command.ts";

const LAYOUT = ["0*00", "0000", "000*"];
const MBF = Buffer.from([4, 3, 0, 2, 1, 0, 3, 2]);

/** A replay in which these cells are clicked, a second apart. */
function replay(...cells) {
  const events = cells.flatMap(([row, column], index) =>
    ["lc", "lr"].map((kind) => `${index}.00 ${kind} (${16 * column + 8} ${16 * row + 8})`),
  );
  return [
    "Player: Somebody",
    "Width: 4",
    "Height: 3",
    "Mines: 2",
    "Board:",
    ...LAYOUT,
    "Events:",
    ...events,
  ].join("\n");
}
const LOST = replay([2, 0], [0, 0], [0, 1]);
const WON = replay([2, 0], [0, 0], [0, 3]);

test("the review of a replay gives its time, 3BV, 3BV/s and efficiency beside the verdicts", async () => {
  const { stdout } = await inProcess(`review ${fileOf(WON)}`);
  expect(stdout).toMatch(
    /^3\. Row 1, column 4[\s\S]*Time: 2\.000 s\. 3BV: 3\. 3BV\/s: 1\.500\. Efficiency: 100%\. Clicks: 3\. Openings: 2/m,
  );
  const json = (await inProcess("review - --json", LOST)).stdout;
  expect(JSON.parse(json)).toMatchObject({
    measures: { threeBV: 3, solvedThreeBV: 2 },
    replay: { times: [0, 1000, 2000], threeBVPerSecond: 1, efficiency: 2 / 3 },
  });
  expect(stdout + json).not.toContain("Somebody");
});

test("many files get a line each and a total, and a bad one stops nothing", async () => {
  const files = [fileOf(LOST), fileOf(MBF.subarray(0, 7)), tempPath(), fileOf(WON)];
  const { status, stdout, stderr } = await inProcess(["review", ...files]);
  expect([status, stderr.match(/^digfield: .*file-/gm).length]).toEqual([1, 2]);
  expect(stdout).toMatch(
    /^.*: lost .*, 3 moves.*\n.*: won, 3 moves.*\n\n2 games: 1 won, 1 lost.* 4\.000 s, at 1\.250 3BV\/s\. 2 of the files could not be read\.\n$/,
  );
  const lines = (await inProcess(["review", "--json", ...files])).stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(lines.map(({ file, error, moves }) => [file, Boolean(error), moves?.length])).toEqual([
    [files[0], false, 3],
    [files[1], true, undefined],
    [files[2], true, undefined],
    [files[3], false, 3],
  ]);
});

test("analyze recognizes bytes on stdin by their content, says what it read, and takes a missing total", async () => {
  expect(digfield("analyze -", MBF).stdout).toMatch(/^Minefield: 3 by 4 \(mines: 2\)[\s\S]*Read as .*MBF/i);
  expect(
    JSON.parse((await inProcess("analyze - --mines 1 --json", "1 # #\n1 # #")).stdout).analysis.falseFlag[0],
  ).toEqual([null, 0.5, 0]);
});

test.each(WRITABLE_FORMATS.filter((format) => format !== "mine"))(
  "convert keeps a replay's board as %s",
  async (format) => {
    const { bytes } = await inProcess(["convert", fileOf(WON), "--to", format]);
    expect(read(bytes).game.save().layout).toEqual([".F..", "....", "...F"]);
  },
);

test("a board is converted to a save that can be played, and never over another file", async () => {
  const [board, save] = [fileOf(MBF), tempPath()];
  await inProcess(`convert ${board} --to save --out ${save}`);
  await inProcess(`minesweeper --save ${save}`, "3 1\nquit");
  expect(Field.load(JSON.parse(readFileSync(save, "utf8"))).moves()).toHaveLength(1);
  for (const args of [`convert ${save} --to mbf --out ${board}`, `minesweeper --save ${board}`])
    expect([(await inProcess(args, "3 1\nquit")).status, readFileSync(board)]).toEqual([1, MBF]);
  expect((await inProcess(`convert ${board} --to mbf`, "", { isTTY: true })).stdout).toBe(
    "04 03 00 02 01 00 03 02\n",
  );
  expect((await inProcess("convert - --to mbf", "mines: 1\n1 .\n. .")).stderr).toMatch(/only a position/);
});
