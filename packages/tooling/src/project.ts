import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { run, temporaryFolder } from "./shell.ts";

/** Creates an empty project outside the repository, with these packages installed by npm. */
export function project(packages: string[]): string {
  const folder = emptyProject();
  run(folder, ["npm", "install", "--no-audit", "--no-fund", ...packages]);
  return folder;
}

/** Creates an empty project, and adds Digfield with pnpm. The git URL ends with a commit, as pnpm allows a build only of one. */
export function pnpmProject(url: string): string {
  const folder = emptyProject();
  run(folder, ["pnpm", "add", `--allow-build=digfield@${url}`, url]);
  return folder;
}

function emptyProject(): string {
  const folder = temporaryFolder();
  writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, type: "module" }));
  return folder;
}
