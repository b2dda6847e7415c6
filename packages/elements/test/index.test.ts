import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { expect, test } from "vitest";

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
