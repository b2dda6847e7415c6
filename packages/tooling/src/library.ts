import { readFileSync, writeFileSync } from "node:fs";
import { basename, isAbsolute } from "node:path";
import type { Options } from "tsup";

/** tsup names a CommonJS file in its own map by its full path, which would ship the builder's folders. */
const RELATIVE_MAPS: NonNullable<Options["plugins"]>[number] = {
  name: "relative-maps",
  buildEnd({ writtenFiles }): void {
    for (const { name } of writtenFiles.filter((file) => file.name.endsWith(".cjs.map"))) {
      const map: { file?: string; sources: string[] } = JSON.parse(readFileSync(name, "utf8"));
      const sources = map.sources.map((source) => (isAbsolute(source) ? basename(source) : source));
      writeFileSync(name, JSON.stringify({ ...map, file: basename(name, ".map"), sources }));
    }
  },
};

/** The tsup settings of a published package: ESM and CommonJS, each with its types and source maps. */
export function library(entry: Record<string, string>): Options & { dts: { compilerOptions: object } } {
  return {
    entry,
    format: ["esm", "cjs"],
    target: "es2022",
    platform: "neutral",
    external: [/^node:/],
    removeNodeProtocol: false,
    // The entries of a package must share one copy of each class, in CommonJS too.
    splitting: true,
    sourcemap: true,
    plugins: [RELATIVE_MAPS],
    clean: true,
    // tsup sets `baseUrl`, which TypeScript 6 deprecates.
    dts: { compilerOptions: { ignoreDeprecations: "6.0" } },
  };
}
