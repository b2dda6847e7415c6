import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { runInNewContext } from "node:vm";
import { packedTarballs } from "../pack.ts";
import { pnpmProject, project } from "../project.ts";
import { run, temporaryClone } from "../shell.ts";
import { ROOT } from "../workspace.js";

/** What `consumer/play.ts` prints. It ends with the first row of each seeded board. */
const PLAYED = "won won playing won true true ........B. T.F.F...FF";

/** This Node, and those that `DIGFIELD_NODES` lists as `PATH` would. */
const NODES = [process.execPath, ...(process.env.DIGFIELD_NODES?.split(delimiter) ?? [])];

/** Installs the tarballs and the git URL into empty folders, and plays both games from each. */
export function install(): void {
  tryOut("the tarballs", project(packedTarballs()), "@digfield/");
  const copy = temporaryClone();
  const url = `git+${pathToFileURL(copy)}#${run(copy, ["git", "rev-parse", "HEAD"]).trim()}`;
  tryOut("the git URL", project(["--allow-git=root", url]), "digfield/");
  tryOut("the git URL by pnpm", pnpmProject(url), "digfield/");
}

function tryOut(source: string, folder: string, prefix: string): void {
  const copy = (script: string, file: string): void => {
    const text = readFileSync(join(ROOT, "packages/tooling/consumer", script), "utf8");
    writeFileSync(join(folder, file), text.replaceAll("@digfield/", prefix));
  };
  copy("errors.js", "errors.mjs");
  // The compiler checks the types of each format, and writes one script that imports and one that requires.
  const compile = (module: string, files: string[]): void => {
    for (const file of files) copy(file.replace(/\.\w+$/, ".ts"), file);
    run(folder, ["tsc", "--strict", "--module", module, "--target", "es2022", ...files]);
  };
  compile("node16", ["play.mts", "play.cts", "elements.mts"]);
  // Lit's types are ES modules, which CommonJS can name from `node20` on. Each format declares the tags, so a
  // program takes the elements' types in one of them.
  compile("node20", ["elements.cts"]);

  const linked = join(folder, "node_modules/.bin/digfield");
  assert.match(run(folder, [linked, "truefalse"], "quit\n"), /Field: 10 by 10/);
  // What pnpm puts in `.bin` is a shell script, which another Node cannot be given.
  const owner = prefix === "digfield/" ? "digfield" : "@digfield/example-cli";
  const command = join(folder, "node_modules", owner, "dist/bin.js");
  for (const node of NODES) {
    for (const file of ["play.mjs", "play.cjs"]) assert.equal(run(folder, [node, file]), `${PLAYED}\n`);
    for (const file of ["elements.mjs", "elements.cjs"])
      assert.equal(run(folder, [node, file]), "function true undefined undefined\n");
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
  const printed: string[] = [];
  runInNewContext(bundledByVite(folder, "play.mts"), {
    console: { log: (line: string) => printed.push(line) },
  });
  assert.deepEqual(printed, [PLAYED]);
  console.log(`From ${source}: a Vite bundle plays with nothing from Node`);

  writeFileSync(join(folder, "page.js"), `import "${prefix}elements";`);
  const home = prefix === "digfield/" ? "digfield" : "@digfield/elements";
  const script = readFileSync(join(folder, "node_modules", home, "dist/digfield.js"), "utf8");
  for (const code of [bundledByVite(folder, "page.js"), script])
    assert.deepEqual(definedBy(code), ["digfield-board", "digfield-game"]);
  console.log(`From ${source}: a bare import and the script tag's file each define both elements`);
}

/** A file as one script, bundled by Vite for a browser. */
function bundledByVite(folder: string, entry: string): string {
  const build = { lib: { entry, formats: ["iife"], name: "bundle", fileName: "bundle" } };
  writeFileSync(join(folder, "vite.config.js"), `export default ${JSON.stringify({ build })};`);
  run(folder, [join(ROOT, "packages/example-web/node_modules/.bin/vite"), "build"]);
  return readFileSync(join(folder, "dist/bundle.iife.js"), "utf8");
}

/** The elements that a script defines, given just enough of a page to load in. Browser tests play with them. */
function definedBy(script: string): string[] {
  const names: string[] = [];
  runInNewContext(script, {
    HTMLElement: Object,
    TextDecoder,
    TextEncoder,
    document: { createTreeWalker: () => ({}) },
    customElements: { get: () => undefined, define: (name: string) => names.push(name) },
  });
  return names.sort();
}
