import { library, scriptTag, withLit } from "../tooling/src/library.ts";

const ENTRIES = Object.fromEntries(
  ["index", "board", "react", "preact", "vue"].map((name) => [name, `src/${name}.ts`]),
);

export default [
  // The builds run at once into one folder, so this one spares the other's files.
  { ...library(ENTRIES), ...withLit(), clean: ["!digfield.js*"] },
  scriptTag("src/script.ts"),
];
