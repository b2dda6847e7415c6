import { expect } from "vitest";
import { inBrowser, inBrowserCases, SLOW, settled } from "../../elements/test/browser.ts";
import { choose, dealing, open, release, STALLING, stall, summary } from "./page.ts";

const GRADE = ["Difficulty", "Overlap grade"];
const GRADED = "no-guess start, overlap grade";

inBrowserCases([
  ["a size", [["Size", "8 × 8"]], `8 × 8, medium, ${GRADED}`],
  ["New game", [["Game", "New game"]], `10 × 10, medium, ${GRADED}`],
  ["another start", [["Difficulty", "Safe start"]], "10 × 10, medium, safe start"],
  ["the start that it replaced", [["Difficulty", "Random start"]], "10 × 10, medium"],
  [
    "a difficulty, and the first one again",
    [
      ["Difficulty", "Hard"],
      ["Difficulty", "Medium"],
    ],
    `10 × 10, medium, ${GRADED}`,
  ],
])(
  "a grade and then %s, chosen while it is dealing, give what they would in turn",
  async (_, choices, words) => {
    const page = await open("#seed=a&difficulty=medium&game=truefalse", { before: STALLING });
    await stall(page);
    await choose(page, ...GRADE);
    await dealing(page);
    for (const choice of choices) await choose(page, ...choice);
    await release(page);
    await settled(page);
    expect(await summary(page)).toBe(words);
  },
);

inBrowser(
  "the menus and the size dialog show what is being dealt, until another game comes first",
  SLOW,
  async () => {
    const page = await open("#seed=a&start=no-guess&game=truefalse", { before: STALLING });
    const titles = () => page.locator(".title b").allInnerTexts();
    await stall(page);
    await choose(page, "Size", "6 × 6");
    await choose(page, "Size", "Size…");
    expect([await titles(), await page.getByLabel("Rows").inputValue()]).toEqual([["6 × 6", "Easy"], "6"]);
    await page.getByRole("button", { name: "Cancel" }).click();
    for (const game of ["BoneDig", "True/False"]) await choose(page, "Game", game);
    expect(await titles()).toEqual(["10 × 10", "Easy"]);
  },
);
