import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { run, temporaryFolder } from "../src/shell.ts";
import { ROOT } from "../src/workspace.js";

/** A folder with these files of the repository. */
function copyOf(files) {
  const folder = temporaryFolder();
  for (const file of files) cpSync(join(ROOT, file), join(folder, file));
  return folder;
}

test("a checkout has LF line endings where git is set to give CRLF", () => {
  const files = ["pnpm-lock.yaml", ".ci/run", "packages/grid/src/grid.ts", "docs/screenshot.png"];
  const folder = copyOf([".gitattributes", ...files]);
  run(folder, ["git", "init", "--quiet"]);
  run(folder, ["git", "add", "--all"]);
  run(folder, ["git", "-c", "core.autocrlf=true", "checkout-index", "--all", "--prefix=out/"]);
  const changed = (file) => !readFileSync(join(folder, "out", file)).equals(readFileSync(join(ROOT, file)));
  expect(files.filter(changed)).toEqual([]);
});

test("a lockfile with CRLF line endings is no reason to install again", () => {
  const scripts = ["setup.js", "workspace.js"].map((name) => `packages/tooling/src/${name}`);
  // With no package.json in the root, an install would fail.
  const folder = copyOf(["packages/tooling/package.json", ...scripts]);
  const installed = join(folder, "node_modules/.pnpm/lock.yaml");
  mkdirSync(dirname(installed), { recursive: true });
  writeFileSync(installed, "a: 1\nb: 2\n");
  const setUp = (lockfile) => {
    writeFileSync(join(folder, "pnpm-lock.yaml"), lockfile);
    return run(folder, [process.execPath, scripts[0]]);
  };
  expect(setUp("a: 1\r\nb: 2\r\n")).toBe("");
  expect(() => setUp("a: 1\r\nb: 3\r\n")).toThrow(/package\.json/);
});

test("the README's commands need no shell to expand a pattern", () => {
  const blocks = readFileSync(join(ROOT, "README.md"), "utf8").match(/^```sh\n[^`]*/gm);
  expect(blocks.join("")).not.toMatch(/[*~$]|&&/);
});
