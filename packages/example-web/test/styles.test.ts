import { expect } from "vitest";
import { inBrowser, press, SLOW } from "../../elements/test/browser.ts";
import { choose, open } from "./page.ts";
import { replay } from "./replay.ts";

const HARD = "#game=truefalse&difficulty=hard&seed=s83&start=no-guess";
const phone = (width) => ({ viewport: { width, height: width === 320 ? 568 : 664 } });

/** The words of each of these that is past a side of the window. */
const offScreen = (page, selector) =>
  page
    .locator(selector)
    .evaluateAll((all) =>
      all
        .filter(
          (one) => one.getBoundingClientRect().left < 0 || one.getBoundingClientRect().right > innerWidth,
        )
        .map(({ textContent }) => textContent),
    );

inBrowser.each([320, 390])("at %i pixels the odds can be read, and fit their cells", SLOW, async (width) => {
  const page = await open(HARD, phone(width));
  await page.getByRole("gridcell").first().focus();
  await press(page, "m", "o");
  const odds = await page.locator(".chance").evaluateAll((all) =>
    all.map((chance) => ({
      text: chance.textContent,
      marked: chance.closest("[data-mark]") !== null,
      size: Number.parseFloat(getComputedStyle(chance).fontSize),
      fits: chance.offsetWidth <= chance.parentElement.offsetWidth,
    })),
  );
  expect(odds.length).toBeGreaterThan(50);
  expect(odds.filter(({ fits }) => !fits)).toEqual([]);
  expect(odds.filter(({ text, marked, size }) => size < (marked || text === "100%" ? 10 : 13))).toEqual([]);
  const band = await page
    .locator("[data-mark] .face")
    .evaluate((face) => getComputedStyle(face).backgroundImage);
  expect(band).toContain("48%");
});

/** The least room between any two of these that share a line, in pixels. */
const leastGap = (page, selector) =>
  page.locator(selector).evaluateAll((all) => {
    const boxes = all.map((one) => {
      const words = document.createRange();
      words.selectNodeContents(one);
      return words.getBoundingClientRect();
    });
    const gaps = boxes.flatMap((box) =>
      boxes
        .filter(({ top, left }) => Math.abs(top - box.top) < 4 && left > box.left)
        .map(({ left }) => left - box.right),
    );
    return Math.min(...gaps);
  });

inBrowser.each([320, 375])("at %i pixels estimates stand apart", SLOW, async (width) => {
  const page = await open("#seed=a&fleet=russian&game=battleship", phone(width));
  await press(page, "o");
  expect(await page.locator(".chance").allTextContents()).toEqual(
    new Array(100).fill(expect.stringMatching(/^~/)),
  );
  expect(await leastGap(page, ".chance")).toBeGreaterThan(5);
});

inBrowser.each([320, 375])(
  "at %i pixels a replay's figures stand apart, and the way back is in view",
  SLOW,
  async (width) => {
    const page = await open(HARD, phone(width));
    const buffer = Buffer.from(replay().replaceAll("5.500", "125.500"));
    await page.locator("[type=file]").setInputFiles({ name: "a", mimeType: "text/plain", buffer });
    await page.getByRole("button", { name: "Back to your game" }).waitFor();
    await page.getByRole("slider", { name: "Move" }).fill("3");
    expect(await leastGap(page, "dt, dd")).toBeGreaterThan(12);
    const isWhole = await page
      .getByRole("button", { name: "Back to your game" })
      .evaluate(
        (back) =>
          new Promise((tell) =>
            new IntersectionObserver(([seen]) => tell(seen.intersectionRatio > 0.99)).observe(back),
          ),
      );
    expect(isWhole).toBe(true);
  },
);

inBrowser.each([320, 390])(
  "at %i pixels with text twice the size, the board is wide and nothing is cut",
  SLOW,
  async (width) => {
    const page = await open(HARD, phone(width));
    const session = await page.context().newCDPSession(page);
    await session.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
    await page.reload();
    expect(await page.evaluate("getComputedStyle(document.body).fontSize")).toBe("32px");
    expect((await page.getByRole("grid").boundingBox()).width).toBeGreaterThan(width * 0.9);
    expect(await offScreen(page, ".title, button, dd")).toEqual([]);
    for (const title of await page.locator(".title").all()) {
      await title.press("ArrowDown");
      expect(await offScreen(page, ".item")).toEqual([]);
    }
    await press(page, "Escape");
    await choose(page, "Help", "How to play");
    expect(
      await page.getByRole("dialog").evaluate((box) => [box.scrollTop, box.scrollWidth - box.clientWidth]),
    ).toEqual([0, 0]);
  },
);

inBrowser(
  "a hint on the darkest shade has a white line in its ring, and a cut message a shadow",
  SLOW,
  async () => {
    const page = await open("#game=bonedig&size=3&lines=3,3,3&seed=1", phone(320));
    await press(page, "o", "h");
    const styleOf = (selector, name) =>
      page.locator(selector).evaluate((part, property) => getComputedStyle(part)[property], name);
    expect(await styleOf('[data-proven="1"][data-light="target"] .face', "boxShadow")).toMatch(
      /^rgb\(255, 255, 255\) .* inset$/,
    );
    const { x, y, height } = await page.locator(".note").boundingBox();
    const foot = () => page.screenshot({ clip: { x: x + 290, y: y + height - 3, width: 4, height: 2 } });
    const say = (words) => page.locator("digfield-game").evaluate((game, text) => game.say(text), words);
    await say("Short.");
    const plain = await foot();
    await say("Unbreakable_and_long_words ".repeat(20));
    expect((await foot()).equals(plain)).toBe(false);
  },
);
