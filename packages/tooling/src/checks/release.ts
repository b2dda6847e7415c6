import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { pack } from "../pack.ts";
import { PUBLISHED } from "../packages.ts";
import { project } from "../project.ts";
import { run, temporaryClone, temporaryFolder } from "../shell.ts";
import { ROOT } from "../workspace.js";

const METADATA = [
  "description",
  "keywords",
  "license",
  "author",
  "engines",
  "exports",
  "types",
  "publishConfig",
];
const DOCUMENTS = ["CHANGELOG.md", "LICENSE", "README.md", "package.json"];
const BUILT = /^dist\/([\w-]+\.(c?js(\.map)?|d\.c?ts)|custom-elements\.json)$/;
const PRIVATE_IMPORT = /["']@digfield\/(common|tooling)\b/;

/** Rehearses a release in a temporary copy, without publishing: it versions, builds, packs and installs. */
export function release(): void {
  const copy = temporaryClone();
  // With no changeset waiting there would be nothing to try.
  writeFileSync(join(copy, ".changeset/trial.md"), '---\n"@digfield/grid": patch\n---\n\nTry a release.\n');
  run(copy, ["npm", "run", "setup"]);
  run(copy, ["npm", "run", "changeset", "--", "version"]);
  run(copy, ["npm", "run", "build"]);
  const versionIn = (root: string): string =>
    JSON.parse(readFileSync(join(root, "packages/grid/package.json"), "utf8")).version;
  const version = versionIn(copy);
  assert.notEqual(version, versionIn(ROOT));

  // Plant a stale chunk, such as an earlier build leaves. It has no source map, so `inspect` fails if it is packed.
  for (const name of PUBLISHED) writeFileSync(join(copy, "packages", name, "dist/chunk-ABANDONED.js"), "");
  const tarballs = pack(copy, temporaryFolder());
  assert.equal(tarballs.length, PUBLISHED.length);
  for (const tarball of tarballs) inspect(tarball, version, copy);
  const folder = project(tarballs);
  assert.equal(run(folder, [join(folder, "node_modules/.bin/digfield"), "--version"]), `${version}\n`);
}

function inspect(tarball: string, version: string, copy: string): void {
  const name = basename(tarball);
  const files = run(ROOT, ["tar", "--list", "--file", tarball]).trim().replaceAll("package/", "").split("\n");
  assert.deepEqual(
    files.filter((file) => !BUILT.test(file)).sort(),
    DOCUMENTS,
    `${name} has stray files, or lacks some.`,
  );
  const read = (file: string): string =>
    run(ROOT, ["tar", "--extract", "--to-stdout", "--file", tarball, `package/${file}`]);
  assert.deepEqual(
    files.filter((file) => file.endsWith(".map")).sort(),
    files
      .filter((file) => /\.c?js$/.test(file))
      .map((file) => `${file}.map`)
      .sort(),
    `${name} must have one source map for each script.`,
  );
  for (const map of files.filter((file) => file.endsWith(".map")))
    assert(!read(map).includes(copy), `${map} in ${name} names the folder that it was built in.`);
  for (const file of files.filter((file) => /\.c?[jt]s$/.test(file)))
    assert.doesNotMatch(
      read(file),
      PRIVATE_IMPORT,
      `${file} in ${name} imports a package that is not published.`,
    );
  const manifest = JSON.parse(read("package.json"));
  for (const field of METADATA) assert(manifest[field], `${name} has no ${field}.`);
  assert.equal(manifest.version, version);
  for (const [dependency, range] of Object.entries(manifest.dependencies ?? {})) {
    assert.doesNotMatch(`"${dependency}"`, PRIVATE_IMPORT, `${name} depends on a private package.`);
    if (dependency.startsWith("@digfield/")) assert.equal(range, version, `${name} must pin ${dependency}.`);
  }
  console.log(`${name}: ${files.length} files, none stray, with complete metadata`);
}
