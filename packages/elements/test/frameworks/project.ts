import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { onTestFinished } from "vitest";
import { blocksOf } from "../../../tooling/src/checks/samples.ts";
import { host } from "../browser.ts";
import { watchWorkers } from "../worker/watch.ts";

export const PACKAGE = fileURLToPath(new URL("../..", import.meta.url));

/** The files that docs/frameworks.md shows, by their names. */
export const MANUAL = Object.fromEntries(
  blocksOf("docs/frameworks.md").flatMap(({ file, code }) => (file ? [[file, code]] : [])),
);

/** Writes a project for one test. It is inside this package, so it finds the package and the frameworks by name. */
export function project(files) {
  mkdirSync(join(PACKAGE, ".turbo"), { recursive: true });
  const folder = mkdtempSync(join(PACKAGE, ".turbo/project-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

/** Builds for development, in which the frameworks report a mismatch in hydration and StrictMode has its effect. */
function buildIn(root, options) {
  return build({
    root,
    logLevel: "silent",
    configLoader: "native",
    define: { "process.env.NODE_ENV": '"development"' },
    oxc: { jsx: { runtime: "automatic", development: false } },
    build: { minify: false, ...options },
  });
}

/** Builds a project's entry for Node, and returns the HTML that it prints. */
export async function renderOnServer(root, entry) {
  await buildIn(root, {
    ssr: entry,
    rolldownOptions: { external: [/^@digfield/], output: { entryFileNames: "server.mjs" } },
  });
  return String(execFileSync(process.execPath, [join(root, "dist/server.mjs")]));
}

/** Builds a project's entry for a browser, and runs it in a page that has this HTML in its `main`. */
export async function openApp(root, entry, html = "") {
  await buildIn(root, {
    rolldownOptions: { input: join(root, entry), output: { format: "iife", entryFileNames: "app.js" } },
  });
  const page = await host(`<main>${html}</main>`, { script: "data:,", before: watchWorkers });
  await page.addScriptTag({ content: readFileSync(join(root, "dist/app.js"), "utf8") });
  return page;
}

/** Evaluates a function of the game once it is drawn and up to date. */
export async function onGame(page, script) {
  const game = page.locator("digfield-game");
  await game.evaluate((element) => element.updateComplete);
  return game.evaluate(script);
}
