// Tries the code in the manual as a reader would, in an empty project with the tarballs installed. Each page has
// a folder of its own. What happens to a fenced block depends on its first line:
//
// | fence | what is checked |
// | --- | --- |
// | `ts`, `tsx` | It type-checks strictly, and runs. |
// | any with `title="name"` | It is saved under that name, for the page's other blocks to use. Only types are checked. |
// | `text output` | It is what the block before it printed. |
// | `console` | Each `$` command runs, and prints what follows it. `…` stands for any text. |
// | `sh` | Each line that starts with `digfield` runs, with `quit` as its input. |
import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packedTarballs } from "../pack.ts";
import { project } from "../project.ts";
import { run, sourceFiles } from "../shell.ts";
import { ROOT } from "../workspace.js";

/** What the recipes ask their readers to install. */
const RECIPE_PACKAGES = [
  "tsx@4",
  "@types/node@20",
  "@types/better-sqlite3@7",
  "react@19",
  "react-dom@19",
  "@types/react@19",
  "@types/react-dom@19",
  "@happy-dom/global-registrator@21",
];
const OPTIONS = {
  strict: true,
  target: "es2023",
  module: "nodenext",
  jsx: "react-jsx",
  types: ["node"],
  allowImportingTsExtensions: true,
  skipLibCheck: true,
  noEmit: true,
};

/** A beginner board, drawn by the picture reader's tests. Each page's folder starts with it, as the reader's own screenshot. */
const SCREENSHOTS = join(import.meta.dirname, "screenshots");

const HAS_SAMPLES = /^(README\.md|docs\/.*\.md|packages\/[^/]+\/(README\.md|src\/.*\.ts))$/;

/** The commit of the last release, whose manual must keep working. */
const RELEASE = "02ea3a5";

interface Block {
  /** What follows the opening fence, such as `ts title="game.ts"`. */
  fence: string;
  code: string;
  /** The name of the file that it is saved as, if it is saved. */
  file: string | undefined;
}

interface Page {
  path: string;
  blocks: Block[];
}

/** Type-checks and runs every sample in the READMEs, the manual and the API's comments. */
export function samples(): void {
  const paths = sourceFiles().filter((path) => HAS_SAMPLES.test(path));
  runPages(paths.map((path) => ({ path, blocks: blocksOf(path) })));
}

/** Does the same with the samples of the last release, against today's packages. Their sentences may be reworded. */
export function releasedSamples(): void {
  const paths = run(ROOT, ["git", "grep", "--name-only", "```", RELEASE])
    .trim()
    .replaceAll(`${RELEASE}:`, "")
    .split("\n");
  const pages = paths
    .filter((path) => HAS_SAMPLES.test(path))
    .map((path) => ({ path, blocks: blocksOf(path, run(ROOT, ["git", "show", `${RELEASE}:${path}`])) }));
  // A run of lines that each have three words in a row may be anything, and so may the message of an error. Boards,
  // numbers and names must be as shown.
  runPages(pages, (shown) =>
    shown.replace(/^(.*[A-Za-z]+,? [a-z]+,? [a-z]+.*\n?)+/gm, "…").replace(/error: '.*'/g, "error: '…'"),
  );
}

/** Runs the pages' samples, and fails with a list of all that went wrong. `loosen` changes the output that is expected. */
function runPages(allPages: Page[], loosen = (shown: string): string => shown): void {
  const folder = project([...packedTarballs(), ...RECIPE_PACKAGES]);
  const tsconfig = JSON.stringify({ compilerOptions: OPTIONS });
  const pages = allPages.filter(({ blocks }) => blocks.length > 0);
  const homeOf = (path: string): string => join(folder, path.replace(/\W/g, "-"));
  writeFileSync(join(folder, "tsconfig.json"), tsconfig);
  for (const { path, blocks } of pages) {
    cpSync(SCREENSHOTS, homeOf(path), { recursive: true });
    writeFileSync(join(homeOf(path), "tsconfig.json"), tsconfig);
    for (const { file, code } of blocks) if (file) writeFileSync(join(homeOf(path), file), code);
  }

  const failures: string[] = [];
  const attempt = (path: string, work: () => void): void => {
    try {
      work();
    } catch (error) {
      failures.push(`${path}: ${error instanceof Error ? error.message : error}`);
    }
  };
  attempt("Types", () => run(folder, ["tsc"]));
  const commands = pages.flatMap(({ path, blocks }) =>
    commandsOf(blocks).map((command) => ({ path, ...command })),
  );
  for (const { path, command, input, shown } of commands) {
    attempt(path, () => {
      const shell = ["sh", "-c", `PATH="$0:$PATH"; ${command}`, join(folder, "node_modules/.bin")];
      const printed = run(homeOf(path), shell, input);
      assert(
        matches(printed, loosen(shown)),
        `The page shows:\n${shown}\nBut ${command} prints:\n${printed}`,
      );
    });
  }
  assert(commands.length > 0, "No samples were found.");
  assert(failures.length === 0, failures.join("\n\n"));
  console.log(`${commands.length} samples in ${pages.length} files type-check and run as shown`);
}

/** Returns the shell commands that run a page's blocks, each with the output that the page shows. */
function commandsOf(blocks: Block[]): { command: string; input?: string; shown: string }[] {
  return blocks.flatMap(({ fence, code, file }, index) => {
    const next = blocks[index + 1];
    if (/^tsx?$/.test(fence))
      return [{ command: `tsx ${file}`, shown: next?.fence === "text output" ? next.code : "…" }];
    if (fence === "sh")
      return (code.match(/^digfield .*/gm) ?? []).map((command) => ({
        command,
        input: "quit\n",
        shown: "…",
      }));
    if (fence !== "console") return [];
    return code
      .split(/^\$ /m)
      .slice(1)
      .map((step) => {
        const [command, ...shown] = step.split("\n");
        return { command, shown: shown.join("\n") };
      });
  });
}

/** Returns the fenced blocks of a page, or of the comments in a source file. */
export function blocksOf(path: string, source = readFileSync(join(ROOT, path), "utf8")): Block[] {
  const text = path.endsWith(".ts") ? source.replace(/^ *\* ?/gm, "") : source;
  return [...text.matchAll(/^```(.+)\n([\s\S]*?)^```$/gm)].map(([, fence, code], index) => ({
    fence,
    code,
    file: /title="(.+)"/.exec(fence)?.[1] ?? (/^tsx?$/.test(fence) ? `sample-${index}.${fence}` : undefined),
  }));
}

function matches(printed: string, shown: string): boolean {
  const tidy = (text: string): string => text.replace(/ +$/gm, "").trim();
  const parts = tidy(shown)
    .split("…")
    .map((part) => part.replace(/[^\w\s]/g, "\\$&"));
  return new RegExp(`^${parts.join("[^]*")}$`).test(tidy(printed));
}
