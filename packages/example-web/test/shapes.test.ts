import { Field } from "@digfield/truefalse";
import { expect } from "vitest";
import { inBrowser, SLOW } from "../../elements/test/browser.ts";
import { choose, dismiss, open, summary } from "./page.ts";

const isDisabled = async (page, menu, name) => {
  await page.getByRole("menubar").getByRole("menuitem", { name: menu }).click();
  const disabled = await page.getByRole("menuitemradio", { name }).getAttribute("aria-disabled");
  await page.keyboard.press("Escape");
  return disabled === "true";
};

inBrowser(
  "the Shape menu sets the link, and never offers wrapped hexagons on an odd number of rows",
  SLOW,
  async () => {
    const page = await open("#seed=a&game=minesweeper");
    await choose(page, "Shape", "Hexagons");
    expect(
      await isDisabled(page, "Shape", "Edges wrap around (wrapped hexagons need an even number of rows)"),
    ).toBe(true);
    await choose(page, "Level", "Intermediate");
    await choose(page, "Shape", "Edges wrap around");
    await choose(page, "Game", "Link to this board");
    expect(await page.getByRole("textbox", { name: "Link" }).inputValue()).toMatch(
      /level=intermediate&neighbours=hex&wrap=true&game=minesweeper$/,
    );
    await dismiss(page, "Link to this board");
    expect([await isDisabled(page, "Level", "Beginner"), await isDisabled(page, "Level", "Expert")]).toEqual([
      true,
      false,
    ]);
    await choose(page, "Level", "Custom…");
    await page.getByLabel("Rows").fill("7");
    await page.keyboard.press("Enter");
    expect(await page.locator("#size-problem").innerText()).toMatch(/even number of rows/);
    await page.reload();
    expect(await summary(page)).toContain("intermediate, hex, wrapped");
  },
);

inBrowser("a board with holes has no link, and survives a reload", SLOW, async () => {
  const page = await open("#seed=a&game=minesweeper");
  const saved = Field.create({
    level: "beginner",
    seed: "a",
    shape: { holes: [{ row: 0, column: 0 }] },
  }).save();
  await choose(page, "Game", "Open or paste…");
  await page.locator("dialog[open] textarea").fill(JSON.stringify(saved));
  await page.locator("dialog[open]").getByRole("button", { name: "Open", exact: true }).click();
  await page.locator('[data-look="hole"]').waitFor({ state: "attached" });
  await page.reload();
  await page.locator('[data-look="hole"]').waitFor({ state: "attached" });
  await choose(page, "Game", "Link to this board…");
  expect(await page.locator("dialog[open]").innerText()).toMatch(/no link/i);
});
