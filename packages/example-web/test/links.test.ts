import { expect } from "vitest";
import { board, cell, inBrowser, status } from "../../elements/test/browser.ts";
import { LINK } from "../../elements/test/sample.ts";
import { choose, dismiss, open, PAGE } from "./page.ts";

const layout = async (page) => {
  await page.locator('[data-look="hidden"]').first().click({ button: "right" });
  return page.evaluate(() => JSON.parse(Object.values(localStorage)[0]).save);
};

inBrowser.each(["random", "safe", "no-guess"])("a link reproduces a board with a %s start", async (start) => {
  const page = await open(`#game=truefalse&rows=7&difficulty=hard&start=${start}`);
  expect(await status(page)).toContain("no seed");
  expect((await board(page))[3].includes("0/0")).toBe(start !== "random");
  await choose(page, "Game", "Link to this board");
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await dismiss(page, "Link to this board");
  expect(link).toMatch(/#seed=\w+&rows=7&difficulty=hard(&start=[\w-]+)?&game=truefalse$/);
  expect(await layout(await open(`${link.slice(PAGE.length)}).`))).toEqual(await layout(page));
});

inBrowser("a link pasted over an open page is followed", async () => {
  const page = await open();
  await page.goto(PAGE + LINK);
  await expect.poll(async () => (await board(page)).length).toBe(6);
});

inBrowser.each([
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
