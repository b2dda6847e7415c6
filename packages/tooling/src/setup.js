// `setup.js [TASK [PACKAGE...]]` installs the workspace, and then runs a turbo task if one is named.
import { install, runTask } from "./workspace.js";

const [task, ...packages] = process.argv.slice(2);
install();
if (task) runTask(task, packages);
