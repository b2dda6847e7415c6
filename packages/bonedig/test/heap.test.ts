import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";

const SOLVER = new URL("../dist/solver.js", import.meta.url);

/** Runs a program with the built solver, under a heap of 256 MB, and returns what it prints. */
function printed(program) {
  const source = `import { analyze, sample, Yard } from "${SOLVER}";\n${program}`;
  const flags = ["--max-old-space-size=256", "--input-type=module", "--eval", source];
  return execFileSync(process.execPath, flags, { encoding: "utf8" }).trim();
}

test.each([
  [
    "100,000 samples of 100 by 100",
    `const view = Yard.create({ size: 100, seed: 1 }).view();
     console.log(sample(view, { count: 100000, seed: 1 }).length);`,
    "100000",
  ],
  [
    "a sample of many lengths that may not touch",
    `const lines = Array.from({ length: 20 }, (_, line) => 2 + line);
     console.log(sample(Yard.create({ size: 100, lines, touching: false, seed: 1 }).view(), { seed: 1 }).length);`,
    "1",
  ],
  [
    "the odds of 100 long lines over 6,700 found bones",
    `const lines = Array.from({ length: 100 }, (_, line) => Math.min(22 + line, 100));
     const yard = Yard.create({ size: 100, lines, seed: 1 });
     let found = 0;
     const cells = yard.solution().map((bone) => (bone && found++ < 6700 ? "bone" : "undug")).toArray();
     console.log(analyze({ ...yard.view(), cells }).exact);`,
    "false",
  ],
])("%s fits in a heap of 256 MB", { tags: ["slow"], timeout: 120_000 }, (_, program, output) => {
  expect(printed(program)).toBe(output);
});
