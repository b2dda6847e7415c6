import { launch } from "puppeteer-core";
import { expect, onTestFinished, test } from "vitest";
import { answered, focused, press, SLOW } from "../../elements/test/browser.ts";
import { holdKey } from "../../elements/test/gestures.ts";
import { onPath } from "../../elements/test/on-path.ts";
import { falseFlags, field, flagByOne, LINK, one, winning } from "../../elements/test/sample.ts";
import { PAGE } from "./page.ts";
import { screenshot, send } from "./pictures.ts";

const executablePath = process.env.FIREFOX_PATH ?? onPath("firefox-esr", "firefox");

if (!executablePath) {
  const problem = "No Firefox is on PATH, and FIREFOX_PATH is not set.";
  if (process.env.REQUIRE_BROWSER) throw new Error(problem);
  process.stderr.write(`SKIPPING the Firefox test. ${problem}\n`);
}

const NO_NETWORK = {
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "dom.push.connection.enabled": false,
};

// Playwright needs a Firefox of its own making. Puppeteer drives the system's, by WebDriver BiDi.
test.skipIf(!executablePath)(
  "the page's main flows work in Firefox",
  { ...SLOW, timeout: 120_000 },
  async () => {
    const browser = await launch({
      browser: "firefox",
      executablePath,
      extraPrefsFirefox: NO_NETWORK,
      defaultViewport: { width: 390, height: 664 },
      timeout: 60_000,
    });
    onTestFinished(() => browser.close());
    const [page] = await browser.pages();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    const cell = ({ row, column }) =>
      page.$(`digfield-game >>> [aria-label^="row ${row + 1}, column ${column + 1}:"]`);
    const clickCell = async (at, options) => (await cell(at)).click(options);
    const click = async (selector, text, options) =>
      (await page.waitForSelector(`${selector}::-p-text(${text})`)).click(options);
    const moves = () => page.$eval("digfield-game", ({ match }) => match.played);
    const status = () => page.$eval('digfield-game >>> [role="status"]', ({ textContent }) => textContent);
    const popup = () => page.$eval("dialog[open] h2", ({ textContent }) => textContent);
    await page.goto(PAGE + LINK);

    await clickCell(one);
    await clickCell(flagByOne, { button: "right" });
    await clickCell(one, { count: 2 });
    expect(await page.$$("digfield-game >>> [data-open]")).toHaveLength(
      1 + field.reveal(one).game.mark(flagByOne).game.chord(one).changed.length,
    );
    expect(await press(page, "u", "h", "o")).toMatch(/chance \d+%, the cell to play$/);
    await click(".title ", "Medium");
    await click('[role="menu"] ', "Random start", { count: 2 });
    expect(await moves()).toBe(2);

    await (await cell(falseFlags.at(-1))).focus();
    await holdKey(page, " ");
    expect(await popup()).toBe("You lost");
    await click("dialog[open] ", "Review");
    await answered(page);
    expect([await status(), await focused(page)]).toEqual([
      expect.stringMatching(/^Move 3 of 3/),
      expect.stringMatching(/the move under review$/),
    ]);
    await press(page, "Escape", "u");

    await page.reload();
    await page.waitForSelector("digfield-game >>> [role=grid]");
    expect(await moves()).toBe(2);
    const shows = (name) =>
      page.waitForFunction(
        (name) => document.querySelector("digfield-game").match.game.name === name,
        {},
        name,
      );
    await page.evaluate('location.hash = "#seed=a&game=battleship"');
    await shows("battleship");
    await page.evaluate("history.back()");
    await shows("truefalse");
    expect(await moves()).toBe(2);
    for (const at of winning) await (await cell(at)).evaluate((tile) => tile.click());
    expect(await popup()).toBe("You won after undoing a loss");
    await click("dialog[open] ", "Close");

    await click("menu-bar ", "Game");
    await click('[role="menu"] ', "BoneDig");
    await click(".title ", "10 × 10");
    await click('[role="menu"] ', "Size…");
    await press(page, "6", "Enter");
    await clickCell({ row: 5, column: 5 });
    expect([(await page.$$("digfield-game >>> [role=row]")).length, await status(), errors]).toEqual([
      6,
      expect.stringMatching(/^Row 6, column 6/),
      [],
    ]);

    await send(page, await screenshot(page), { by: "drop" });
    await page.waitForSelector("picture-panel");
    expect([await status(), errors]).toEqual([expect.stringContaining("this size has 10"), []]);
  },
);
