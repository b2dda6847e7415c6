import { run } from "../shell.ts";
import { ROOT } from "../workspace.js";

/** Runs knip, which fails on a file, an export or a dependency that nothing uses. */
export function unused(): void {
  run(ROOT, ["knip", "--config", "packages/tooling/knip.jsonc", "--no-progress", "--no-config-hints"]);
  console.log("knip finds no unused file, export or dependency");
}
