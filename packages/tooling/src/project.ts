import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { run, scratch } from "./shell.ts";

/** An empty project outside the repository, with these packages installed by npm. */
export function project(packages: string[]): string {
  const folder = scratch();
  writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, type: "module" }));
  run(folder, ["npm", "install", "--no-audit", "--no-fund", ...packages]);
  return folder;
}
