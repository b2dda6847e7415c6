import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { PUBLISHED } from "./packages.ts";
import { run, temporaryFolder } from "./shell.ts";
import { ROOT } from "./workspace.js";

/** Builds and packs the public packages of a workspace, and returns the tarballs' paths. `npm pack` would leave `workspace:` ranges in. */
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

let tarballs: string[] | undefined;

/** Returns this repository's tarballs, which are packed once for all the checks of a run, unless `DIGFIELD_TARBALLS` names a folder of them. */
export function packedTarballs(): string[] {
  const folder = process.env.DIGFIELD_TARBALLS;
  tarballs ??= folder
    ? readdirSync(folder).map((name) => resolve(folder, name))
    : pack(ROOT, temporaryFolder());
  return tarballs;
}
