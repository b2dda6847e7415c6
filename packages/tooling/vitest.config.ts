import { defineConfig } from "vitest/config";
import { ROOT } from "./src/workspace.js";

export default defineConfig({
  root: ROOT,
  test: {
    include: ["packages/*/test/**/*.test.ts"],
    setupFiles: ["packages/tooling/test/seed.ts"],
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
