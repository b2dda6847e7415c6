// Gives the package that is about to be packed a `dist` with nothing but the build of its present sources.
import { readFileSync, rmSync } from "node:fs";
import { build } from "./workspace.js";

// turbo restores a cached build over what is there, which would leave the chunks of any other build in place.
rmSync("dist", { recursive: true, force: true });
build(JSON.parse(readFileSync("package.json", "utf8")).name);
