import { expect } from "vitest";
import {
  board,
  cell,
  expectAccessible,
  focused,
  inBrowser,
  press,
  SLOW,
} from "../../elements/test/browser.ts";
import {
  falseFlags,
  field,
  flagByOne,
  LINK,
  one,
  rowsOf,
  treasure,
  winning,
  zero,
} from "../../elements/test/sample.ts";
import { choose, dismiss, open } from "./page.ts";

const goTo = ({ row, column }) => [
  "Control+Home",
  ...new Array(row).fill("ArrowDown"),
  ...new Array(column).fill("ArrowRight"),
];

inBrowser("the board is one tab stop, and its keys move the focus", async () => {
  const page = await open(LINK);
  expect(await press(page, "ArrowUp", "ArrowLeft")).toBe("row 1, column 1: hidden");
  expect(await press(page, "ArrowDown", "End", "ArrowRight")).toBe("row 2, column 8: hidden");
  expect(await press(page, "Home")).toBe("row 2, column 1: hidden");
  expect(await press(page, "Control+End")).toBe("row 6, column 8: hidden");
  expect(await press(page, "ArrowLeft", "Tab")).toBe("New game");
  expect(await press(page, "Shift+Tab")).toBe("row 6, column 7: hidden");
});

inBrowser("a game is won by keyboard alone, and the focus comes back to the board", SLOW, async () => {
  const page = await open(LINK);
  await press(page, ...goTo(flagByOne), "m", ...goTo(one), "Enter", "c");
  expect(await board(page)).toEqual(rowsOf(field.mark(flagByOne).game.reveal(one).game.chord(one).game));
  await press(page, "u", "Control+z", "u", "y", "Control+Shift+z", "u", "u");
  expect(await board(page)).toEqual(rowsOf(field));
  for (const [index, at] of winning.entries()) await press(page, ...goTo(at), index % 2 ? "Enter" : "Space");
  await page.getByRole("dialog", { name: "You won" }).waitFor();
  await press(page, "Escape");
  await expect.poll(() => focused(page)).toMatch(/^row /);
});

inBrowser("the menus follow the ARIA menubar pattern", async () => {
  const page = await open(LINK);
  expect(await press(page, "Shift+Tab", "ArrowLeft")).toBe("Help");
  expect(await press(page, "Home", "ArrowRight", "ArrowRight")).toBe("Difficulty: Medium");
  expect(await press(page, "ArrowDown", "ArrowDown")).toBe("Medium");
  expect(await page.getByRole("menuitemradio", { name: "Medium" }).getAttribute("aria-checked")).toBe("true");
  expect(await press(page, "h")).toBe("Hard");
  expect(await press(page, "ArrowLeft")).toBe("Size…");
  expect(await press(page, "ArrowUp")).toBe("10 × 10");
  expect([await press(page, "Escape"), await page.getByRole("menu").count()]).toEqual(["Size: 6 × 8", 0]);
  expect([await press(page, "Space", "Tab"), await page.getByRole("menu").count()]).toEqual([
    "row 1, column 1: hidden",
    0,
  ]);
  await press(page, "Shift+Tab", "Enter", "Home", "Enter", "4", "Enter");
  await expect.poll(() => focused(page)).toMatch(/^row /);
  expect(await board(page)).toHaveLength(4);
});

inBrowser.each([
  ["light", 1000],
  ["dark", 360],
])("axe finds nothing in the %s theme, %i pixels wide", SLOW, async (colorScheme, width) => {
  const page = await open(LINK, { colorScheme, viewport: { width, height: 700 } });
  for (const at of [zero, treasure]) await cell(page, at).click();
  await cell(page, falseFlags[1]).click({ button: "right" });
  await page.getByRole("menuitem", { name: "Game" }).click();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  for (const [menu, item] of [
    ["Size", "Size…"],
    ["Game", "Link"],
    ["Help", "How to play"],
  ]) {
    await choose(page, menu, item);
    await page.getByRole("dialog").waitFor();
    await expectAccessible(page);
    await page.keyboard.press("Escape");
  }
  await cell(page, falseFlags[0]).click();
  await page.getByRole("dialog").waitFor();
  await expectAccessible(page);
  await dismiss(page, "You lost");
  await expectAccessible(page);
  await choose(page, "Game", "BoneDig");
  await cell(page, zero).click();
  await expectAccessible(page);
});
