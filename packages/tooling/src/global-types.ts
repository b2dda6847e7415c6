import { readFileSync } from "node:fs";
import { join } from "node:path";
import { LIBRARY_ENTRIES } from "./packages.ts";
import { ROOT } from "./workspace.js";

/**
 * Returns the declarations of the global that `digfield.js` adds, for `dist/global.d.ts`. They are the re-exports of
 * that script's entry. In the root package, every library is a file beside them.
 */
export function globalTypes(isRoot: boolean): string {
  const entry = readFileSync(join(ROOT, "packages/elements/src/script.ts"), "utf8");
  const moduleFor = (path: string): string => {
    const name = path === "./index.ts" ? "elements" : path.replace("@digfield/", "");
    const library = LIBRARY_ENTRIES.find((known) => known.name === name);
    if (!library) throw new Error(`The script exports from ${path}, which is not a public entry.`);
    return isRoot ? `./${library.flat}.js` : path.replace(/\.ts$/, ".js");
  };
  const exports = Array.from(
    entry.matchAll(/^(export [^;]+ from) "(.+)";/gm),
    ([, names, path]) => `${names} "${moduleFor(path)}";`,
  );
  return `import * as members from "./global.js";

${exports.join("\n")}

declare global {
  /** What \`digfield.js\` exports. */
  var Digfield: typeof members;
}
`;
}
