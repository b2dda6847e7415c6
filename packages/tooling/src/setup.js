// Installs the workspace, then builds the packages that the argument names, if there is one.
import { build, install } from "./workspace.js";

const [filter] = process.argv.slice(2);
if (filter) build(filter);
else install();
