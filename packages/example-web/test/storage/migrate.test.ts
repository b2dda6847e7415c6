import { expect } from "vitest";
import { board, button, counters, inBrowser } from "../../../elements/test/browser.ts";
import first from "../fixtures/storage-v1.json";
import second from "../fixtures/storage-v2.json";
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
  [1, first],
  [2, second],
])(
  "storage of format version %i gives back its games, their clocks and the theme",
  async (_, { storage, boards }) => {
    const page = await openWith(storage);
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    expect(await page.locator("html").getAttribute("data-theme")).toBe("dark");
    for (const [game, rows] of Object.entries(boards)) {
      await resume(page, game);
      expect([await board(page), (await counters(page))[2]]).toEqual([rows, "0:03"]);
      await button(page, "Undo").click();
      expect(await board(page)).not.toEqual(rows);
    }
  },
);

inBrowser("a tab that still writes version 1 adds to its game, and destroys none", async () => {
  const page = await openWith(first.storage);
  const old = JSON.parse(first.storage["digfield.truefalse"]);
  const markAt = (column) => ({ kind: "mark", position: { row: 5, column } });
  const write = (moves) =>
    page.evaluate(
      (text) => localStorage.setItem("digfield.truefalse", text),
      JSON.stringify({ ...old, save: { ...old.save, moves } }),
    );
  const listed = async (tab) => (await unfinished(tab)).filter((entry) => entry.startsWith(NO_GUESS)).sort();
  await write([...old.save.moves, markAt(0)]);
  expect(await listed(page)).toEqual([`${NO_GUESS}: 6 moves`]);
  await resume(page, NO_GUESS);
  await mark(page, 0, 1);
  await write([...old.save.moves, markAt(0), markAt(1)]);
  expect(await listed(await openBeside(page))).toEqual([`${NO_GUESS}: 7 moves`, `${NO_GUESS}: 8 moves`]);
});

inBrowser("version 1 stays where it is, and can be resumed, while there is no room to move it", async () => {
  const full = 'Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); }';
  const page = await openWith(first.storage, { before: full });
  expect(await unfinished(page)).toHaveLength(2);
  await resume(page, "BoneDig");
  expect(await board(page)).toEqual(first.boards.BoneDig);
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual(first.storage);
});
