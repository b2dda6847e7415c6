import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { chromium } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";

export const PAGE = new URL("../dist/index.html", import.meta.url).href;

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const executablePath =
  process.env.CHROMIUM_PATH ??
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)))
    .find(existsSync);

if (!executablePath) {
  const problem = "No Chromium is on PATH, and CHROMIUM_PATH is not set.";
  if (process.env.REQUIRE_BROWSER) throw new Error(problem);
  process.stderr.write(`SKIPPING the browser tests. ${problem}\n`);
}

/** A test that needs a browser. */
export const inBrowser = test.skipIf(!executablePath);

let browser = null;
const errors = [];

beforeAll(async () => {
  if (executablePath)
    browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
});
afterEach(async () => {
  for (const context of browser?.contexts() ?? []) await context.close();
  expect(errors.splice(0)).toEqual([]);
});
afterAll(() => browser?.close());

/** Opens the built page as a file, with no network. `before` runs in the page ahead of the app. */
export async function open(hash = "", { before, ...options } = {}) {
  const context = await browser.newContext({
    viewport: { width: 1000, height: 700 },
    reducedMotion: "reduce",
    offline: true,
    ...options,
  });
  if (before) await context.addInitScript(before);
  const page = await context.newPage();
  page.setDefaultTimeout(10_000);
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await page.goto(PAGE + hash);
  await page.getByRole("grid").waitFor();
  return page;
}

export const cell = (page, { row, column }) =>
  page.locator('[role="row"]').nth(row).locator('[role="gridcell"]').nth(column);

/** The board as rows of text, with "." for a blank cell and "!" for a marked one. */
export const board = (page) =>
  page
    .locator('[role="row"]')
    .evaluateAll((rows) =>
      rows.map((row) =>
        [...row.children]
          .map((tile) => tile.textContent || (/marked/.test(tile.ariaLabel) ? "!" : "."))
          .join(" "),
      ),
    );

export const status = (page) => page.getByRole("status").innerText();
export const focused = (page) =>
  page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
export const counters = (page) => page.locator(".counters dd").allInnerTexts();

/** Picks an item from a menu, with the mouse. */
export async function choose(page, menu, item) {
  await page.getByRole("menubar").getByRole("menuitem", { name: menu }).click();
  await page.getByRole("menu").getByText(item).click();
}

/** Waits for a native dialog with this name, and closes it with a button. */
export async function dismiss(page, name, button = "Close") {
  await page
    .locator("dialog[open]")
    .and(page.getByRole("dialog", { name }))
    .getByRole("button", { name: button })
    .click();
  await page.locator('[role="gridcell"]:focus').waitFor();
}

export async function expectAccessible(page) {
  const { violations, passes } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
  expect(passes.length).toBeGreaterThan(10);
}
