// Rebuilds the package that is about to be packed, so that its `dist` holds only the build of its current sources.
import { readFileSync, rmSync } from "node:fs";
import { install, runTask } from "./workspace.js";

install();
// turbo restores a cached build over what is there, which would leave the chunks of any other build in place.
rmSync("dist", { recursive: true, force: true });
runTask("build", [JSON.parse(readFileSync("package.json", "utf8")).name]);
