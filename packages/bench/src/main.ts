// `npm run bench` runs every suite, and `npm run bench -- engine spread` runs those named.
import { cpus } from "node:os";
import { engine } from "./engine.ts";
import { spread, spreadMemory } from "./spread.ts";

const SUITES = new Map<string, () => void | Promise<void>>(Object.entries({ engine, spread }));

const names = process.argv.slice(2);
const unknown = names.find((name) => !SUITES.has(name));
if (unknown === "spread-memory") {
  spreadMemory();
} else if (unknown !== undefined) {
  console.error(`There is no suite "${unknown}". Use ${[...SUITES.keys()].join(", ")}.`);
  process.exitCode = 2;
} else {
  console.log(`Node ${process.version} on ${cpus().length} cores of ${cpus()[0].model}`);
  for (const [name, suite] of SUITES) if (names.length === 0 || names.includes(name)) await suite();
}
