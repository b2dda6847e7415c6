import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { button, cell, inBrowserCases, SCRIPT, status, visit } from "./browser.ts";
import { MANUAL } from "./frameworks/project.ts";
import { watchWorkers } from "./worker/watch.ts";

const POLICY = MANUAL["policy.txt"].trim();
const GAMES = ["truefalse", "minesweeper", "bonedig", "battleship"];

/** Opens a page that is served with a policy. The browser's requests are answered here, and reach no network. */
async function serve(policy, scripts, expected) {
  const page = await visit("about:blank", { before: watchWorkers, expected });
  const tags = GAMES.map((game) => `<digfield-game game="${game}" seed="1"></digfield-game>`);
  const body = `<!doctype html><meta charset="utf-8">${'<script src="digfield.js"></script>'.repeat(scripts)}${tags.join("")}`;
  await page.route("**/*", (route) =>
    route.request().url().endsWith(".js")
      ? route.fulfill({ contentType: "text/javascript", body: readFileSync(new URL(SCRIPT)) })
      : route.fulfill({ contentType: "text/html", headers: { "content-security-policy": policy }, body }),
  );
  await page.goto("https://host.test/");
  return page;
}

// A violation is logged as an error, which fails the test unless it is expected.
inBrowserCases([
  ["the manual's policy", POLICY, 1, true],
  ["that policy with duplicates allowed, and the script twice", `${POLICY} 'allow-duplicates'`, 2, true],
  ["a policy that does not name ours", POLICY.replace(" digfield", ""), 1, false],
  ["a policy that allows no worker", POLICY.replace("worker-src blob:; ", ""), 1, false],
])("under %s, each game plays and hints", async (_, policy, scripts, hasWorker) => {
  const page = await serve(policy, scripts, hasWorker ? undefined : /worker|Trusted/i);
  for (const game of await page.locator("digfield-game").all()) {
    await button(game, "Hint").click();
    expect(await status(game)).toBe(await game.evaluate(({ match }) => match.hint().text));
    await cell(game, { row: 0, column: 0 }).click();
    expect(await game.evaluate(({ match }) => match.played)).toBe(1);
    expect((await cell(game, { row: 0, column: 0 }).boundingBox()).width).toBeLessThan(60);
  }
  expect(await page.evaluate("answers")).toBe(hasWorker ? GAMES.length : 0);
});
