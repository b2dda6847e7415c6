import { expect } from "vitest";
import { board, cell, counters, inBrowser, status } from "../../elements/test/browser.ts";
import { falseFlags, field, LINK, rowsOf, zero } from "../../elements/test/sample.ts";
import stored from "./fixtures/storage-v1.json";
import { choose, dismiss, open, PAGE } from "./page.ts";

const played = rowsOf(field.reveal(zero).game);
const resume = (page) => page.getByRole("button", { name: "Resume" });

inBrowser(
  "a fresh start is 10 by 10 and offers the unfinished game, which nothing but a move destroys",
  async () => {
    const page = await open(LINK);
    await cell(page, zero).click();
    await page.goto(PAGE);
    await choose(page, "Size", "Size…");
    await dismiss(page, "Board size", "Cancel");
    await choose(page, "Difficulty", "Safe start");
    await choose(page, "Game", "BoneDig");
    await cell(page, zero).click();
    await page.reload();
    expect([(await board(page)).length, await resume(page).count()]).toEqual([10, 2]);
    await page.getByRole("button", { name: "Resume True/False" }).click();
    expect(await board(page)).toEqual(played);
    await cell(page, falseFlags[0]).click();
    await page.reload();
    expect(await resume(page).allInnerTexts()).toEqual(["Resume BoneDig"]);
  },
);

inBrowser.each(Object.entries(stored.boards))(
  "storage of format version 1 gives back its %s game",
  async (game, rows) => {
    const page = await open("", { before: `Object.assign(localStorage, ${JSON.stringify(stored.storage)})` });
    await page.getByRole("button", { name: `Resume ${game}` }).click();
    expect([await board(page), await page.locator("html").getAttribute("data-theme")]).toEqual([
      rows,
      "dark",
    ]);
    expect((await counters(page))[2]).not.toBe("0:00");
    await page.getByRole("button", { name: "Undo" }).click();
    expect(await board(page)).not.toEqual(rows);
  },
);

inBrowser("the chosen theme survives a reload", async () => {
  const page = await open("", { colorScheme: "light" });
  await choose(page, "View", "Dark theme");
  await page.reload();
  expect(await page.evaluate(() => getComputedStyle(document.documentElement).colorScheme)).toBe("dark");
});

const record = (change) =>
  `localStorage.setItem("digfield.truefalse", ${JSON.stringify(JSON.stringify({ version: 1, address: LINK, seconds: 1, save: field.save(), ...change }))})`;

inBrowser.each([
  [
    "blocked",
    'Object.defineProperty(window, "localStorage", { get() { throw new DOMException("no", "SecurityError"); } })',
    true,
  ],
  [
    "full",
    'Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); }',
    true,
  ],
  [
    "not JSON",
    'localStorage.setItem("digfield.truefalse", "{oops"); localStorage.setItem("digfield.bonedig", "null")',
    false,
  ],
  ["a damaged save", record({ save: { ...field.save(), moves: [7] } }), false],
  ["a save of another board", record({ address: "#game=truefalse&seed=1" }), false],
])("storage that is %s does not stop play", async (_, before, warned) => {
  const page = await open(LINK, { before });
  expect(await resume(page).count()).toBe(0);
  await cell(page, zero).click();
  expect([await board(page), /will not keep/.test(await status(page))]).toEqual([played, warned]);
});
