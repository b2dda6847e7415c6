import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import spawn from "cross-spawn";
import { ROOT } from "../workspace.js";

type Engine = typeof import("../../../truefalse/src/index.ts");
type Formats = typeof import("../../../truefalse/src/formats/index.ts");

const built = (entry: string): string =>
  pathToFileURL(join(ROOT, `packages/truefalse/dist/${entry}.js`)).href;

/**
 * Checks that other programs' files are read as those programs read them. The files are not ours to distribute, so they
 * are in the folder that `DIGFIELD_REAL_FILES` names, with an `answers.json` that has the expected figures of each.
 */
export async function realFiles(): Promise<void> {
  const folder = process.env.DIGFIELD_REAL_FILES;
  if (!folder) {
    console.log("Skipped: DIGFIELD_REAL_FILES names no folder.");
    return;
  }
  const { measure }: Engine = await import(built("index"));
  const { read }: Formats = await import(built("formats"));
  const answers: Record<string, object> = JSON.parse(readFileSync(join(folder, "answers.json"), "utf8"));
  const wonReplays: string[] = [];
  for (const [name, expected] of Object.entries(answers)) {
    const reading = read(readFileSync(join(folder, name)));
    assert(reading.kind !== "position", `${name} must have a layout.`);
    const found: Record<string, unknown> = {
      layout: reading.game.save().layout.map((row) => row.replaceAll("F", "*")),
      won: reading.game.status === "won",
      ...measure(reading.game),
      ...(reading.kind === "replay" && { ...reading.clicks, milliseconds: reading.milliseconds }),
    };
    const asked = Object.fromEntries(Object.keys(expected).map((key) => [key, found[key]]));
    assert.deepEqual({ [name]: asked }, { [name]: expected });
    if (reading.kind === "replay" && found.won) wonReplays.push(resolve(folder, name));
  }
  // A file with no answers is a position, and those that start with the same word are the same one.
  const positions = readdirSync(folder).filter((name) => !(name in answers) && !/\.(md|json)$/.test(name));
  const views = new Map<string, unknown>();
  for (const name of positions) {
    const reading = read(readFileSync(join(folder, name)));
    assert(reading.kind === "position", `${name} must be a position.`);
    const [word] = name.split(/\W/);
    assert.deepEqual(reading.view, views.get(word) ?? reading.view, `${name} differs from its other form.`);
    views.set(word, reading.view);
  }
  console.log(
    `${Object.keys(answers).length} files match their answers, and ${positions.length} positions are read.`,
  );
  playInBrowser(wonReplays);
}

/** Checks that the recorded mouse of each replay wins in `<digfield-game>`, with the clicks that the reader counts. */
function playInBrowser(files: string[]): void {
  const { status } = spawn.sync(
    "vitest",
    ["run", "--config=packages/tooling/vitest.config.ts", "--reporter=dot", "real-replays.test.ts"],
    {
      cwd: ROOT,
      stdio: "inherit",
      env: { ...process.env, REQUIRE_BROWSER: "1", DIGFIELD_WON_REPLAYS: JSON.stringify(files) },
    },
  );
  assert.equal(
    status,
    0,
    "A replay's mouse did not win in the browser, or its clicks were counted differently.",
  );
  console.log(`${files.length} won replays are won in Chromium too, with the same clicks.`);
}
