// The root package, which is all that npm installs from a git URL: every library and the command in one
// build, which needs only Lit. It is made from the sources, so that its entries share one copy of each class.
import { defineConfig } from "tsup";
import { library, scriptTag, withLit } from "./src/library.ts";
import { LIBRARY_ENTRIES } from "./src/packages.ts";
import { REQUIRE_BANNER } from "./src/workspace.js";

const tsconfig = "packages/tooling/tsconfig.sources.json";

const settings = library(
  Object.fromEntries(LIBRARY_ENTRIES.map(({ flat, source }) => [flat, `packages/${source}`])),
);

export default defineConfig([
  {
    ...settings,
    dts: { compilerOptions: { ...settings.dts.compilerOptions, baseUrl: "packages/tooling" } },
    tsconfig,
    ...withLit([/^@digfield/, /^pure-rand/, /^@noble/]),
    clean: ["!bin.js*", "!digfield.js*"],
    silent: true,
  },
  { ...scriptTag("packages/elements/src/script.ts"), tsconfig, silent: true },
  {
    entry: { bin: "packages/example-cli/src/bin.ts" },
    tsconfig,
    format: "esm",
    target: "node20",
    loader: { ".py": "text" },
    sourcemap: true,
    silent: true,
    // This belongs on the command alone, or the libraries would not run in a browser.
    banner: { js: REQUIRE_BANNER },
  },
]);
