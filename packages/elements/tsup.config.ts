import { rmSync } from "node:fs";
import type { Options } from "tsup";
import { library } from "../tooling/src/library.ts";

// The three builds run at once into one folder, so none of them may clean it.
rmSync("dist", { recursive: true, force: true });
const modules = { ...library({ index: "src/index.ts", board: "src/board.ts" }), clean: false };

export default [
  { ...modules, format: "esm" },
  // Lit has no CommonJS build, so this one holds a copy: the one for Node, which also runs in a browser.
  {
    ...modules,
    format: "cjs",
    noExternal: [/^@?lit/],
    esbuildOptions(options) {
      options.conditions = ["node"];
    },
  },
  // A classic script, since a page that is opened as a file may load no module.
  {
    entry: { digfield: "src/index.ts" },
    format: "iife",
    target: "es2022",
    platform: "browser",
    noExternal: [/./],
    minify: true,
    sourcemap: true,
    outExtension: () => ({ js: ".js" }),
  },
] satisfies Options[];
