import { Match } from "@digfield/play";
import { expect } from "vitest";
import {
  board,
  button,
  cell,
  focused,
  host,
  inBrowser,
  inBrowserWithAudit,
  SLOW,
  status,
} from "../browser.ts";

const at = (row, column) => ({ row, column });
const ROW = { game: "minesweeper", rows: 1, columns: 4, mines: 1 };
const READING = {
  cells: [[7, "hidden", 7, "hidden", 0, "hidden"]],
  groups: [[0, 1, 0, 1, 2, 1]],
  unsure: [at(0, 0), at(0, 2), at(0, 4)],
};

async function open(start, { attributes = "", ...options } = {}) {
  const page = await host(
    `<main><h1>Editor</h1><digfield-game ${attributes}><img slot="picture" alt="Picture"></digfield-game></main>`,
    options,
  );
  const game = page.locator("digfield-game");
  await game.evaluate((element, start) => {
    window.causes = [];
    document.addEventListener("digfield-edit", ({ detail }) => causes.push(detail.cause));
    if (start) element.edit(start);
  }, start);
  const cells = () => game.evaluate(({ editor }) => editor?.cells.map((row) => row.join(" ")));
  return { page, game, cells };
}

inBrowserWithAudit(
  "the odds and the hint follow edits by brush and by key, and a clash is ringed",
  async (audit) => {
    const { page, cells } = await open(ROW);
    await button(page, "1").click();
    await cell(page, at(0, 1)).click();
    expect(await board(page)).toEqual(["50% 1 50% 0%"]);
    expect(await status(page)).toMatch(/Row 1, column 4 is safe/);
    await button(page, "Why?").click();
    expect(await status(page)).toMatch(/^Step 1 of/);
    await audit(page);
    await cell(page, at(0, 0)).focus();
    await page.keyboard.type(".3");
    expect(await status(page)).toMatch(/the ringed clue cannot be right \(row 1, column 2\)/);
    expect(await cell(page, at(0, 1)).getAttribute("aria-label")).toMatch(/part of a clash$/);
    expect(await board(page)).toEqual([". 3 . ."]);
    await audit(page);
    await page.keyboard.press("j");
    expect(await focused(page)).toMatch(/^row 1, column 2/);
    await page.keyboard.press("Control+z");
    await cell(page, at(0, 0)).click({ button: "right" });
    expect(await cells()).toEqual(["flag 1 hidden hidden"]);
    expect(await page.evaluate(() => causes)).toEqual(["edit", "edit", "undo", "edit"]);
  },
);

inBrowserWithAudit("on a phone, unsure cells and the total are asked for before any odds", async (audit) => {
  const phone = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };
  const { page, cells } = await open(READING, phone);
  expect(await status(page)).toMatch(/^Row 1, column 1: 7, unsure\..* 3 cells marked \?/);
  expect(await page.getByAltText("Picture").isVisible()).toBe(true);
  await audit(page);
  await button(page, "1").tap();
  expect(await status(page)).toMatch(/^Set 2 cells that look the same: 1\. Row 1, column 5/);
  await button(page, "It is right").tap();
  expect(await status(page)).toMatch(/How many mines/);
  expect(await board(page)).toEqual(["1 . 1 . 0 ."]);
  await page.getByLabel("Mines", { exact: true }).fill("2");
  expect(await status(page)).toMatch(/^The total is the cause/);
  await page.getByLabel("Mines", { exact: true }).fill("1");
  expect(await board(page)).toEqual(["1 100% 1 0% 0 0%"]);
  for (let undos = 0; undos < 3; undos++) await button(page, "Undo").tap();
  expect(await cells()).toEqual(["7 hidden 7 hidden 0 hidden"]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

inBrowser("a quick drag is one undo, and fast typing ends with the last position's odds", SLOW, async () => {
  const { page, cells } = await open({ ...ROW, rows: 2 });
  await button(page, "Flag").click();
  await cell(page, at(0, 0)).dragTo(cell(page, at(0, 3)));
  expect((await cells())[0]).toBe("flag flag flag flag");
  await page.keyboard.press("u");
  expect((await cells())[0]).toBe("hidden hidden hidden hidden");
  await cell(page, at(0, 0)).focus();
  await page.keyboard.type("0019.001.");
  expect(await board(page)).toEqual(["0 0 1 50%", "0 0 1 50%"]);
});

inBrowser("typing a size cuts nothing off on the way, and a bad one is told", SLOW, async () => {
  const { page, game, cells } = await open({ cells: [[0, 0, 1, "hidden", "hidden"]], mines: 1 });
  const columns = page.getByLabel("Columns");
  await columns.click();
  await page.keyboard.type("12");
  expect(await cells()).toEqual([`0 0 1${" hidden".repeat(9)}`]);
  await page.keyboard.type("3u");
  expect(await status(page)).toMatch(/^Columns must be a whole number from 1 to 100/);
  await page.keyboard.press("Tab");
  expect(await columns.inputValue()).toBe("5");
  expect(await game.evaluate(({ editor }) => editor.canUndo)).toBe(false);
});

inBrowser("a game in progress stays underneath, and records the help that it got there", SLOW, async () => {
  const { page, game, cells } = await open();
  const played = Match.create({ game: "minesweeper", seed: "a" }).play("reveal", at(4, 4)).game;
  await game.evaluate((element, save) => element.load(save), played.save());
  const before = await board(page);
  expect(await button(page, "Edit").count()).toBe(0);
  await game.evaluate((element) => element.edit(element.match));
  await status(page);
  expect(await game.evaluate(({ match }) => match.help.toSorted())).toEqual(["hint", "odds"]);
  await cell(page, at(4, 4)).press("8");
  await button(page, "Back to game").click();
  expect([await board(page), await cells()]).toEqual([before, undefined]);
  await game.evaluate((element) => element.edit());
  expect((await cells())[4].split(" ")[4]).toBe("8");
  await game.evaluate((element) => element.setAttribute("game", "bonedig"));
  expect(await cells()).toBeUndefined();
});

inBrowser("a position has an Edit button, and Done shows the result once it is legal", SLOW, async () => {
  const { page, game } = await open({ game: "battleship", size: 4, lines: [2, 2] });
  await cell(page, at(0, 0)).press("s");
  await button(page, "Done").click();
  expect(await status(page)).toMatch(/cannot be shown yet\. The fleet has no ship of 1 left/);
  await cell(page, at(0, 1)).press("s");
  await status(page);
  await button(page, "Done").press("Enter");
  expect(await game.evaluate(({ match }) => match.view().sunk)).toEqual([
    { ...at(0, 0), length: 2, down: false },
  ]);
  await button(page, "Edit").press("Enter");
  expect(await focused(page)).toMatch(/^[A-D]\d: /);
  expect(await page.evaluate(() => causes)).toEqual(["edit", "edit", "close", "open"]);
});

inBrowser("editing gives nothing that tools or a referee withholds", SLOW, async () => {
  const { page, game } = await open(ROW, { attributes: 'tools="undo new"' });
  await cell(page, at(0, 1)).focus();
  await page.keyboard.type("3ohw");
  expect([await board(page), await status(page)]).toEqual([[". 3 . ."], expect.not.stringMatching(/layout/)]);
  await button(page, "Done").click();
  await cell(page, at(0, 1)).press("e");
  expect([await button(page, "Edit").count(), await game.evaluate(({ editor }) => editor)]).toEqual([
    0,
    undefined,
  ]);
  await game.evaluate((element) => {
    element.edit();
    element.remote = "";
  });
  expect(await page.locator("digfield-board").count()).toBe(0);
  await expect(game.evaluate((element) => element.edit({}))).rejects.toThrow("a referee holds the game");
});

inBrowser("a change of language keeps the edits, and True/False's clues are two digits", SLOW, async () => {
  const { page, game, cells } = await open({ game: "truefalse", rows: 4, columns: 4 });
  await cell(page, at(0, 0)).focus();
  await page.keyboard.type("1/111u");
  await game.evaluate((element) => element.setAttribute("lang", "de"));
  await button(page, "Vor").click();
  expect((await cells())[0]).toBe("1/1 1/1 hidden hidden");
  expect(await status(page)).toMatch(/^Die Änderung ist wiederhergestellt/);
});
