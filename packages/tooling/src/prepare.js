// Builds the root bundle when npm installs Digfield from a git URL.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { install, quietly, ROOT } from "./workspace.js";

const underPnpm = process.env.npm_config_user_agent?.startsWith("pnpm");
if (!underPnpm && !existsSync(join(ROOT, "dist/bin.js"))) {
  // These describe the user's install, and would misdirect ours.
  for (const name of ["force", "global", "prefix", "global_prefix", "package", "call"]) {
    delete process.env[`npm_config_${name}`];
  }
  install();
  quietly("npm run bundle");
}
