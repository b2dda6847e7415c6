// `npm start` bundles the command from its sources, and runs it in this process, where it has stdin and gets each signal.
// Bundling takes a fraction of a second, so it is done on every start and can never be out of date.
import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { bundleCommand } from "./bundle-command.js";
import { ROOT } from "./workspace.js";

const script = await bundleCommand();

// The rename is atomic, so a game that starts at the same moment never reads half a file.
const command = join(ROOT, "node_modules/.cache/digfield/bin.mjs");
const temporary = `${command}.${process.pid}`;
mkdirSync(dirname(command), { recursive: true });
writeFileSync(temporary, script);
renameSync(temporary, command);

// npm runs a script in the root, but the user's paths are relative to the folder where they ran it.
process.chdir(process.env.INIT_CWD ?? ".");
await import(pathToFileURL(command).href);
