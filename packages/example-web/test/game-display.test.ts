import { expect } from "vitest";
import { board, cell, counters, inBrowser, open, status } from "./browser.ts";
import { field, flagByOne, LINK, one, rowsOf, treasure, zero } from "./sample.ts";

const marked = field.reveal(one).game.mark(flagByOne).game;
const chorded = marked.chord(one).game;

inBrowser("T9: a click on a revealed cell does nothing, and a chord takes a gesture of its own", async () => {
  const page = await open(LINK);
  await cell(page, flagByOne).click({ button: "right" });
  await cell(page, flagByOne).click();
  await cell(page, one).dblclick();
  await cell(page, one).click();
  expect([await board(page), (await counters(page))[0]]).toEqual([rowsOf(marked), "3"]);
  for (const gesture of [{ clickCount: 2 }, { button: "middle" }, { modifiers: ["Shift"] }]) {
    await cell(page, one).click(gesture);
    expect(await board(page)).toEqual(rowsOf(chorded));
    await page.getByRole("button", { name: "Undo" }).click();
    expect(await board(page)).toEqual(rowsOf(marked));
  }
});

inBrowser("by touch, a tap reveals, and a long press marks or chords", async () => {
  const page = await open(LINK, { hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });
  const touch = await page.context().newCDPSession(page);
  const hold = async (at, game) => {
    const { x, y } = await cell(page, at).boundingBox();
    await touch.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: [{ x: x + 15, y: y + 15 }],
    });
    await expect.poll(() => board(page), { timeout: 5000 }).toEqual(rowsOf(game));
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    expect(await board(page)).toEqual(rowsOf(game));
  };
  await cell(page, one).tap();
  await hold(flagByOne, marked);
  await hold(one, chorded);
  // Lifting the finger must not reveal the false-flag that has just lost its mark.
  await hold(flagByOne, chorded.mark(flagByOne).game);
});

inBrowser.each(["light", "dark"])("T13: cells keep their colours in the %s theme", async (colorScheme) => {
  const page = await open(LINK, { colorScheme });
  for (const at of [zero, one]) await cell(page, at).click();
  const colour = (at) => cell(page, at).evaluate((element) => getComputedStyle(element).backgroundColor);
  expect(await Promise.all([treasure, zero, one].map(colour))).toEqual([
    "rgb(211, 211, 211)",
    "rgb(76, 184, 114)",
    "rgb(68, 70, 74)",
  ]);
  const background = await page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
  expect(Number(background.match(/\d+/)[0]) < 128).toBe(colorScheme === "dark");
});

inBrowser("the board fills any window with square cells and readable clues", async () => {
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

inBrowser.each([
  ["no-preference", "reveal"],
  ["reduce", "none"],
])("with motion at %s, the animation is %s", async (reducedMotion, name) => {
  const page = await open(LINK, { reducedMotion });
  await cell(page, one).click();
  expect(
    await cell(page, one)
      .locator(".face")
      .evaluate((face) => getComputedStyle(face, "::after").animationName),
  ).toBe(name);
});

inBrowser("cells and moves are put into words, a spread as one sentence", async () => {
  const page = await open(LINK);
  const place = (at) => `ow ${at.row + 1}, column ${at.column + 1}`;
  await cell(page, one).click();
  const { trueNearby } = field.solution().get(one);
  expect(await cell(page, one).getAttribute("aria-label")).toBe(
    `r${place(one)}: 1 false, ${trueNearby} true`,
  );
  await cell(page, zero).click();
  expect(await status(page)).toBe(
    `R${place(zero)} opened ${field.reveal(one).game.reveal(zero).changed.length} cells.`,
  );
});

inBrowser("nothing hidden is in the DOM: two boards that look alike have the same markup", async () => {
  const markup = async (hash) => {
    const page = await open(hash);
    await cell(page, one).click({ button: "right" });
    return (await page.locator("body").innerHTML()).replace(/<!--.*?-->|0:0\d/g, "");
  };
  expect(await markup(LINK)).toBe(await markup(`${LINK}d`));
});
