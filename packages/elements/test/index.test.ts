import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { expect, test } from "vitest";
import { button, cell, counters, host, inBrowser, SLOW, settled } from "./browser.ts";
import { watchWorkers } from "./worker/watch.ts";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

/** What a user's bundler makes of an entry. */
async function bundle(input) {
  const options = { write: false, rolldownOptions: { input: path(input), output: { format: "iife" } } };
  const { output } = await build({
    configFile: false,
    logLevel: "silent",
    resolve: { conditions: ["browser"] },
    build: options,
  });
  return output[0];
}

test.each([
  ["module", 'const { GameElement, GameDisplay } = await import("@digfield/elements")'],
  [
    "commonjs",
    'const { GameElement } = require("@digfield/elements"), { GameDisplay } = require("@digfield/elements/board")',
  ],
])("it loads on a server as %s", (type, load) => {
  const script = `${load}; console.log(typeof GameElement, typeof GameDisplay, typeof document)`;
  const printed = execFileSync(process.execPath, [`--input-type=${type}`, "-e", script], { cwd: path("..") });
  expect(String(printed)).toBe("function function undefined\n");
});

test("the board's entry loads nothing but Lit and grid", async () => {
  const { moduleIds, code } = await bundle("../dist/board.js");
  expect(moduleIds.filter((id) => !/(elements|grid).dist|node_modules.@?lit|^\0/.test(id))).toEqual([]);
  expect(code).toContain("digfield-board");
});

inBrowser(
  "React sets its properties and hears its events, and a render deals no new board",
  SLOW,
  async () => {
    const page = await host("<main></main>", { script: "data:,", before: watchWorkers });
    await page.addScriptTag({ content: (await bundle("fixtures/react-app.js")).code });
    for (const column of [0, 1]) await cell(page, { row: 0, column }).click();
    await page.getByText("2 played").waitFor();
    expect([await page.getByRole("gridcell").count(), (await counters(page))[1]]).toEqual([36, "2"]);
    await page.locator("#next").click();
    await expect.poll(async () => (await counters(page))[1]).toBe("0");
    expect(await page.locator("digfield-game").evaluate((game) => game.match.save().seed)).toBe("xyz");
    // The worker has come through a bundler that knows nothing of it.
    await button(page, "Hint").click();
    await settled(page);
    expect(await page.evaluate("answers")).toBe(1);
  },
);
