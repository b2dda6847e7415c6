import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { ROOT } from "../workspace.js";

/** The gzipped bytes of a minified browser bundle of some source. */
function bundled(source: string): number {
  const { outputFiles } = buildSync({
    stdin: { contents: source, resolveDir: join(ROOT, "packages/example-cli") },
    bundle: true,
    minify: true,
    format: "esm",
    platform: "browser",
    write: false,
  });
  return gzipSync(outputFiles[0].contents).length;
}

function within(name: string, bytes: number, kilobytes: number): void {
  console.log(`${name}: ${(bytes / 1000).toFixed(2)} kB gzipped, of at most ${kilobytes}`);
  assert(bytes <= kilobytes * 1000, `${name} is too big.`);
}

/** The size limits of what goes to a browser. */
export function size(): void {
  for (const [name, game] of [
    ["bonedig", "Yard"],
    ["truefalse", "Field"],
  ]) {
    const engine = `export { ${game} } from "@digfield/${name}";`;
    const alone = bundled(engine);
    within(game, alone, 8);
    within(
      `${game}'s solver, on top`,
      bundled(`${engine} export * from "@digfield/${name}/solver";`) - alone,
      24,
    );
  }
  const page = readdirSync(join(ROOT, "packages/example-web/dist"), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((file) => gzipSync(readFileSync(join(file.parentPath, file.name))).length);
  within(
    "The page",
    page.reduce((total, bytes) => total + bytes),
    100,
  );
}
