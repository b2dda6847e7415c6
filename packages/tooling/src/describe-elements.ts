// Writes what editors and other tools read about the elements, after their build. With `root`, it does so for the root package.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { globalTypes } from "./global-types.ts";
import { manifestOf } from "./manifest.ts";
import { ROOT } from "./workspace.js";

const isRoot = process.argv[2] === "root";
const folder = isRoot ? ROOT : join(ROOT, "packages/elements");
const paths = isRoot
  ? { game: "dist/elements.js", board: "dist/elements-board.js" }
  : { game: "dist/index.js", board: "dist/board.js" };

writeFileSync(
  join(folder, "dist/custom-elements.json"),
  `${JSON.stringify(await manifestOf(folder, paths), null, 2)}\n`,
);
writeFileSync(join(folder, "dist/global.d.ts"), globalTypes(isRoot));
