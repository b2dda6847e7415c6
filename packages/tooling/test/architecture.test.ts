import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { PUBLISHED } from "../src/packages.ts";
import { ROOT } from "../src/workspace.js";

const sources = PUBLISHED.flatMap((name) =>
  readdirSync(join(ROOT, "packages", name, "src"), { recursive: true })
    .filter((file) => file.endsWith(".ts"))
    .map((file) => ({
      name: `${name}/${file}`,
      text: readFileSync(join(ROOT, "packages", name, "src", file), "utf8"),
    })),
);

const SILENT_MODULES = /^(\.|@digfield\/|pure-rand\/|commander$|picocolors$)/;
const SILENT_PROCESS = ["argv", "exitCode"];
const NOISY_GLOBALS = ["console", "require", "globalThis", "global", "fetch", "alert", "eval"];

/** Each way in which a module could read or print. */
function inputAndOutput(text) {
  const found = ts
    .preProcessFile(text)
    .importedFiles.map(({ fileName }) => fileName)
    .filter((name) => !SILENT_MODULES.test(name));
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

test("B11: no module of a public package but ConsoleIO reads or prints", () => {
  const noisy = sources.filter(({ text }) => inputAndOutput(text).length > 0);
  expect(noisy.map(({ name }) => name)).toEqual(["console-io/console-io.ts"]);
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
  const code = sources
    .filter(({ name }) => name.startsWith("bonedig/"))
    .flatMap(({ text }) => text.split("\n"));
  expect(
    code.filter((line) => /(?<![\w.^])10(?![\w.])/.test(line) && !/^\s*(\/\/|\/?\*)/.test(line)),
  ).toEqual(["export const YARD_SIZE = 10;"]);
});

test("a library imports no other package of ours but grid", () => {
  const strays = sources.flatMap(({ name, text }) =>
    ts
      .preProcessFile(text)
      .importedFiles.filter(
        ({ fileName }) => /^@digfield\/(?!grid)/.test(fileName) && !name.startsWith("example-cli/"),
      )
      .map(({ fileName }) => `${name} imports ${fileName}`),
  );
  expect(strays).toEqual([]);
});
