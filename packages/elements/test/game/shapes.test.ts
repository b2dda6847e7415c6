import { Field } from "@digfield/truefalse";
import { expect } from "vitest";
import { cell, host, inBrowser, inBrowserCases, press, SLOW, settled } from "../browser.ts";
import { watchWorkers } from "../worker/watch.ts";

const statusOf = (page) => page.locator("digfield-game").evaluate((game) => game.match.status);

inBrowserCases([
  ['game="minesweeper" first-click="no-guess" rows="6" columns="6" mines="6" neighbours="hex"', "[data-hex]"],
  ['game="minesweeper" first-click="no-guess" wrap', "[data-wrap]"],
  ['start="no-guess" neighbours="hex" wrap', "[data-hex][data-wrap]"],
])("the worker deals %s, and its hints win", async (attributes, drawn) => {
  const page = await host(`<digfield-game seed="a" ${attributes}></digfield-game>`, { before: watchWorkers });
  await page.locator(drawn).waitFor();
  await page.locator("digfield-game").evaluate((game) => game.focus());
  for (let moves = 0; moves < 100 && (await statusOf(page)) === "playing"; moves++)
    await press(page, "h", "Enter");
  expect(await statusOf(page)).toBe("won");
  expect(await page.evaluate("answers")).toBeGreaterThan(1);
});

inBrowser("a wrapped hex board with an odd number of rows shows the cause", SLOW, async () => {
  const page = await host(
    '<digfield-game game="minesweeper" rows="9" neighbours="hex" wrap></digfield-game>',
  );
  expect(await page.getByRole("alert").innerText()).toMatch(/wrapped hex board.*even number/);
});

inBrowser("a loaded game keeps its holes, and no cell looks pressed once it is over", SLOW, async () => {
  const shape = { holes: [{ row: 0, column: 0 }] };
  const save = Field.fromLayout(["....", ".*..", "....", "...*"], { classic: true, shape }).save();
  const page = await host("<digfield-game></digfield-game>");
  await page.locator("digfield-game").evaluate((game, save) => game.load(save), save);
  expect(await page.locator('[data-look="hole"]').count()).toBe(1);
  const pressedBy = async (at) => {
    await cell(page, at).hover();
    await page.mouse.down();
    const count = await page.locator("[data-pressed]").count();
    await page.mouse.up();
    await settled(page);
    return count;
  };
  expect([await pressedBy({ row: 1, column: 1 }), await statusOf(page)]).toEqual([1, "lost"]);
  expect(await pressedBy({ row: 2, column: 0 })).toBe(0);
});
