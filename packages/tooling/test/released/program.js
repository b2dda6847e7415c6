// A program written against the first release. It reaches a built checkout only as a user would, through each
// package's `exports` and `bin`, and prints what it saw as JSON: `node program.js CHECKOUT import|require|command`.
// `fixtures/released.json` holds what it printed for that release, and is never changed.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { useCommand } from "./command.js";
import { useBoneDig, useConsole, useGrid, useTrueFalse } from "./libraries.js";
import { plain } from "./promised.js";

const ENTRIES = [
  "grid",
  "bonedig",
  "bonedig/solver",
  "truefalse",
  "truefalse/solver",
  "console-io",
  "example-cli",
];

const [checkout, way] = process.argv.slice(2);
const fileOf = (name, path) => resolve(checkout, "packages", name, path);
const manifestOf = (name) => JSON.parse(readFileSync(fileOf(name, "package.json"), "utf8"));

function load(entry) {
  const [name, ...path] = entry.split("/");
  const file = fileOf(name, manifestOf(name).exports[[".", ...path].join("/")][way].default);
  return way === "require" ? createRequire(import.meta.url)(file) : import(pathToFileURL(file));
}

/** The type of each export. */
function typesOf(module) {
  return Object.fromEntries(Object.entries(module).map(([name, value]) => [name, typeof value]));
}

async function useLibraries(folder) {
  const modules = await Promise.all(ENTRIES.map(load));
  const [grid, bonedig, yardSolver, truefalse, fieldSolver, consoleIO, cli] = modules;
  return {
    exports: Object.fromEntries(ENTRIES.map((entry, index) => [entry, typesOf(modules[index])])),
    grid: useGrid(grid),
    bonedig: useBoneDig(bonedig, yardSolver),
    truefalse: useTrueFalse(truefalse, fieldSolver),
    console: await useConsole(consoleIO, cli, join(folder, "file")),
  };
}

const folder = mkdtempSync(join(tmpdir(), "digfield-"));
try {
  const bin = fileOf("example-cli", manifestOf("example-cli").bin.digfield);
  console.log(
    JSON.stringify(plain(way === "command" ? useCommand(bin, folder) : await useLibraries(folder))),
  );
} finally {
  rmSync(folder, { recursive: true });
}
