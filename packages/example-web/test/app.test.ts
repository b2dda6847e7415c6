import { Yard } from "@digfield/bonedig";
import { expect } from "vitest";
import {
  board,
  button,
  cell,
  counters,
  focused,
  inBrowser,
  press,
  SLOW,
  status,
} from "../../elements/test/browser.ts";
import { falseFlags, field, LINK, one, rowsOf, treasure, winning, zero } from "../../elements/test/sample.ts";
import { choose, dismiss, open } from "./page.ts";

const menuText = async (page) => (await page.getByRole("menubar").textContent()).replace(/\s+/g, " ");
const sizeOf = async (page) => {
  const rows = await board(page);
  return [rows.length, rows[0].split(" ").length];
};

inBrowser("T12: it starts on 10 by 10 at easy, all hidden", async () => {
  const page = await open();
  expect(await board(page)).toEqual(new Array(10).fill(". . . . . . . . . ."));
  expect(await menuText(page)).toMatch(/10 × 10.*Easy/);
  expect(await counters(page)).toEqual(["5", "0 of 1", "0:00"]);
});

inBrowser("the game's keys work as soon as the page has loaded", SLOW, async () => {
  const page = await open(LINK);
  await press(page, "m");
  expect((await board(page))[0][0]).toBe("!");
});

inBrowser("T10: a win is shown in a popup, and so is a click after it", async () => {
  const page = await open(LINK);
  for (const at of winning) await cell(page, at).click();
  await dismiss(page, "You won");
  expect((await counters(page)).slice(0, 2)).toEqual(["0", "2 of 2"]);
  await cell(page, zero).click();
  await dismiss(page, "The game is over", "New game");
  expect((await board(page)).join("")).toMatch(/^[. ]+$/);
  expect([await sizeOf(page), page.url().includes("#")]).toEqual([[6, 8], false]);
});

inBrowser(
  "T10: a loss shows where everything was and which marks were wrong, and can be undone",
  async () => {
    const page = await open(LINK);
    for (const at of [one, falseFlags[1]]) await cell(page, at).click({ button: "right" });
    const before = await board(page);
    await cell(page, falseFlags[0]).click();
    await dismiss(page, "You lost");
    expect((await board(page)).map((row) => row.replaceAll(" ", ""))).toEqual(field.save().layout);
    expect(await cell(page, one).getAttribute("aria-label")).toMatch(/wrong mark/);
    expect(await cell(page, falseFlags[1]).getAttribute("aria-label")).toMatch(/right mark/);
    await cell(page, treasure).click();
    await dismiss(page, "The game is over", "Undo");
    expect(await board(page)).toEqual(before);
  },
);

inBrowser("T11, T14: the menu bar changes the size or the difficulty, and keeps the other", async () => {
  const page = await open(LINK);
  await cell(page, zero).click();
  await choose(page, "Difficulty", "Hard");
  expect([await sizeOf(page), (await counters(page))[0], (await board(page)).join("").includes("/")]).toEqual(
    [[6, 8], "9", false],
  );
  await choose(page, "Size", "Size…");
  await page.getByLabel("Rows").fill("9");
  await page.getByLabel("Columns").fill("4");
  await page.keyboard.press("Enter");
  expect(await sizeOf(page)).toEqual([9, 4]);
  expect(await menuText(page)).toMatch(/9 × 4.*Hard/);
});

inBrowser("T14: the size dialog explains a wrong entry, and changes nothing when cancelled", async () => {
  const page = await open(LINK);
  await cell(page, zero).click();
  await choose(page, "Size", "Size…");
  for (const entry of ["3", "11", "4.5", "", "<b>x</b>"]) {
    await page.getByLabel("Columns").fill(entry);
    await page.keyboard.press("Enter");
    expect(await page.getByRole("alert").innerText()).toMatch(/^Columns must be a whole number from 4 to 10/);
  }
  expect(await page.getByRole("alert").innerText()).toContain("<b>x</b>");
  await page.getByLabel("Columns").fill("5");
  await dismiss(page, "Board size", "Cancel");
  expect(await board(page)).toEqual(rowsOf(field.reveal(zero).game));
});

inBrowser("T15: the page is made of the specified classes", async () => {
  const page = await open();
  const within = (parts) => page.locator(`digfield-app > main-frame ${parts}`).count();
  expect([await within("digfield-game digfield-board"), await within("size-dialog > dialog")]).toEqual([
    1, 1,
  ]);
});

inBrowser("the clock runs from the first move to the last", async () => {
  const page = await open(LINK);
  await page.clock.install();
  await page.clock.fastForward(5000);
  expect((await counters(page))[2]).toBe("0:00");
  await cell(page, one).click();
  await page.clock.fastForward(600_000);
  await cell(page, falseFlags[0]).click();
  await page.clock.fastForward(600_000);
  expect((await counters(page))[2]).toMatch(/^6[0-5]\d\.\d{3} s$/);
});

inBrowser(
  "BoneDig plays on the same display, and each game waits while the other is played",
  SLOW,
  async () => {
    const page = await open("#game=bonedig&seed=abc");
    const map = Yard.create({ seed: "abc" }).solution();
    const [first, ...rest] = map.positions().filter((at) => map.get(at));
    await cell(page, first).click();
    expect(await status(page)).toBe(`Row ${first.row + 1}, column ${first.column + 1}: a bone!`);
    await choose(page, "Game", "True/False");
    expect(await menuText(page)).toContain("Easy");
    await choose(page, "Game", "BoneDig");
    for (const at of [first, ...rest]) await cell(page, at).click();
    await dismiss(page, "You won");
    expect((await counters(page)).slice(0, 2)).toEqual(["0", "12"]);
  },
);

inBrowser.each(["", "#game=bonedig&seed=1", "#game=minesweeper", "#game=battleship"])(
  "How to play fits on one screen of a small phone (%s)",
  SLOW,
  async (hash) => {
    const page = await open(hash, { viewport: { width: 320, height: 568 } });
    await choose(page, "Help", "How to play");
    const dialog = page.getByRole("dialog", { name: "How to play" });
    expect(await dialog.evaluate((element) => element.scrollHeight - element.clientHeight)).toBe(0);
  },
);

inBrowser("the board fills any window with square cells and readable clues", SLOW, async () => {
  const page = await open("#game=truefalse&seed=1&start=safe");
  for (const [width, height] of [
    [320, 568],
    [568, 320],
    [768, 1024],
    [1280, 720],
    [2560, 1080],
  ]) {
    await page.setViewportSize({ width, height });
    const [grid, tile] = [await page.getByRole("grid").boundingBox(), await cell(page, zero).boundingBox()];
    expect(tile.width).toBeCloseTo(tile.height, 1);
    expect(Math.max(grid.width / width, grid.height / height)).toBeGreaterThan(0.75);
    expect(
      await page.evaluate(() => [
        document.documentElement.scrollWidth,
        document.documentElement.scrollHeight,
      ]),
    ).toEqual([width, height]);
    expect(
      await page
        .locator(".face b")
        .first()
        .evaluate((element) => Number.parseFloat(getComputedStyle(element).fontSize)),
    ).toBeGreaterThan(11);
  }
});

inBrowser("BoneDig's size menu and dialog are made from its settings", SLOW, async () => {
  const page = await open("#game=bonedig&seed=1");
  await choose(page, "Size", "6 × 6");
  await choose(page, "Size", "Size…");
  await page.getByLabel("Lines").fill("9");
  await page.keyboard.press("Enter");
  expect([await page.getByRole("alert").innerText(), await sizeOf(page)]).toEqual([
    expect.stringContaining("9"),
    [6, 6],
  ]);
  await page.getByLabel("Lines").fill("5, 2");
  await dismiss(page, "Board size", "OK");
  expect((await counters(page))[0]).toBe("7");
});

inBrowser(
  "a click that closes a menu, a double click on an item, and a ticked item play nothing",
  SLOW,
  async () => {
    const page = await open(LINK, { viewport: { width: 360, height: 640 } });
    await cell(page, one).click();
    await page.getByRole("menuitem", { name: "Help" }).click();
    const { x, y } = await cell(page, { row: 5, column: 7 }).boundingBox();
    await page.mouse.click(x + 5, y + 5);
    expect(await page.getByRole("menu").count()).toBe(0);
    await page.waitForTimeout(1000);
    await page.getByRole("menuitem", { name: "Difficulty" }).click();
    await page.getByRole("menuitemradio", { name: "Random start" }).dblclick();
    expect(await board(page)).toEqual(rowsOf(field.reveal(one).game));
  },
);

inBrowser("a hint from the menu puts the focus on its cell", SLOW, async () => {
  const page = await open("#game=truefalse&seed=1&start=safe");
  await page.getByRole("menuitem", { name: "Game" }).focus();
  await press(page, "ArrowDown", "h", "Enter");
  await expect.poll(() => focused(page)).toMatch(/the cell to play$/);
});

inBrowser("a popup survives a held key, and goes when a link is followed", SLOW, async () => {
  const page = await open(LINK);
  await cell(page, falseFlags[0]).focus();
  for (let repeats = 0; repeats < 4; repeats++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  expect(await page.getByRole("dialog", { name: "You lost" }).count()).toBe(1);
  await page.evaluate('location.hash = "#game=bonedig"');
  await button(page, "Bone odds").waitFor();
  expect(await page.getByRole("dialog").count()).toBe(0);
});

inBrowser.each(["light", "dark"])(
  "the page and its game follow the %s theme together",
  SLOW,
  async (theme) => {
    const page = await open(LINK, { colorScheme: theme === "dark" ? "light" : "dark" });
    await choose(page, "View", `${theme} theme`);
    for (const part of [page.locator("html"), page.locator(".frame")]) {
      const background = await part.evaluate((element) => getComputedStyle(element).backgroundColor);
      expect(Number(background.match(/\d+/)[0]) < 128).toBe(theme === "dark");
    }
  },
);

inBrowser("a game that a link replaced can be resumed where it was left", SLOW, async () => {
  const page = await open(LINK);
  await cell(page, one).click();
  for (const game of ["BoneDig", "True/False"]) await choose(page, "Game", game);
  await cell(page, zero).click();
  await page.evaluate('location.hash = "#game=bonedig"');
  await button(page, "Bone odds").waitFor();
  await choose(page, "Game", "True/False");
  expect(await board(page)).toEqual(rowsOf(field.reveal(one).game.reveal(zero).game));
});
