import { formatFile, Match, readFile } from "@digfield/play";
import { expect } from "vitest";
import { cell, host, inBrowser, SLOW, status } from "../browser.ts";

/** Two reveals win it: the first and the last cell. The third is a mine. */
const BOARD = readFile("04 01 00 01 02 00");
const [first, mine, last] = [0, 2, 3].map((column) => ({ row: 0, column }));

const onGame = (page, use, argument?) => page.locator("digfield-game").evaluate(use, argument);
const elapsed = (page) => onGame(page, (game) => game.milliseconds);
const saved = async (page) => Match.load(await onGame(page, (game) => game.match.save()));

/** Opens the board with a clock that moves only when the test says so. */
async function open(save = BOARD.save()) {
  const page = await host("<digfield-game></digfield-game>");
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await onGame(page, (game, save) => game.load(save), save);
  return page;
}

const setHidden = (page, hidden) =>
  page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

inBrowser(
  "the clock starts at the first reveal, stops while paused or hidden, and times each move",
  async () => {
    const page = await open();
    await cell(page, mine).click({ button: "right" });
    await page.clock.runFor(5000);
    await cell(page, first).click();
    await page.clock.runFor(1200);
    for (const setPaused of [() => page.keyboard.press("p"), (paused) => setHidden(page, paused)]) {
      await setPaused(true);
      await page.clock.runFor(9000);
      expect([await elapsed(page), await onGame(page, (game) => game.paused)]).toEqual([1200, true]);
      await setPaused(false);
    }
    await page.clock.runFor(34);
    await cell(page, last).click();
    await page.clock.runFor(5000);
    expect(await status(page)).toMatch(
      /You won.* Time 1.234 s, 3BV 2, 3BV\/s 1.621, Efficiency 67%, Clicks 3\.$/,
    );
    const { recording } = readFile(formatFile(await saved(page), "rawvf"));
    expect([recording.times, await elapsed(page)]).toEqual([[0, 0, 1234], 1234]);
  },
);

inBrowser("a pause by the player outlasts a hidden page", SLOW, async () => {
  const page = await open();
  await cell(page, first).click();
  await onGame(page, (game) => game.pause());
  for (const hidden of [true, false]) await setHidden(page, hidden);
  await page.clock.runFor(3000);
  expect(await elapsed(page)).toBe(0);
});

inBrowser("a finished game is watched at its own pace, and an undo goes on from its time", SLOW, async () => {
  const lost = BOARD.play("reveal", first, { milliseconds: 0 }).game.play("reveal", mine, {
    milliseconds: 2000,
  }).game;
  const page = await open(lost.save());
  const isMineShown = async () => (await cell(page, mine).getAttribute("data-open")) !== null;
  await onGame(page, (game) => game.play());
  await page.clock.runFor(1900);
  expect(await isMineShown()).toBe(false);
  await page.clock.runFor(200);
  expect(await isMineShown()).toBe(true);
  await onGame(page, (game) => game.undo());
  await page.clock.runFor(500);
  await cell(page, last).click();
  expect((await saved(page)).save()).toMatchObject({ times: [0, 2500], help: ["undo"], losses: 1 });
});

inBrowser("a game with moves but no times gets none, and a retry of it is timed", SLOW, async () => {
  const page = await open(BOARD.play("reveal", first).game.save());
  await cell(page, mine).click();
  expect((await saved(page)).recording).toBeUndefined();
  await onGame(page, (game) => game.retry());
  await cell(page, first).click();
  expect((await saved(page)).save()).toMatchObject({ times: [0], help: ["retry"] });
});

inBrowser("each use of help fires an event with the match", SLOW, async () => {
  const page = await open();
  await cell(page, first).click();
  await onGame(page, (game) => {
    window.heard = [];
    game.addEventListener("digfield-help", ({ detail }) => heard.push([detail.help, detail.match.help]));
  });
  await onGame(page, (game) => Object.assign(window, { before: game.match }) && undefined);
  for (const key of ["h", "o", "g"]) await page.keyboard.press(key).then(() => status(page));
  expect(await onGame(page, (game) => Object.assign(game, { match: before }).match.help)).toEqual([
    "hint",
    "odds",
  ]);
  expect(await page.evaluate(() => heard)).toEqual([
    ["hint", ["hint"]],
    ["odds", ["hint", "odds"]],
    ["hint", ["hint", "odds"]],
  ]);
});
