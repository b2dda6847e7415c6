import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { expect, test } from "vitest";
import { onPath } from "./on-path.ts";

export const SCRIPT = new URL("../dist/digfield.js", import.meta.url).href;

// The headless shell comes first, as it opens a page in a fraction of the time.
const executablePath =
  process.env.CHROMIUM_PATH ??
  onPath("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable");

if (!executablePath) {
  const problem = "No Chromium is on PATH, and CHROMIUM_PATH is not set.";
  if (process.env.REQUIRE_BROWSER) throw new Error(problem);
  process.stderr.write(`SKIPPING the browser tests. ${problem}\n`);
}

let browser = null;
let folder = null;
const errors = [];

/** Closes the browser when the worker ends, so that all the test files in a worker share one. */
// biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's dependencies from this pattern.
async function closeBrowser({}, use) {
  await use();
  await browser?.close();
  if (folder) rmSync(folder, { recursive: true });
  [browser, folder] = [null, null];
}

/** Closes a test's pages, and fails the test if any of them logged an error. */
// biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's dependencies from this pattern.
async function closePages({}, use) {
  await use();
  for (const context of browser?.contexts() ?? []) await context.close();
  expect(errors.splice(0)).toEqual([]);
}

/** A test that needs a browser. */
export const inBrowser = test
  .extend({
    closeBrowser: [closeBrowser, { auto: true, scope: "worker" }],
    closePages: [closePages, { auto: true }],
  })
  .skipIf(!executablePath);

/** A browser test takes about a second of CPU, so `npm test` runs only the rules and the main paths. */
export const SLOW = { tags: ["slow"] };

/** Like `inBrowser.each`, but every case after the first is tagged slow. */
export function inBrowserCases([first, ...rest]) {
  return (title, body) => {
    inBrowser.each([first])(title, body);
    inBrowser.each(rest)(title, SLOW, body);
  };
}

/** Adds a test twice. `audit` does nothing in the quick one, and runs axe, which is costly, in the slow one. */
export function inBrowserWithAudit(title, body) {
  inBrowser(title, () => body(async () => {}));
  inBrowser(`${title} (with axe)`, SLOW, () => body(expectAccessible));
}

/** Opens a file, with no network. `before` runs in the page ahead of its scripts. The `expected` errors may be logged. */
export async function visit(url, { before, expected, ...options } = {}) {
  browser ??= await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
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
  page.on(
    "console",
    (message) => message.type() === "error" && !expected?.test(message.text()) && errors.push(message.text()),
  );
  await page.goto(url);
  return page;
}

/** Opens a page outside the repository, with this body and one script tag. */
export function host(body, { script = SCRIPT, policy = "", ...options } = {}) {
  folder ??= mkdtempSync(join(tmpdir(), "digfield-"));
  const file = join(folder, "index.html");
  const rules = policy && `<meta http-equiv="Content-Security-Policy" content="${policy}">`;
  const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Host</title>${rules}<script src="${script}"></script>`;
  writeFileSync(file, `<!doctype html><html lang="en"><head>${head}</head><body>${body}</body></html>`);
  return visit(pathToFileURL(file).href, { ...options, ...(policy && { expected: /worker|Trusted/i }) });
}

export const cell = (within, { row, column }) =>
  within.locator('[role="row"]').nth(row).locator('[role="gridcell"]').nth(column);

/** Waits until no game is waiting for its worker. */
export const settled = (within) => within.locator('[aria-busy="true"]').waitFor({ state: "detached" });

/** The board as rows of text, with "." for a blank cell and "!" for a marked one. */
export const board = async (within) => {
  await settled(within);
  return within
    .locator('[role="row"]')
    .evaluateAll((rows) =>
      rows.map((row) =>
        [...row.children]
          .map((tile) => tile.textContent || (/marked|flagged/.test(tile.ariaLabel) ? "!" : "."))
          .join(" "),
      ),
    );
};

export const status = (within) => settled(within).then(() => within.getByRole("status").innerText());
export const counters = (within) => within.locator(".counters dd").allInnerTexts();
export const button = (within, name) => within.locator(".toolbox").getByRole("button", { name, exact: true });

/** The name of what has the focus, however deep in shadow trees. */
export const focused = (page) =>
  page.evaluate(() => {
    let element = document.activeElement;
    while (element.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
    return element.ariaLabel ?? element.textContent;
  });

/** The same as `settled`, for a whole page, in calls that Puppeteer has too. */
export const answered = (page) =>
  page.evaluate(async () => {
    const isBusy = (game) => game.shadowRoot?.querySelector("[aria-busy]");
    for (const game of document.querySelectorAll("digfield-game")) {
      while (isBusy(game)) {
        await new Promise((resolve) => {
          const observer = new MutationObserver(() => resolve(observer.disconnect()));
          observer.observe(game.shadowRoot, { subtree: true, attributes: true, childList: true });
        });
      }
    }
  });

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key).then(() => answered(page));
  return focused(page);
}

/** Holds a finger on a cell until `during` is done. */
export async function hold(page, at, during) {
  const touch = await page.context().newCDPSession(page);
  const { x, y } = await cell(page, at).boundingBox();
  await touch.send("Input.dispatchTouchEvent", {
    type: "touchStart",
    touchPoints: [{ x: x + 10, y: y + 10 }],
  });
  await during();
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

export async function expectAccessible(page) {
  const { AxeBuilder } = await import("@axe-core/playwright");
  const { violations, passes } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
  expect(passes.length).toBeGreaterThan(10);
}
