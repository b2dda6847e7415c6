import { readdirSync } from "node:fs";
import { join } from "node:path";
import { PUBLISHED } from "./packages.ts";
import { run } from "./shell.ts";

/** Builds and packs the public packages of a workspace, and lists the tarballs. `npm pack` would leave `workspace:` ranges in. */
export function pack(workspace: string, destination: string): string[] {
  const filters = PUBLISHED.map((name) => `--filter=@digfield/${name}`);
  // One at a time, since each package's `prepack` restores the builds of those that it uses.
  run(workspace, [
    "pnpm",
    "--recursive",
    "--workspace-concurrency=1",
    ...filters,
    "pack",
    "--pack-destination",
    destination,
  ]);
  return readdirSync(destination).map((name) => join(destination, name));
}
