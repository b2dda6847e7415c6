import type { Options } from "tsup";

/** The tsup settings of a published package: ESM and CommonJS, each with its types. */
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
    clean: true,
    // tsup sets `baseUrl`, which TypeScript 6 deprecates.
    dts: { compilerOptions: { ignoreDeprecations: "6.0" } },
  };
}
