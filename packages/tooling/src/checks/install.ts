import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { pack } from "../pack.ts";
import { run, scratch, scratchCopy } from "../shell.ts";
import { ROOT } from "../workspace.js";

/** An empty project with these packages installed by npm. */
export function project(packages: string[]): string {
  const folder = scratch();
  writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, type: "module" }));
  run(folder, ["npm", "install", "--no-audit", "--no-fund", ...packages]);
  return folder;
}

/** Installs the tarballs and the git URL into empty folders, and plays both games from each. */
export function install(): void {
  tryOut("the tarballs", project(pack(ROOT, scratch())), "@digfield/");
  tryOut("the git URL", project([`git+${pathToFileURL(scratchCopy())}`]), "digfield/");
}

function tryOut(source: string, folder: string, prefix: string): void {
  const script = readFileSync(join(ROOT, "packages/tooling/consumer/play.ts"), "utf8").replaceAll(
    "@digfield/",
    prefix,
  );
  // The compiler checks the types of each format, and writes one script that imports and one that requires.
  const files = ["play.mts", "play.cts"];
  for (const file of files) writeFileSync(join(folder, file), script);
  run(folder, ["tsc", "--strict", "--module", "node16", "--target", "es2022", ...files]);
  for (const file of ["play.mjs", "play.cjs"]) assert.equal(run(folder, ["node", file]), "won won true\n");
  const command = join(folder, "node_modules/.bin/digfield");
  assert.match(
    run(folder, [command, "bonedig", "--size", "2", "--lines", "2,2"], "1 1\n1 2\n2 1\n2 2\n"),
    /You won/,
  );
  assert.match(run(folder, [command, "truefalse"], "quit\n"), /Field: 10 by 10/);
  console.log(`From ${source}: both games play through import and require, with types, and the command runs`);
}
