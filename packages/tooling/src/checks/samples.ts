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
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pack } from "../pack.ts";
import { project } from "../project.ts";
import { run, scratch, sourceFiles } from "../shell.ts";
import { ROOT } from "../workspace.js";

/** What the recipes ask their readers to install. */
const RECIPE_PACKAGES = [
  "tsx@4",
  "@types/node@20",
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

interface Block {
  fence: string;
  code: string;
  /** What it is saved as, if anything. */
  file: string | undefined;
}

/** Type-checks and runs every sample in the READMEs, the guides and the API's comments. */
export function samples(): void {
  const folder = project([...pack(ROOT, scratch()), ...RECIPE_PACKAGES]);
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions: OPTIONS }));
  const pages = sourceFiles()
    .filter((path) => /^(README\.md|docs\/.*\.md|packages\/[^/]+\/(README\.md|src\/.*\.ts))$/.test(path))
    .map((path) => ({ path, home: join(folder, path.replace(/\W/g, "-")), blocks: blocksOf(path) }))
    .filter(({ blocks }) => blocks.length > 0);
  for (const { home, blocks } of pages) {
    mkdirSync(home);
    writeFileSync(join(home, "tsconfig.json"), JSON.stringify({ compilerOptions: OPTIONS }));
    for (const { file, code } of blocks) if (file) writeFileSync(join(home, file), code);
  }
  run(folder, ["tsc"]);

  let tried = 0;
  for (const { path, home, blocks } of pages) {
    const shell = (command: string, input = ""): string =>
      run(home, ["sh", "-c", `PATH="$0:$PATH"; ${command}`, join(folder, "node_modules/.bin")], input);
    const compare = (printed: string, shown: string): void => {
      tried++;
      assert(matches(printed, shown), `${path} shows:\n${shown}\nBut the sample prints:\n${printed}`);
    };
    for (const [index, { fence, code, file }] of blocks.entries()) {
      const next = blocks[index + 1];
      if (/^tsx?$/.test(fence))
        compare(shell(`tsx ${file}`), next?.fence === "text output" ? next.code : "…");
      for (const step of fence === "console" ? code.split(/^\$ /m).slice(1) : []) {
        const [command, ...shown] = step.split("\n");
        compare(shell(command), shown.join("\n"));
      }
      for (const line of (fence === "sh" && code.match(/^digfield .*/gm)) || [])
        compare(shell(line, "quit\n"), "…");
    }
  }
  assert(tried > 0, "No samples were found.");
  console.log(`${tried} samples in ${pages.length} files type-check and run as shown`);
}

/** The fenced blocks of a page, or of a source's comments. */
export function blocksOf(path: string): Block[] {
  const source = readFileSync(join(ROOT, path), "utf8");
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
