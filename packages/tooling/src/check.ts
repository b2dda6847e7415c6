// `npm run check` runs every check of the built packages, and `npm run check -- size` runs those named.
import { api } from "./checks/api.ts";
import { install } from "./checks/install.ts";
import { packaging } from "./checks/packaging.ts";
import { pictures } from "./checks/pictures.ts";
import { python } from "./checks/python.ts";
import { realFiles } from "./checks/real-files.ts";
import { recipes } from "./checks/recipes.ts";
import { release } from "./checks/release.ts";
import { releasedSamples, samples } from "./checks/samples.ts";
import { size } from "./checks/size.ts";
import { slow } from "./checks/slow.ts";
import { unused } from "./checks/unused.ts";
import { yardSize } from "./checks/yard-size.ts";

const CHECKS = new Map<string, () => void | Promise<void>>(
  Object.entries({
    slow,
    unused,
    size,
    api,
    packaging,
    samples,
    "released-samples": releasedSamples,
    recipes,
    python,
    "real-files": realFiles,
    pictures,
    install,
    release,
    "yard-size": yardSize,
  }),
);

const names = process.argv.slice(2);
for (const name of names.length > 0 ? names : CHECKS.keys()) {
  const check = CHECKS.get(name);
  if (!check) throw new Error(`There is no check "${name}". Use ${[...CHECKS.keys()].join(", ")}.`);
  console.log(`\n${name}`);
  try {
    await check();
  } catch (error) {
    // The other checks still run, so that one run shows all that is wrong.
    console.error(`The check "${name}" failed.`, error instanceof Error ? error.message : error);
    process.exitCode = 1;
  }
}
