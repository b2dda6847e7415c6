import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { run, temporaryFolder } from "../shell.ts";
import { ROOT } from "../workspace.js";
import { blocksOf } from "./samples.ts";

const COMMAND = join(ROOT, "packages/example-cli");
const TESTS = "test_digfield_gym.py";

/** Checks that the Gymnasium environments pass their tests and the manual's agent learns, on the Python in `DIGFIELD_PYTHON`. */
export function python(): void {
  const program = process.env.DIGFIELD_PYTHON;
  if (!program) {
    console.log("Skipped: DIGFIELD_PYTHON names no Python with Gymnasium.");
    return;
  }
  const folder = temporaryFolder();
  const digfield = join(folder, "node_modules/.bin/digfield");
  mkdirSync(join(digfield, ".."), { recursive: true });
  symlinkSync(join(COMMAND, "dist/bin.js"), digfield);
  writeFileSync(join(folder, "digfield_gym.py"), run(folder, [digfield, "batch", "--python"]));
  copyFileSync(join(COMMAND, "python", TESTS), join(folder, TESTS));
  run(folder, [program, "-m", "unittest", TESTS]);
  console.log("The environments pass Gymnasium's checker, and their tests");

  const runSample = (page: string): string => {
    const sample = blocksOf(page).find(({ fence }) => fence.startsWith("python"));
    assert(sample, `${page} has no Python.`);
    return run(folder, [program, "-"], sample.code);
  };
  runSample("docs/bots.md");
  const printed = runSample("docs/recipes/learning.md");
  console.log(printed.trimEnd());
  const wins = [...printed.matchAll(/wins (\d+)%/g)].map(([, percent]) => Number(percent));
  assert(
    wins[0] < 10 && wins[wins.length - 1] > 50,
    "The recipe's agent must go from under 10% of wins to over 50%.",
  );
}
