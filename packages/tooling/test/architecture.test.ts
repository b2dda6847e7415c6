import { posix } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { PUBLISHED } from "../src/packages.ts";
import { importsOf, SOURCES } from "./sources.ts";

const sources = SOURCES.filter(({ folder }) => ["common", ...PUBLISHED].includes(folder));

const SILENT_MODULES =
  /^(\.|@digfield\/|@exodus\/bytes\/|pure-rand\/|@noble\/hashes\/|lit(\/|$)|p?react$|vue$|node:(crypto|timers\/promises|worker_threads|os)$|commander$|picocolors$|image-meta$|jpeg-js$|pngjs$)/;
const SILENT_PROCESS = ["argv", "exitCode"];
const NOISY_GLOBALS = ["console", "require", "globalThis", "global", "fetch", "alert", "eval"];

/** Each way in which a module could read or print. */
function inputAndOutput(text) {
  const found = importsOf(text).filter((name) => !SILENT_MODULES.test(name));
  // Parsing is slow, and most modules have none of these words.
  if (!new RegExp(`\\b(process|${NOISY_GLOBALS.join("|")})\\b`).test(text)) return found;
  const visit = (node) => {
    if (ts.isIdentifier(node) && node.parent.name !== node) {
      if (NOISY_GLOBALS.includes(node.text)) found.push(node.text);
      if (node.text === "process" && !SILENT_PROCESS.includes(node.parent.name?.text))
        found.push(node.parent.getText());
    }
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile("module.ts", text, ts.ScriptTarget.Latest, true));
  return found;
}

test("B11: no class but ConsoleIO reads or prints, and nothing else calls the functions that do it for that class", () => {
  const isOwn = ({ name }) => name.startsWith("console-io/src/system/");
  const namesOf = (some) => some.map(({ name }) => name);
  const others = sources.filter((source) => !isOwn(source));
  const noisy = others.filter(({ text }) => inputAndOutput(text).length > 0);
  const callers = others.filter(({ text }) => importsOf(text).some((path) => path.includes("/system/")));
  expect([namesOf(noisy), namesOf(callers)]).toEqual(new Array(2).fill(["console-io/src/console-io.ts"]));
  expect(
    namesOf(sources.filter((source) => isOwn(source) && /^(export )?class /m.test(source.text))),
  ).toEqual([]);
});

test.each([
  'console.log("a")',
  'process.stdout.write("a")',
  "const { stdin } = process",
  'import { readFileSync } from "node:fs"',
  'await import("readline")',
])("the B11 test notices %s", (text) => {
  expect(inputAndOutput(text)).not.toEqual([]);
});

test("B2: the yard's size stands once in the engine", () => {
  // The solver may give a name to a 10 that tunes it, provided that the name is not that of a dimension.
  const isTuning = (name, line) =>
    name.startsWith("bonedig/src/solver/") &&
    /^const (?!\w*(SIZE|SIDE|WIDTH|HEIGHT|ROWS|COLUMNS))[A-Z_]+ = 10;$/.test(line);
  const tens = sources
    .filter(({ name }) => name.startsWith("bonedig/"))
    .flatMap(({ name, text }) => text.split("\n").filter((line) => !isTuning(name, line)))
    .filter((line) => /(?<![\w.^])10(?![\w.])/.test(line) && !/^\s*(\/\/|\/?\*)/.test(line));
  expect(tens).toEqual(["export const YARD_SIZE = 10;"]);
});

/** The packages of ours that each library may import. */
const USES = {
  common: [],
  grid: ["common"],
  bonedig: ["common", "grid"],
  truefalse: ["common", "grid"],
  play: ["common", "grid", "bonedig", "truefalse"],
  elements: ["common", "grid", "play"],
  "console-io": ["common", "grid"],
};

/** The package that an import reaches, by its name or by a path that climbs out of the importer's. */
function packageOf(path, importer) {
  if (path.startsWith(".")) return posix.join(importer, "..", path).split("/")[0];
  return /^@digfield\/([^/]+)/.exec(path)?.[1];
}

/** Each import of another package of ours that `isAllowed` refuses. */
function strays(folder, isAllowed) {
  return SOURCES.filter((source) => source.folder === folder).flatMap((source) =>
    source.imports
      .filter(
        (path) => ![undefined, folder].includes(packageOf(path, source.name)) && !isAllowed(path, source),
      )
      .map((path) => `${source.name} imports ${path}`),
  );
}

test.each(Object.keys(USES))("%s imports only the layers below it", (folder) => {
  expect(
    strays(folder, (path) => USES[folder].some((used) => `${path}/`.startsWith(`@digfield/${used}/`))),
  ).toEqual([]);
});

/** The classes that the rules name, and that work on an engine. */
const ENGINE_CLASS = /^export class (BoneDig|TestField)\b/m;

test.each([
  ["example-cli", ["grid", "play", "console-io", "truefalse/picture"]],
  ["example-web", ["grid", "play", "play/locales", "elements", "elements/board", "truefalse/picture"]],
])(
  "%s imports no private package and no solver, and an engine only where the rules name a class",
  (folder, uses) => {
    // The command prints the Python package's files as text.
    const isAllowed = (path, { text }) =>
      path.endsWith(".py?raw") ||
      [...uses, ...(ENGINE_CLASS.test(text) ? ["bonedig", "truefalse"] : [])].some(
        (entry) => path === `@digfield/${entry}`,
      );
    expect(strays(folder, isAllowed)).toEqual([]);
  },
);
