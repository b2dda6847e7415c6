// Installs the workspace, then builds the packages that the argument names, if there is one.
import { install, quietly } from "./workspace.js";

const [filter] = process.argv.slice(2);
install();
if (filter) quietly(`turbo run build --filter="${filter}" --output-logs=errors-only`);
