// Plain JavaScript, because this runs before anything is installed.
import { installForCommand, REQUIRE_BANNER, ROOT } from "./workspace.js";

/**
 * Installs what the command needs, and bundles it from its sources into one script that needs only Node.
 * @returns {Promise<Uint8Array>}
 */
export async function bundleCommand() {
  installForCommand();
  const { build, stop } = await import("esbuild");
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: ["packages/example-cli/src/bin.ts"],
    tsconfig: "packages/tooling/tsconfig.sources.json",
    bundle: true,
    format: "esm",
    platform: "node",
    target: "node20",
    loader: { ".py": "text" },
    banner: { js: REQUIRE_BANNER },
    logLevel: "error",
    write: false,
    // esbuild has already printed the error.
  }).catch(() => process.exit(1));
  await stop();

  return outputFiles[0].contents;
}
