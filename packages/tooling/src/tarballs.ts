// `npm run tarballs`: packs the public packages into the folder `tarballs`.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { pack } from "./pack.ts";
import { ROOT } from "./workspace.js";

const destination = join(ROOT, "tarballs");
rmSync(destination, { recursive: true, force: true });
console.log(pack(ROOT, destination).join("\n"));
