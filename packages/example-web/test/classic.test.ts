import { expect } from "vitest";
import {
  board,
  button,
  cell,
  counters,
  inBrowser,
  inBrowserWithAudit,
  press,
  SLOW,
} from "../../elements/test/browser.ts";
import { choose, dismiss, marks, open } from "./page.ts";

const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 320, height: 568 } };
const titles = (page) => page.locator(".title b").allInnerTexts();

inBrowserWithAudit("the switch makes a tap flag, and a new board turns it off", async (audit) => {
  const page = await open("#seed=a&game=minesweeper", PHONE);
  const flag = page.getByRole("switch", { name: "Flag" });
  await flag.tap();
  await cell(page, { row: 1, column: 1 }).tap();
  expect([await page.locator("[data-mark]").count(), (await counters(page))[0]]).toEqual([1, "9"]);
  await button(page, "New game").tap();
  expect([await flag.isChecked(), await marks(page)]).toEqual([false, 0]);
  await cell(page, { row: 1, column: 1 }).tap();
  expect((await board(page))[1].split(" ")[1]).toMatch(/\d/);
  await audit(page);
});

inBrowser("at 320 pixels the menus set a level or a custom board, from one row of titles", SLOW, async () => {
  const page = await open("#seed=a&game=minesweeper", PHONE);
  await choose(page, "Level", "Intermediate");
  expect([(await titles(page))[0], (await counters(page))[0]]).toEqual(["Intermediate", "40"]);
  expect((await page.getByRole("menubar").boundingBox()).height).toBeLessThan(50);
  for (const title of await page.locator(".title").all()) {
    await title.press("ArrowDown");
    const { x, width } = await page.getByRole("menu").boundingBox();
    expect([x >= 0, x + width <= 320]).toEqual([true, true]);
  }
  await press(page, "Escape");
  await choose(page, "Level", "Custom…");
  await page.getByLabel("Mines", { exact: true }).fill("300");
  await press(page, "Enter");
  expect(await page.locator("#size-problem").innerText()).toMatch(/mines/i);
  await page.getByLabel("Mines", { exact: true }).fill("50");
  await dismiss(page, "Custom level", "OK");
  expect([(await titles(page))[0], (await counters(page))[0]]).toEqual(["Custom", "50"]);
});

inBrowser("Battleship has lettered cells and no switch, and joins the pieces of a sunk ship", async () => {
  const page = await open("#seed=a&size=2&lines=2,2&game=battleship");
  expect([await titles(page), await page.getByRole("switch").count()]).toEqual([["Custom"], 0]);
  expect(await press(page, "Enter", "ArrowRight", "Enter", "ArrowDown")).toMatch(/^B2: /);
  await press(page, "Enter");
  expect([await page.locator("[data-piece]").count(), (await counters(page))[0]]).toEqual([2, "2"]);
});
