/** The folders of the four libraries. */
const LIBRARIES = ["grid", "bonedig", "truefalse", "console-io"];

/** The folders of all that is published. */
export const PUBLISHED = [...LIBRARIES, "example-cli"];

/** The source of each public entry, by its name in the root bundle. */
export const ENTRIES: Record<string, string> = Object.fromEntries([
  ...LIBRARIES.map((name) => [name, `packages/${name}/src/index.ts`]),
  ...["bonedig", "truefalse"].map((name) => [`${name}-solver`, `packages/${name}/src/solver/index.ts`]),
]);
