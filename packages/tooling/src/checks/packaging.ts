import { basename, join } from "node:path";
import { packedTarballs } from "../pack.ts";
import { run } from "../shell.ts";
import { ROOT } from "../workspace.js";

/** Runs publint and attw on the tarballs that would be published. */
export function packaging(): void {
  const tool = (name: string): string => join(ROOT, "packages/tooling/node_modules/.bin", name);
  for (const tarball of packedTarballs()) {
    run(ROOT, [tool("publint"), "run", "--strict", tarball]);
    run(ROOT, [tool("attw"), "--no-definitely-typed", tarball]);
    console.log(`${basename(tarball)}: publint and attw find nothing wrong`);
  }
}
