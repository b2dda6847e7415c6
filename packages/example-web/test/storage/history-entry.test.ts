import { expect } from "vitest";
import { board, cell, inBrowser, press, SLOW, status } from "../../../elements/test/browser.ts";
import { falseFlags, LINK } from "../../../elements/test/sample.ts";
import {
  dealing,
  duplicate,
  mark,
  marks,
  open,
  openBeside,
  PAGE,
  release,
  STALLING,
  stall,
  summary,
  unfinished,
} from "../page.ts";

const OTHER = "#seed=other&rows=5&columns=5&game=truefalse";
const NO_GUESS = "#seed=s&rows=7&columns=7&start=no-guess&game=truefalse";

/** Waits for a board of so many rows, with so many marks. */
const shows = (page, rows, marked) =>
  expect.poll(async () => [(await board(page)).length, await marks(page)]).toEqual([rows, marked]);

inBrowser("Back and Forward find each entry's game as it stands, with or without a link", SLOW, async () => {
  const page = await open();
  await mark(page, 0);
  await page.goto(PAGE + OTHER);
  await shows(page, 5, 0);
  await press(page, "n");
  await mark(page, 0, 1);
  await page.goto(PAGE + LINK);
  await shows(page, 6, 0);
  await mark(page, 0, 1, 2);
  await page.goBack();
  await shows(page, 5, 2);
  await page.goBack();
  await shows(page, 10, 1);
  await page.evaluate("history.go(2)");
  await shows(page, 6, 3);
  await page.goto("about:blank");
  // The document may be gone before it has answered.
  await page.evaluate("history.go(-2)").catch(({ message }) => expect(message).toContain("navigation"));
  await page.waitForURL(PAGE);
  await shows(page, 5, 2);
  expect(await unfinished(page)).toHaveLength(2);
});

inBrowser("Back finds a board that had no move and no link", async () => {
  const page = await open(OTHER);
  await press(page, "n");
  const save = () => page.locator("digfield-game").evaluate(({ match }) => match.save());
  const before = await save();
  await page.goto(PAGE + LINK);
  await shows(page, 6, 0);
  await page.goBack();
  await expect.poll(save).toEqual(before);
});

inBrowser.each([
  ["another link", PAGE + OTHER],
  ["another site", "about:blank"],
])("Back from %s does not revive a game that another tab finished", SLOW, async (_, away) => {
  const first = await open(LINK);
  await mark(first, 0);
  const second = await duplicate(first);
  await first.goto(away);
  await cell(second, falseFlags.at(-1)).click();
  await second.getByRole("dialog").waitFor();
  await first.goBack();
  await expect.poll(() => status(first)).toMatch(/You lost\.$/);
});

inBrowser(
  "a link finds its half-played game however it is spelt, and can start a second one",
  SLOW,
  async () => {
    const page = await open("#seed=a&level=expert&game=minesweeper");
    await mark(page, 0, 1);
    const again = await openBeside(page, "#game=minesweeper&mines=99&rows=16&columns=30&seed=a");
    const flags = (tab) => tab.locator("[data-mark]").count();
    expect(await flags(again)).toBe(2);
    await again.getByRole("button", { name: "Start this board again" }).click();
    expect(await flags(await openBeside(page, "#seed=a&level=expert&game=minesweeper"))).toBe(2);
    await again.reload();
    await mark(again, 5);
    expect([await flags(again), await flags(page), await unfinished(again)]).toEqual([
      1,
      2,
      ["Minesweeper, expert: 2 moves"],
    ]);
    expect(await flags(await openBeside(page, "#seed=a&game=minesweeper"))).toBe(0);
  },
);

inBrowser(
  "a reload while a link's board is being dealt gives that board, and Back the game before",
  SLOW,
  async () => {
    const page = await open(LINK, { before: STALLING });
    await mark(page, 0);
    await stall(page);
    await page.goto(PAGE + NO_GUESS);
    await dealing(page);
    await page.reload();
    await release(page);
    expect(await summary(page)).toBe("7 × 7, easy, no-guess start");
    await page.goBack();
    await shows(page, 6, 1);
  },
);

inBrowser("another tab's move in the game before does not cancel a link's deal", SLOW, async () => {
  const page = await open(LINK, { before: STALLING });
  await mark(page, 0);
  const second = await duplicate(page);
  await stall(page);
  await page.goto(PAGE + NO_GUESS);
  await dealing(page);
  await page.evaluate('addEventListener("storage", () => { window.heard = true; })');
  await mark(second, 1);
  await page.waitForFunction("window.heard");
  await release(page);
  await shows(page, 7, 0);
});
