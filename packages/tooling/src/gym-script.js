// `gym-script.js FILE` writes the script that the Python package runs. Its build calls this.
import { writeFileSync } from "node:fs";
import { bundleCommand } from "./bundle-command.js";

writeFileSync(process.argv[2], await bundleCommand());
