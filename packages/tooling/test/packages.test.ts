import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ENTRIES, LIBRARY_ENTRIES, PUBLISHED } from "../src/packages.ts";
import { ROOT } from "../src/workspace.js";
import { FOLDERS } from "./sources.ts";

const read = (path) => JSON.parse(readFileSync(join(ROOT, path), "utf8"));
const manifest = (folder) => read(`packages/${folder}/package.json`);
const record = (entries, pair) => Object.fromEntries(entries.map(pair));

const conditions = (file) => ({
  import: { types: `./dist/${file}.d.ts`, default: `./dist/${file}.js` },
  require: { types: `./dist/${file}.d.cts`, default: `./dist/${file}.cjs` },
});

/** A package's exports, without its plain files. */
const publicExports = ({ exports }) =>
  Object.fromEntries(Object.entries(exports).filter(([, to]) => to.import));

test("the table has every package that is not private, and they share the root's version", () => {
  const folders = FOLDERS.filter((folder) => !manifest(folder).private);
  expect(PUBLISHED.toSorted()).toEqual(folders);
  expect(read(".changeset/config.json").fixed).toEqual([PUBLISHED.map((folder) => `@digfield/${folder}`)]);
  expect(new Set(PUBLISHED.map((folder) => manifest(folder).version))).toEqual(
    new Set([read("package.json").version]),
  );
});

test.each(PUBLISHED)("%s exports its entries in the table, and has a report of each", (folder) => {
  const own = ENTRIES.filter((entry) => entry.folder === folder);
  expect(publicExports(manifest(folder))).toEqual(
    record(own, ({ name, built }) => [name.replace(folder, "."), conditions(built)]),
  );
  expect(readdirSync(join(ROOT, "packages", folder, "api"))).toEqual(
    own.map(({ flat }) => `${flat}.api.md`).sort(),
  );
});

test("the root package exports every library's entries", () => {
  const root = read("package.json");
  expect(publicExports(root)).toEqual(
    record(LIBRARY_ENTRIES, ({ name, flat }) => [`./${name}`, conditions(flat)]),
  );
  expect(root.typesVersions["*"]).toEqual(
    record(LIBRARY_ENTRIES, ({ name, flat }) => [name, [`./dist/${flat}.d.cts`]]),
  );
});

test("the root bundle and the manual find every library's entries", () => {
  expect(read("packages/tooling/tsconfig.sources.json").compilerOptions.paths).toEqual({
    ...record(LIBRARY_ENTRIES, ({ name, source }) => [`@digfield/${name}`, [`../${source}`]]),
    ...record(Object.entries(manifest("common").exports), ([name, source]) => [
      name.replace(".", "@digfield/common"),
      [source.replace(".", "../common")],
    ]),
  });
  expect(read("packages/tooling/typedoc.json").entryPoints).toEqual(
    LIBRARY_ENTRIES.map(({ source }) => `../${source}`),
  );
});
