import assert from "node:assert/strict";
import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { run, temporaryClone, temporaryFolder } from "../shell.ts";
import { ROOT } from "../workspace.js";
import { blocksOf } from "./samples.ts";

const GYM = join(ROOT, "packages/gym");
/** The build tools and Gymnasium come from `DIGFIELD_PYTHON`, so pip needs no index. */
const OFFLINE = ["--no-index", "--no-build-isolation"];

/** Lints, builds, installs and tests the Python package, and runs the manual's Python, on the Python in `DIGFIELD_PYTHON`. */
export function python(): void {
  const program = process.env.DIGFIELD_PYTHON;
  if (!program) {
    console.log("Skipped: DIGFIELD_PYTHON names no Python with Gymnasium, hatchling, pytest, ruff and mypy.");
    return;
  }
  const sources = [GYM, join(ROOT, "packages/bench/python")];
  for (const tool of [["ruff", "check", ...sources], ["ruff", "format", "--check", ...sources], ["mypy"]])
    run(GYM, [program, "-m", ...tool]);
  console.log("ruff and mypy pass");

  const wheels = temporaryFolder();
  run(wheels, [program, "-m", "pip", "wheel", ...OFFLINE, "--no-deps", GYM]);
  const installed = environmentWith(program, join(wheels, readdirSync(wheels)[0]));
  console.log(
    `From the wheel: ${run(GYM, [installed, "-m", "pytest", "--quiet"]).trim().split("\n").at(-1)}`,
  );

  const fromGit = environmentWith(
    program,
    `git+${pathToFileURL(temporaryClone())}#subdirectory=packages/gym`,
  );
  for (const page of ["docs/gym.md", "packages/gym/README.md"]) runSample(fromGit, page);
  checkRecipe(runSample(fromGit, "docs/recipes/learning.md"));
  console.log("From the git URL, the manual's samples run");

  const project = temporaryFolder();
  const command = join(ROOT, "packages/example-cli/dist/bin.js");
  writeFileSync(
    join(project, "digfield_gym.py"),
    run(project, [process.execPath, command, "batch", "--python"]),
  );
  mkdirSync(join(project, "node_modules/.bin"), { recursive: true });
  symlinkSync(command, join(project, "node_modules/.bin/digfield"));
  runSample(program, "docs/gym.md", project);
  console.log("So do they from the file that `digfield batch --python` prints");
}

/** Installs a package into a new virtual environment, and returns that environment's Python. */
function environmentWith(program: string, source: string): string {
  const folder = temporaryFolder();
  const python = join(folder, "bin/python");
  run(folder, [program, "-m", "venv", "--system-site-packages", "--without-pip", "."]);
  run(folder, [python, "-m", "pip", "install", ...OFFLINE, source]);
  return python;
}

/** Runs a page's first Python sample, and returns what it printed. */
function runSample(program: string, page: string, folder = temporaryFolder()): string {
  const sample = blocksOf(page).find(({ fence }) => fence.startsWith("python"));
  assert(sample, `${page} has no Python.`);
  return run(folder, [program, "-"], sample.code);
}

function checkRecipe(printed: string): void {
  console.log(printed.trimEnd());
  const wins = [...printed.matchAll(/wins (\d+)%/g)].map(([, percent]) => Number(percent));
  assert(
    wins[0] < 10 && wins[wins.length - 1] > 50,
    "The recipe's agent must go from under 10% of wins to over 50%.",
  );
}
