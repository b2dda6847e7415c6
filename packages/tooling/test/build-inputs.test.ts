// turbo serves a cached build unless one of the files that it was told about has changed.
import { existsSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "vitest";
import { PUBLISHED } from "../src/packages.ts";
import { run } from "../src/shell.ts";
import { ROOT } from "../src/workspace.js";
import { FOLDERS, importsOf, SOURCES } from "./sources.ts";

const turbo = join(ROOT, "node_modules/.bin/turbo");
const plan = JSON.parse(run(ROOT, [turbo, "run", "build", "build:js", "bundle", "--dry=json"]));
const read = (path) => readFileSync(join(ROOT, path), "utf8");

/** Some files, with all that they import by a relative path. */
function withImports(paths) {
  const files = new Set(paths);
  for (const file of files) {
    if (!/\.[jt]s$/.test(file)) continue;
    for (const path of importsOf(read(file)).filter((name) => name.startsWith(".")))
      files.add(posix.join(file, "..", path.replace(/\?(raw|inline)$/, "")));
  }
  return [...files];
}

function unwatched(id, files) {
  const { directory, inputs } = plan.tasks.find(({ taskId }) => taskId === id);
  const own = Object.keys(inputs).map((path) => posix.join(directory.replaceAll("\\", "/"), path));
  const watched = new Set([...Object.keys(plan.globalCacheInputs.files), ...own]);
  return withImports(files).filter((file) => !watched.has(file));
}

const sourcesOf = (folders) =>
  SOURCES.filter(({ folder }) => folders.includes(folder)).map(({ name }) => `packages/${name}`);

test.each(FOLDERS.filter((folder) => folder !== "tooling"))(
  "every file that goes into the build of %s is one of its inputs",
  (folder) => {
    const settings = ["tsup.config.ts", "vite.config.ts", "tsconfig.json", "../tooling/tsconfig.base.json"]
      .map((file) => posix.join("packages", folder, file))
      .filter((file) => existsSync(join(ROOT, file)));
    for (const task of ["build", "build:js"])
      expect(unwatched(`@digfield/${folder}#${task}`, [...settings, ...sourcesOf([folder])])).toEqual([]);
  },
);

test("so is every file that goes into the root bundle", () => {
  const settings = ["tsup.bundle.ts", "tsconfig.sources.json"].map((file) => `packages/tooling/${file}`);
  expect(unwatched("//#bundle", [...settings, ...sourcesOf(PUBLISHED)])).toEqual([]);
});

test.each(PUBLISHED)("%s clears its build before it is packed", (folder) => {
  expect(JSON.parse(read(`packages/${folder}/package.json`)).scripts.prepack).toMatch(/prepack\.js$/);
});
