import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";
import { ROOT } from "./src/workspace.js";

/** The packages whose tests only call functions. The others start browsers, terminals or processes. */
const PURE_PACKAGES = ["common", "grid", "bonedig", "truefalse", "play", "tooling"];

/** The test files that can share a process and its loaded modules: those of the pure packages that mock nothing. */
const SHARING = PURE_PACKAGES.flatMap((name) =>
  readdirSync(join(ROOT, "packages", name, "test"), { recursive: true, encoding: "utf8" })
    .map((file) => `packages/${name}/test/${file.replaceAll("\\", "/")}`)
    .filter((file) => file.endsWith(".test.ts") && !/\bvi\./.test(readFileSync(join(ROOT, file), "utf8"))),
);

/** The browser tests. They are not isolated, so that each worker loads Playwright and starts Chromium only once. */
const BROWSER = ["packages/{elements,example-web}/test/**/*.test.ts"];

/** Starts the browser tests and the isolated tests first. They take longest, and one that started last would leave the other cores idle. */
class IsolatedFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ project }: TestSpecification): number =>
      ["browser", "isolated", "shared"].indexOf(project.name);
    return (await super.sort(files)).toSorted((a, b) => rank(a) - rank(b));
  }
}

const settings = {
  root: ROOT,
  setupFiles: ["packages/tooling/test/seed.ts"],
  tags: [{ name: "slow", description: "Left out of `npm test`, and run by `npm run check -- slow`." }],
  // A longer fuzz run is given more time.
  testTimeout: 60_000 + 20 * Number(process.env.FUZZ_RUNS ?? 0),
  hookTimeout: 60_000,
};

export default defineConfig({
  root: ROOT,
  test: {
    projects: [
      {
        test: {
          ...settings,
          name: "isolated",
          include: ["packages/*/test/**/*.test.ts"],
          exclude: [...SHARING, ...BROWSER],
        },
      },
      { test: { ...settings, name: "browser", include: BROWSER, isolate: false } },
      { test: { ...settings, name: "shared", include: SHARING, isolate: false } },
    ],
    tags: settings.tags,
    sequence: { sequencer: IsolatedFirst },
    hideSkippedTests: true,
    // The default leaves a core free, which on two cores means one worker that mostly waits for a browser or a terminal.
    maxWorkers: "100%",
  },
});
