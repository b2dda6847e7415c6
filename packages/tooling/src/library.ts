import { readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, isAbsolute, join } from "node:path";
import type { Options } from "tsup";
import { bareStyles } from "./bare-styles.ts";
import { workerAsString, workerShared } from "./worker-text.ts";

/** Makes source maps relative. tsup names a CommonJS file in its own map by its full path, which would ship the builder's folders. */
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

/**
 * What to add to the settings of a library that has the elements: their worker, and Lit. Lit has no CommonJS build,
 * so ours holds a copy: the one for Node, which also runs in a browser.
 */
export function withLit(bundled: RegExp[] = []): Options {
  return {
    noExternal: [...bundled, /^@?lit/],
    esbuildPlugins: [workerAsString(), bareStyles()],
    esbuildOptions(options, { format }): void {
      if (format === "cjs") options.conditions = ["node"];
      else options.external = ["lit"];
    },
  };
}

/** The settings of `digfield.js`. It is a classic script, since a page that is opened as a file may load no module. */
export function scriptTag(source: string): Options {
  return {
    entry: { digfield: source },
    format: "iife",
    globalName: "Digfield",
    target: "es2022",
    platform: "browser",
    noExternal: [/./],
    esbuildPlugins: [workerShared(join(dirname(source), "worker")), bareStyles()],
    minify: true,
    sourcemap: true,
    outExtension: () => ({ js: ".js" }),
  };
}
