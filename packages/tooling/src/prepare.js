// Builds the root bundle when Digfield is installed from a git URL: as `prepare` for npm, and `prepack` for pnpm.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { install, ROOT, runTask } from "./workspace.js";

// pnpm also runs `prepare` whenever it installs the workspace, which needs no bundle.
const { npm_config_user_agent: agent, npm_lifecycle_event: script } = process.env;
const isWorkspaceInstall = agent?.startsWith("pnpm") && script === "prepare";
if (!isWorkspaceInstall) {
  // These describe the user's install, and would misdirect ours.
  for (const name of ["force", "global", "prefix", "global_prefix", "package", "call"]) {
    delete process.env[`npm_config_${name}`];
  }
  install();
  // Whatever is there may be of other sources. An install runs this several times, and turbo builds only once.
  rmSync(join(ROOT, "dist"), { recursive: true, force: true });
  runTask("bundle");
}
