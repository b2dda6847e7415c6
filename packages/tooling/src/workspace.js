// Plain JavaScript, because this runs before anything is installed.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The root folder of the repository. */
export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

/** Defines `require` in an ES module bundle of the command, which needs it because Commander is CommonJS. */
export const REQUIRE_BANNER =
  'import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);';

const LOCKFILE = "pnpm-lock.yaml";
/** pnpm's record of what it has installed. After a full install it is a copy of the lockfile. */
const INSTALLED = "node_modules/.pnpm/lock.yaml";
/** The text of both files above, as it was after the last `installForCommand`. */
const COMMAND_STAMP = "node_modules/.command-installed";

/**
 * Installs the whole workspace, unless what is installed matches the lockfile.
 * @returns {void}
 */
export function install() {
  if (textOf(INSTALLED) === textOf(LOCKFILE)) return;
  process.stderr.write("Installing Digfield's tools. This happens once.\n");
  pnpmInstall("--prod=false");
}

/**
 * Installs only what `npm start` needs: the command's dependencies and esbuild.
 * @returns {void}
 */
export function installForCommand() {
  // A partial install would remove the tools of a clone that already has them.
  if (existsSync(join(ROOT, "node_modules/turbo"))) {
    install();
    return;
  }
  const state = () => textOf(LOCKFILE) + textOf(INSTALLED);
  if (textOf(COMMAND_STAMP) === state()) return;
  process.stderr.write("Installing what the command needs. This happens once.\n");
  pnpmInstall("--prod --filter=@digfield/example-cli... --filter=@digfield/tooling");
  writeFileSync(join(ROOT, COMMAND_STAMP), state());
}

/**
 * Runs a turbo task in the named packages and those that they depend on, or in all packages if none is named.
 * @param {string} task
 * @param {string[]} packages
 * @returns {void}
 */
export function runTask(task, packages = []) {
  const filters = packages.map((name) => `--filter=${name}`).join(" ");
  runQuietly(`turbo run ${task} ${filters} --output-logs=errors-only`);
}

/**
 * Runs `pnpm install` with the version of pnpm that `package.json` pins.
 * @param {string} flags
 * @returns {void}
 */
function pnpmInstall(flags) {
  const { packageManager } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  runQuietly(
    `npx -y ${packageManager} install --frozen-lockfile --config.confirmModulesPurge=false ${flags}`,
  );
}

/**
 * Runs a command in the root. Its output is shown only if it fails, and it leaves stdin for the game.
 * @param {string} command
 * @returns {void}
 */
function runQuietly(command) {
  const env = { ...process.env, TURBO_TELEMETRY_DISABLED: "1" };
  const result = spawnSync(command, { cwd: ROOT, env, shell: true, stdio: ["ignore", "pipe", "pipe"] });
  if (result.status === 0) return;
  process.stderr.write(`${result.stdout}${result.stderr}\nThis step failed: ${command}\n`);
  process.exit(1);
}

/**
 * Returns the text of a file in the repository with LF line endings, or an empty string if it does not exist.
 * @param {string} path
 * @returns {string}
 */
function textOf(path) {
  const file = join(ROOT, path);
  return existsSync(file) ? readFileSync(file, "utf8").replaceAll("\r\n", "\n") : "";
}
