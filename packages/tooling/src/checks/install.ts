import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { runInNewContext } from "node:vm";
import { pack } from "../pack.ts";
import { project } from "../project.ts";
import { run, scratch, scratchCopy } from "../shell.ts";
import { ROOT } from "../workspace.js";

/** What `consumer/play.ts` prints. It ends with the first row of each seeded board. */
const PLAYED = "won won playing won true true ........B. T.F.F...FF";

/** This Node, and those that `DIGFIELD_NODES` lists as `PATH` would. */
const NODES = [process.execPath, ...(process.env.DIGFIELD_NODES?.split(delimiter) ?? [])];

/** Installs the tarballs and the git URL into empty folders, and plays both games from each. */
export function install(): void {
  tryOut("the tarballs", project(pack(ROOT, scratch())), "@digfield/");
  tryOut("the git URL", project([`git+${pathToFileURL(scratchCopy())}`]), "digfield/");
}

function tryOut(source: string, folder: string, prefix: string): void {
  const copy = (script: string, file: string): void => {
    const text = readFileSync(join(ROOT, "packages/tooling/consumer", script), "utf8");
    writeFileSync(join(folder, file), text.replaceAll("@digfield/", prefix));
  };
  copy("errors.js", "errors.mjs");
  // The compiler checks the types of each format, and writes one script that imports and one that requires.
  const files = ["play.mts", "play.cts"];
  for (const file of files) copy("play.ts", file);
  run(folder, ["tsc", "--strict", "--module", "node16", "--target", "es2022", ...files]);

  const command = join(folder, "node_modules/.bin/digfield");
  assert.match(run(folder, [command, "truefalse"], "quit\n"), /Field: 10 by 10/);
  for (const node of NODES) {
    for (const file of ["play.mjs", "play.cjs"]) assert.equal(run(folder, [node, file]), `${PLAYED}\n`);
    const greeting = `new (require("${prefix}console-io").ConsoleIO)().print("hello")`;
    assert.equal(run(folder, [node, "--input-type=commonjs", "--eval", greeting]), "hello\n");
    assert.equal(run(folder, [node, "errors.mjs"]), "true true false\n");
    assert.match(
      run(folder, [node, command, "bonedig", "--size", "2", "--lines", "2,2"], "1 1\n1 2\n2 1\n2 2\n"),
      /You won/,
    );
    assert.match(
      run(folder, [node, command, "simulate", "truefalse", "--start", "no-guess", "--games", "5"]),
      /Won 5/,
    );
    console.log(
      `From ${source}, on Node ${run(folder, [node, "--version"]).trim()}: import, require and the command play`,
    );
  }
  assert.deepEqual(bundledByVite(folder), [PLAYED]);
  console.log(`From ${source}: a Vite bundle plays with nothing from Node`);
}

/** What the script prints, once Vite has bundled it for a browser. */
function bundledByVite(folder: string): string[] {
  const build = { lib: { entry: "play.mts", formats: ["iife"], name: "play", fileName: "play" } };
  writeFileSync(join(folder, "vite.config.js"), `export default ${JSON.stringify({ build })};`);
  run(folder, [join(ROOT, "packages/example-web/node_modules/.bin/vite"), "build"]);
  const printed: string[] = [];
  runInNewContext(readFileSync(join(folder, "dist/play.iife.js"), "utf8"), {
    console: { log: (line: string) => printed.push(line) },
  });
  return printed;
}
