// Plain JavaScript, because this runs before anything is installed.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The root folder of the repository. */
export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

/**
 * Runs a command in the root. Its output shows only if it fails, and it leaves stdin to the game.
 * @param {string} command
 * @returns {void}
 */
export function quietly(command) {
  const env = { ...process.env, TURBO_TELEMETRY_DISABLED: "1" };
  const result = spawnSync(command, { cwd: ROOT, env, shell: true, stdio: ["ignore", "pipe", "pipe"] });
  if (result.status === 0) return;
  process.stderr.write(`${result.stdout}${result.stderr}\nThis step failed: ${command}\n`);
  process.exit(1);
}

/**
 * Installs the workspace with the pinned pnpm, unless what is installed matches the lockfile.
 * @returns {void}
 */
export function install() {
  const installed = join(ROOT, "node_modules/.pnpm/lock.yaml");
  if (existsSync(installed) && textOf(installed) === textOf(join(ROOT, "pnpm-lock.yaml"))) return;
  const { packageManager } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  process.stderr.write("Installing Digfield's tools. This happens once.\n");
  quietly(
    `npx -y ${packageManager} install --frozen-lockfile --prod=false --config.confirmModulesPurge=false`,
  );
}

/**
 * Installs the workspace, and builds the packages that a turbo filter names.
 * @param {string} filter
 * @returns {void}
 */
export function build(filter) {
  install();
  quietly(`turbo run build --filter="${filter}" --output-logs=errors-only`);
}

/**
 * A file's text, whichever line endings it was given on its way here.
 * @param {string} path
 * @returns {string}
 */
function textOf(path) {
  return readFileSync(path, "utf8").replaceAll("\r\n", "\n");
}
