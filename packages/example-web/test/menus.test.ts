import { readFileSync } from "node:fs";
import { Match, readFile } from "@digfield/play";
import { expect } from "vitest";
import {
  board,
  button,
  cell,
  counters,
  expectAccessible,
  focused,
  inBrowser,
  press,
  SLOW,
  status,
} from "../../elements/test/browser.ts";
import { falseFlags, LINK } from "../../elements/test/sample.ts";
import { choose, open } from "./page.ts";

const MINESWEEPER = "#seed=a&game=minesweeper";
const first = { row: 4, column: 4 };
const { cells } = Match.create({ game: "minesweeper", seed: "a" }).play("reveal", first).game.solution();
const [mine] = cells.flatMap((letters, row) =>
  letters.includes("*") ? [{ row, column: letters.indexOf("*") }] : [],
);

const stateOf = (page) =>
  page.locator("digfield-game").evaluate(({ match }) => [match.status, match.played, match.help]);

async function lose(page) {
  for (const at of [first, mine]) await cell(page, at).click();
  expect(await status(page)).toContain("You lost.");
}

inBrowser("Minesweeper ends with no popup, and N restarts it from the menu bar", async () => {
  const page = await open(MINESWEEPER);
  await lose(page);
  await cell(page, first).click();
  expect(await page.locator("dialog[open]").count()).toBe(0);
  await page.getByRole("menuitem", { name: "Help" }).focus();
  expect([await press(page, "n"), await stateOf(page)]).toEqual([
    expect.stringMatching(/^row/),
    ["playing", 0, []],
  ]);
});

inBrowser(
  "with nothing focused, T retries and F2 restarts, but N ends no game in progress",
  SLOW,
  async () => {
    const page = await open(MINESWEEPER);
    const pressOutside = async (key) => {
      await page.getByRole("heading", { level: 1 }).click();
      await press(page, key);
      return stateOf(page);
    };
    await lose(page);
    expect(await pressOutside("t")).toEqual(["playing", 1, ["retry"]]);
    expect(await pressOutside("n")).toEqual(["playing", 1, ["retry"]]);
    await choose(page, "Game", "Open or paste");
    await press(page, "F2", "Escape");
    expect(await stateOf(page)).toEqual(["playing", 1, ["retry"]]);
    expect(await pressOutside("F2")).toEqual(["playing", 0, []]);
  },
);

inBrowser("True/False's popup gives the time to the millisecond", SLOW, async () => {
  const page = await open(LINK);
  await cell(page, falseFlags[0]).click();
  expect(await page.getByRole("dialog").innerText()).toContain("Your time was 0.000 s.");
});

inBrowser("the Game menu pauses, retries, and downloads only a finished game's replay", SLOW, async () => {
  const page = await open(MINESWEEPER);
  await cell(page, first).click();
  const opened = await board(page);
  await choose(page, "Game", "Pause");
  expect(await focused(page)).toBe("Resume");
  await page.getByRole("menuitem", { name: "Game" }).click();
  expect(await page.getByRole("menuitem", { name: "Download" }).count()).toBe(0);
  await page.getByRole("menuitemcheckbox", { name: "Pause", checked: true }).click();
  await expect.poll(() => focused(page)).toMatch(/^row/);
  await cell(page, mine).click();
  const [download] = await Promise.all([page.waitForEvent("download"), choose(page, "Game", "Download")]);
  const { recording, status: result } = readFile(readFileSync(await download.path()));
  const time = (await counters(page))[1];
  expect([result, recording.figures[0].value, download.suggestedFilename()]).toEqual([
    "lost",
    time,
    `minesweeper-beginner-lost-${time.replace(" s", "")}.rawvf`,
  ]);
  await choose(page, "Game", "Same board again");
  expect(await board(page)).toEqual(opened);
});

inBrowser(
  "the View menu sets the cell size, hides the rulers and the coach, and remembers",
  SLOW,
  async () => {
    const page = await open(MINESWEEPER);
    const seen = async () => {
      const [grid, one, two] = await Promise.all(
        [page.getByRole("grid"), ...[0, 1].map((column) => cell(page, { row: 0, column }))].map((part) =>
          part.boundingBox(),
        ),
      );
      return {
        pitch: two.x - one.x,
        rulers: one.x - grid.x > 10,
        coach: (await button(page, "Hint").count()) + (await button(page, "Mine odds").count()),
      };
    };
    const before = await seen();
    expect(before).toMatchObject({ rulers: true, coach: 2 });
    for (const item of ["24-pixel", "Row and column", "Hints and odds"]) await choose(page, "View", item);
    await page.reload();
    await page.getByRole("grid").waitFor();
    expect(await seen()).toEqual({ pitch: 24, rulers: false, coach: 0 });
    await page.getByRole("menuitem", { name: "View" }).click();
    await expectAccessible(page);
    await press(page, "Escape");
    await page.evaluate(() => {
      for (const name of ["cellSize", "rulers", "coach"]) localStorage[`digfield.view.${name}`] = "{damaged";
    });
    await page.reload();
    await page.getByRole("grid").waitFor();
    expect(await seen()).toEqual(before);
  },
);
