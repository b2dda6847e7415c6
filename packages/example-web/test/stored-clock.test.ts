import { expect } from "vitest";
import { board, cell, inBrowser, press, SLOW } from "../../elements/test/browser.ts";
import { duplicate, open, PAGE, unfinished } from "./page.ts";
import {
  beginner,
  clockOf,
  hiddenCells,
  link,
  openStopped,
  playMoves,
  started,
  won,
} from "./records/playing.ts";

const FIRST = { row: 0, column: 0 };
const game = (page) => page.locator("digfield-game");
const isPaused = (page) => game(page).evaluate(({ paused }) => paused);
const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

inBrowser(
  "a reload keeps the clock to the millisecond, and so does leaving by Back and returning",
  async () => {
    const page = await openStopped(link("a"));
    await cell(page, FIRST).click();
    await page.clock.fastForward(1234);
    await page.reload();
    expect(await clockOf(page)).toBe(1234);
    await page.clock.fastForward(111);
    await page.goBack();
    expect(page.url()).toBe("about:blank");
    await page.clock.fastForward(60_000);
    await page.goForward();
    expect(await clockOf(page)).toBe(1345);
  },
);

inBrowser("a visible tab that only follows another stops its clock", SLOW, async () => {
  const first = await openStopped(link("a"));
  await cell(first, FIRST).click();
  const second = await duplicate(first);
  await first.clock.fastForward(2500);
  await cell(first, hiddenCells(started(beginner("a")), true)[0]).click({ button: "right" });
  await expect.poll(() => isPaused(second)).toBe(true);
  await first.clock.fastForward(60_000);
  expect([await clockOf(first), await clockOf(second), await isPaused(first)]).toEqual([62_500, 2500, false]);
  // The time since the last move is not lost by changing tabs.
  await setHidden(first, true);
  await expect.poll(() => clockOf(second)).toBe(62_500);
  expect(await isPaused(second)).toBe(true);
});

inBrowser("a retry is a game of its own, which a reload keeps", SLOW, async () => {
  const page = await open(link("a"));
  const state = () => game(page).evaluate(({ match }) => [match.played, match.help]);
  await playMoves(page, won(beginner("a")).seek(3));
  await game(page).evaluate((element) => element.retry());
  await page.reload();
  expect([await state(), await unfinished(page)]).toEqual([
    [1, ["retry"]],
    ["Minesweeper, beginner: 3 moves"],
  ]);
  await press(page, "n");
  await page.goto(PAGE + link("a"));
  await page.getByRole("button", { name: "Start this board again" }).click();
  await page.reload();
  expect(await state()).toEqual([0, ["retry"]]);
});

inBrowser(
  "a save of a stored position opens that game, whatever times and help either has",
  SLOW,
  async () => {
    const page = await open(link("a"));
    await cell(page, FIRST).click();
    const rows = await board(page);
    await press(page, "h", "n");
    const buffer = Buffer.from(JSON.stringify(beginner("a").play("reveal", FIRST).game.save()));
    await page.locator("[type=file]").setInputFiles({ name: "a", mimeType: "text/plain", buffer });
    await expect.poll(() => board(page)).toEqual(rows);
    expect([await game(page).evaluate(({ match }) => match.help), await unfinished(page)]).toEqual([
      ["hint"],
      [],
    ]);
  },
);
