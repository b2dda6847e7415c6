import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import ts from "typescript";
import { ROOT } from "../src/workspace.js";

/** What a module imports or exports from, types and `import()` included. */
export function importsOf(text) {
  return ts.preProcessFile(text).importedFiles.map(({ fileName }) => fileName);
}

/** The folders of the JavaScript packages. `gym` is in Python. */
export const FOLDERS = readdirSync(join(ROOT, "packages")).filter((folder) => folder !== "gym");

/** Every source file of every package, under a name such as `grid/src/grid.ts`. */
export const SOURCES = FOLDERS.flatMap((folder) =>
  readdirSync(join(ROOT, "packages", folder, "src"), { recursive: true })
    .filter((file) => /\.[jt]s$/.test(file))
    .map((file) => {
      const name = posix.join(folder, "src", file.replaceAll("\\", "/"));
      const text = readFileSync(join(ROOT, "packages", name), "utf8");
      return { folder, name, text, imports: importsOf(text) };
    }),
);

/** The circles that some sources' relative imports make, each as the names around it. */
export function circlesIn(sources) {
  const targetsOf = ({ name, imports }) =>
    imports.filter((path) => path.startsWith(".")).map((path) => posix.join(name, "..", path));
  const targets = new Map(sources.map((source) => [source.name, new Set(targetsOf(source))]));
  const cleared = new Set();
  const follow = (name, path) => {
    if (path.includes(name)) return [[...path.slice(path.indexOf(name)), name].join(" > ")];
    if (cleared.has(name)) return [];
    const circles = [...(targets.get(name) ?? [])].flatMap((next) => follow(next, [...path, name]));
    cleared.add(name);
    return circles;
  };
  return sources.flatMap(({ name }) => follow(name, []));
}
