import { Field } from "@digfield/truefalse";
import { expect } from "vitest";
import { board, button, counters, inBrowser, SLOW } from "../../../elements/test/browser.ts";
import first from "../fixtures/storage-v1.json";
import second from "../fixtures/storage-v2.json";
import fourGames from "../fixtures/storage-v2-four-games.json";
import { mark, open, openBeside, resume, unfinished } from "../page.ts";

/** Fills the storage once, as an earlier visit did, and loads the page on it. */
async function openWith(storage, options) {
  const page = await open("", options);
  await page.evaluate((items) => void Object.assign(localStorage, items), storage);
  await page.reload();
  return page;
}

const NO_GUESS = "True/False, 6 × 8, hard, no-guess start";

inBrowser.each([
  ["version 1", first],
  ["version 2", second],
  ["version 2, with all four games,", fourGames],
])("storage of %s restores its games, their clocks and the theme", async (_, { storage, boards }) => {
  const page = await openWith(storage);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  expect(await page.locator("html").getAttribute("data-theme")).toBe("dark");
  for (const [game, rows] of Object.entries(boards)) {
    await resume(page, game);
    expect([await board(page), (await counters(page)).at(-1)]).toEqual([rows, "0:03"]);
    await button(page, "Undo").click();
    expect(await board(page)).not.toEqual(rows);
  }
});

inBrowser("version 1 is moved once, and a record that comes later replaces no game", SLOW, async () => {
  const page = await openWith(first.storage);
  await resume(page, NO_GUESS);
  await mark(page, 0, 1);
  const listed = async () =>
    (await unfinished(await openBeside(page))).filter((entry) => entry.startsWith(NO_GUESS)).sort();
  expect(await listed()).toEqual([`${NO_GUESS}: 7 moves`]);
  await page.evaluate((items) => void Object.assign(localStorage, items), first.storage);
  expect(await listed()).toEqual([`${NO_GUESS}: 5 moves`, `${NO_GUESS}: 7 moves`]);
});

inBrowser("a tab that was open before history entries named games reloads to its game", SLOW, async () => {
  const record = second.storage["digfield.game.ndgjbt1kjgzhy"];
  const session = { "digfield.game": record, "digfield.address": "" };
  const page = await open("", { before: `Object.assign(sessionStorage, ${JSON.stringify(session)})` });
  expect(await board(page)).toEqual(second.boards.BoneDig);
});

inBrowser("a record opens whole even if its address lacks a setting that its save has", SLOW, async () => {
  const save = Field.fromLayout(["*...", "...*"], { classic: true }).mark({ row: 0, column: 0 }).game.save();
  const address = "#seed=&rows=2&columns=4&mines=2&game=minesweeper";
  const record = {
    version: 2,
    id: "a",
    stamp: "s",
    seconds: 3,
    time: 1,
    address,
    played: 1,
    losses: 0,
    save,
  };
  const page = await openWith({ "digfield.game.a": JSON.stringify(record) });
  expect(await unfinished(page)).toEqual([
    "Minesweeper, 2 × 4 with 2 mines, unprotected first click: 1 move",
  ]);
});

inBrowser(
  "version 1 stays where it is, and can be resumed, while there is no room to move it",
  SLOW,
  async () => {
    const full =
      'Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); }';
    const page = await openWith(first.storage, { before: full });
    expect(await unfinished(page)).toHaveLength(2);
    await resume(page, "BoneDig");
    expect(await board(page)).toEqual(first.boards.BoneDig);
    expect(await page.evaluate(() => ({ ...localStorage }))).toEqual(first.storage);
  },
);
