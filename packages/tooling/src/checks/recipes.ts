// Builds each recipe that is a page or a server from the text in the manual, and plays it in Chromium. The recipe
// `docs/recipes/NAME.md` is played by the default export of `src/recipes/NAME.ts`, which takes a `Recipe`.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { launch } from "../../../bench/src/chromium.ts";
import { Recipe } from "../recipe.ts";

const SCRIPTS = new URL("../recipes/", import.meta.url);

/** Plays every recipe that has a script, or those that `DIGFIELD_RECIPES` lists with commas. */
export async function recipes(): Promise<void> {
  const names =
    process.env.DIGFIELD_RECIPES?.split(",") ?? readdirSync(SCRIPTS).map((file) => basename(file, ".ts"));
  const browser = await launch();
  if (!browser) {
    assert(!process.env.REQUIRE_BROWSER, "No Chromium is on PATH, and CHROMIUM_PATH is not set.");
    console.log("Skipped: there is no Chromium.");
    return;
  }
  const failures: string[] = [];
  for (const name of names) {
    try {
      const { default: script } = await import(new URL(`${name}.ts`, SCRIPTS).href);
      await new Recipe(name, browser).play(script);
      console.log(`${name} is built from the tarballs, and plays in Chromium`);
    } catch (error) {
      failures.push(`${name}: ${error instanceof Error ? error.stack : error}`);
    }
  }
  await browser.close();
  assert(failures.length === 0, failures.join("\n\n"));
}
