// `npm run tarballs`: packs the public packages into the folder `tarballs`, and prints how to install them.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { pack } from "./pack.ts";
import { ROOT } from "./workspace.js";

const destination = join(ROOT, "tarballs");
rmSync(destination, { recursive: true, force: true });
// Each is named, as Windows has no shell to expand `*.tgz`. Double quotes work in every shell.
const paths = pack(ROOT, destination).map((path) => `"${path}"`);
console.log(`Run this in your project:\n\nnpm install ${paths.join(" ")}`);
