import { readdirSync } from "node:fs";
import { join } from "node:path";
import { PUBLISHED } from "./packages.ts";
import { run } from "./shell.ts";

/** Packs the built public packages of a workspace, and lists the tarballs. `npm pack` would leave `workspace:` ranges in. */
export function pack(workspace: string, destination: string): string[] {
  const filters = PUBLISHED.map((name) => `--filter=@digfield/${name}`);
  run(workspace, ["pnpm", "--recursive", ...filters, "pack", "--pack-destination", destination]);
  return readdirSync(destination).map((name) => join(destination, name));
}
