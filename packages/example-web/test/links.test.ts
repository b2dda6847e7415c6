import { expect } from "vitest";
import { board, cell, inBrowser, inBrowserCases, press, SLOW, status } from "../../elements/test/browser.ts";
import { LINK } from "../../elements/test/sample.ts";
import { choose, dismiss, open, openBeside, PAGE } from "./page.ts";

const layout = async (page) => {
  await page.locator('[role="gridcell"]:not([data-open])').first().click({ button: "right" });
  return page.evaluate(() => JSON.parse(Object.values(localStorage)[0]).save);
};

inBrowserCases(["random", "safe", "no-guess"])("a link reproduces a board with a %s start", async (start) => {
  const page = await open(`#game=truefalse&rows=7&difficulty=hard&start=${start}`);
  expect(await status(page)).toContain("no seed");
  expect((await board(page))[3].includes("0/0")).toBe(start !== "random");
  await choose(page, "Game", "Link to this board");
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await dismiss(page, "Link to this board");
  expect(link).toMatch(/#seed=\w+&rows=7&difficulty=hard(&start=[\w-]+)?&game=truefalse$/);
  expect(await layout(await open(`${link.slice(PAGE.length)}).`))).toEqual(await layout(page));
});

inBrowser.each(["safe", "no-guess"])(
  "after a first click that is %s, a link has its cell, and finds the game with or without it",
  SLOW,
  async (firstClick) => {
    const plain = `#seed=a&level=intermediate&first-click=${firstClick}&game=minesweeper`;
    const page = await open(plain);
    await cell(page, { row: 7, column: 14 }).click();
    const opened = await board(page);
    await choose(page, "Game", "Link to this board");
    const link = (await page.getByRole("textbox", { name: "Link" }).inputValue()).slice(PAGE.length);
    await dismiss(page, "Link to this board");
    expect(link).toContain("&first-cell=8%2C15&");
    const stranger = await open(link);
    expect([await board(stranger), (await layout(stranger)).layout]).toEqual([
      opened,
      (await layout(page)).layout,
    ]);
    await stranger.getByRole("menuitem", { name: "First click" }).click();
    expect(await stranger.getByRole("menu").getByRole("menuitem").count()).toBe(0);

    const flags = async (hash) => {
      const tab = await openBeside(page, hash);
      return tab.locator("[data-mark]").count();
    };
    expect([await flags(link), await flags(plain), await flags(link.replace("8%2C15", "1%2C1"))]).toEqual([
      1, 1, 0,
    ]);
    expect(await (await openBeside(stranger, plain)).locator("[data-mark]").count()).toBe(1);
  },
);

inBrowser(
  "an opened .mbf has an unprotected first click in its menu, and the next board a safe one",
  SLOW,
  async () => {
    const page = await open();
    const mbf = Buffer.from([4, 3, 0, 2, 0, 0, 3, 2]);
    const firstClick = () => page.locator(".title b").last().innerText();
    await page
      .locator("[type=file]")
      .setInputFiles({ name: "a.mbf", mimeType: "application/octet-stream", buffer: mbf });
    await expect.poll(firstClick).toBe("Unprotected first click");
    await page.reload();
    expect(await firstClick()).toBe("Unprotected first click");
    await cell(page, { row: 0, column: 0 }).click();
    await press(page, "n");
    expect(await firstClick()).toBe("Safe first click");
  },
);

inBrowser("a link pasted over an open page is followed", async () => {
  const page = await open();
  await page.goto(PAGE + LINK);
  await expect.poll(async () => (await board(page)).length).toBe(6);
});

inBrowserCases([
  ["#game=chess&seed=1", /^This link is broken. It names none of the games here/],
  ["#game=truefalse&rows=99&seed=1", /Rows must be .* 4 to 10/],
  ["#game=truefalse&rows=6&colu", /Part of it is cut off or mistyped/],
  ["#game=truefalse&difficulty=<img src=x>&seed=1", /<img src=x/],
  ["#game=bonedig&seed=1&seed=2", /"seed" twice/],
  ["#%E0%A4%A", /its end may be missing/],
])("the broken link %s gets a message and an ordinary game", async (hash, message) => {
  const page = await open(hash);
  expect(await status(page)).toMatch(message);
  await cell(page, { row: 9, column: 9 }).click({ button: "right" });
  expect((await board(page))[9]).toBe(". . . . . . . . . !");
});
