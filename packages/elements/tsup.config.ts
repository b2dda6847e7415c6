import { library, scriptTag, withLit } from "../tooling/src/library.ts";

export default [
  // The builds run at once into one folder, so this one spares the other's files.
  { ...library({ index: "src/index.ts", board: "src/board.ts" }), ...withLit(), clean: ["!digfield.js*"] },
  scriptTag("src/script.ts"),
];
