/**
 * The source of each library's public entries, by what follows `@digfield/` in an import. The checks and the root
 * bundle follow this table, and `test/packages.test.ts` checks that the settings written in JSON agree with it.
 */
const SOURCES = {
  grid: "index.ts",
  bonedig: "index.ts",
  "bonedig/solver": "solver/index.ts",
  "bonedig/batch": "batch/index.ts",
  truefalse: "index.ts",
  "truefalse/solver": "solver/index.ts",
  "truefalse/batch": "batch/index.ts",
  "truefalse/formats": "formats/index.ts",
  "truefalse/picture": "picture/index.ts",
  play: "index.ts",
  "play/locales": "locales/index.ts",
  elements: "index.ts",
  "elements/board": "board.ts",
  "elements/react": "react.ts",
  "elements/preact": "preact.ts",
  "elements/vue": "vue.ts",
  "console-io": "index.ts",
};

/** One thing that a user can import. */
export interface Entry {
  /** What follows `@digfield/`, or `digfield/` in the root package: `bonedig/solver`. */
  name: string;
  /** Its folder in `packages`: `bonedig`. */
  folder: string;
  /** Its source, from `packages`: `bonedig/src/solver/index.ts`. */
  source: string;
  /** Its files' name in that package's `dist`: `solver`. */
  built: string;
  /** Its name in the root bundle, and its API report's: `bonedig-solver`. */
  flat: string;
}

function entry(name: string, source: string): Entry {
  const [folder, built = "index"] = name.split("/");
  return { name, folder, source: `${folder}/src/${source}`, built, flat: name.replace("/", "-") };
}

/** The entries of the libraries, which the root package offers too. */
export const LIBRARY_ENTRIES: Entry[] = Object.entries(SOURCES).map(([name, source]) => entry(name, source));

/** Every public entry. */
export const ENTRIES: Entry[] = [...LIBRARY_ENTRIES, entry("example-cli", "index.ts")];

/** The folders of the published packages. */
export const PUBLISHED: string[] = [...new Set(ENTRIES.map(({ folder }) => folder))];
