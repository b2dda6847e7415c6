// `npm start`: builds the command, and runs it in this process, where it has stdin and gets each signal.
import { build } from "./workspace.js";

build("@digfield/example-cli");
// npm runs a script in the root, but a path that the user typed starts from where they stand.
process.chdir(process.env.INIT_CWD ?? ".");
await import(new URL("../../example-cli/dist/bin.js", import.meta.url).href);
