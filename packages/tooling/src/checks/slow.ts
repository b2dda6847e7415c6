import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import spawn from "cross-spawn";
import { sourceFiles } from "../shell.ts";
import { ROOT } from "../workspace.js";

/** Runs the tests tagged `slow`. If `DIGFIELD_SLOW_REPORT` names a file, vitest writes its JSON report there. */
export function slow(): void {
  // vitest would load every test file to look for the tag, so it is given only those that have the word.
  const files = sourceFiles().filter(
    (file) => file.endsWith(".test.ts") && /slow/i.test(readFileSync(join(ROOT, file), "utf8")),
  );
  const report = process.env.DIGFIELD_SLOW_REPORT;
  const reporters = report ? ["--reporter=json", `--outputFile.json=${report}`] : [];
  const { status } = spawn.sync(
    "vitest",
    [
      "run",
      "--config=packages/tooling/vitest.config.ts",
      "--tags-filter=slow",
      "--reporter=dot",
      ...reporters,
      ...files,
    ],
    { cwd: ROOT, stdio: "inherit" },
  );
  assert.equal(status, 0, "A slow test failed.");
}
