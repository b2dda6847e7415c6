import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { ROOT } from "../workspace.js";

/** Bundles and minifies some source as if it were in that package, and returns its gzipped size and its input files. */
function bundled(folder: string, source: string): { bytes: number; inputs: string[] } {
  const { outputFiles, metafile } = buildSync({
    stdin: { contents: source, resolveDir: join(ROOT, "packages", folder) },
    absWorkingDir: ROOT,
    bundle: true,
    minify: true,
    format: "esm",
    platform: "browser",
    metafile: true,
    write: false,
    logLevel: "error",
  });
  return { bytes: gzipSync(outputFiles[0].contents).length, inputs: Object.keys(metafile.inputs) };
}

/** Checks the size of each bundle that a browser loads against its limit. */
export function size(): void {
  const tooBig: string[] = [];
  const within = (name: string, bytes: number, kilobytes: number): void => {
    console.log(`${name}: ${(bytes / 1000).toFixed(2)} kB gzipped, of at most ${kilobytes}`);
    if (bytes > kilobytes * 1000) tooBig.push(name);
  };
  for (const [name, game] of [
    ["bonedig", "Yard"],
    ["truefalse", "Field"],
  ]) {
    const engine = `export { ${game} } from "@digfield/${name}";`;
    const alone = bundled(name, engine).bytes;
    // `Field` includes the table of neighbours, and the dealer of classic no-guess boards.
    within(game, alone, name === "truefalse" ? 15 : 9);
    // True/False's entry also holds the dealers, and the words for five techniques. A bundler drops what is not used.
    within(
      `${game}'s solver, on top`,
      bundled(name, `${engine} export * from "@digfield/${name}/solver";`).bytes - alone,
      name === "truefalse" ? 38 : 24,
    );
  }
  within(
    "The picture reader",
    bundled("truefalse", 'export * from "@digfield/truefalse/picture";').bytes,
    15,
  );
  const board = bundled("elements", 'import "@digfield/elements/board";');
  // Over half is Lit and the styles, which paint the tiles of four games on squares and hexagons.
  within("The board, with Lit", board.bytes, 28);
  assert.deepEqual(
    board.inputs.filter((file) => /^packages\/(bonedig|truefalse|play)\//.test(file)),
    [],
    "The board must load no engine.",
  );
  const page = readdirSync(join(ROOT, "packages/example-web/dist"), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((file) => gzipSync(readFileSync(join(file.parentPath, file.name))).length);
  // It holds both solvers whole, for its worker, a reader for every format, both catalogues, and the reader of pictures.
  within(
    "The page",
    page.reduce((total, bytes) => total + bytes),
    300,
  );
  assert.deepEqual(tooBig, [], "These bundles are over their limits.");
}
