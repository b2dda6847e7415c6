import { ConsoleIO } from "@digfield/console-io";
import type { Game } from "@digfield/play";
import { run } from "./program/program.ts";

/** The options of {@link main}. */
export interface MainOptions {
  /** Games from `defineGame`. Each becomes a command under its name, and is listed in the menu before Digfield's own. */
  games?: readonly Game[];
  /** The command-line arguments. The default is those of the process. */
  args?: readonly string[];
}

/**
 * Runs the `digfield` command with games of your own, closes the console, and resolves to the exit status. Each game
 * gets its flags, the full screen, prompts, `--save` and `--json`.
 */
export function main(
  { games = [], args = process.argv.slice(2) }: MainOptions = {},
  io: ConsoleIO = new ConsoleIO(),
): Promise<number> {
  return run([...args], io, games);
}
