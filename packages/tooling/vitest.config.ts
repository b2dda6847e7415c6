import { defineConfig } from "vitest/config";
import { ROOT } from "./src/workspace.js";

export default defineConfig({
  root: ROOT,
  test: {
    include: ["packages/*/test/**/*.test.ts"],
    setupFiles: ["packages/tooling/test/seed.ts"],
    tags: [{ name: "slow", description: "Left out of `npm test`, and run by `npm run check -- slow`." }],
    // A longer fuzz run is given longer.
    testTimeout: 60_000 + 20 * Number(process.env.FUZZ_RUNS ?? 0),
    hookTimeout: 60_000,
    // The default spares a core, which on two leaves one worker that mostly waits for a browser or a terminal.
    maxWorkers: "100%",
  },
});
