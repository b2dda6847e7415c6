import type { ConsoleIO } from "@digfield/console-io";
import { printable } from "@digfield/grid";
import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import { type Action, BAD_USAGE, OK, statusOf } from "../status.ts";
import { addCommands } from "./commands.ts";
import { chooseGame } from "./menu.ts";

/** Runs the `digfield` command on these arguments, and gives its exit status. */
export function run(args: string[], io: ConsoleIO): Promise<number> {
  return statusOf(io, async () => {
    if (args.length > 0) return parse(args, io)(io);
    const chosen = io.interactive ? await chooseGame(io) : ["--help"];
    return chosen ? parse(chosen, io)(io) : OK;
  });
}

/** What the arguments ask for. Commander writes its help and its errors through the console (B11). */
function parse(args: string[], io: ConsoleIO): Action {
  let action: Action = async () => OK;
  const program = new Command("digfield")
    .description("Hidden-grid games. With no command on a terminal, it offers a menu.")
    .version(version)
    .exitOverride()
    .configureOutput({
      writeOut: (text) => io.write(text),
      writeErr: (text) => io.printError(text.trimEnd()),
      outputError: (text, write) =>
        write(
          printable(
            text
              .trim()
              .replace(/^error/, "digfield")
              .replace("\n(Did", " (Did"),
          ),
        ),
      getOutHelpWidth: () => 80,
      getErrHelpWidth: () => 80,
    });
  addCommands(program, (chosen) => {
    action = chosen;
  });
  try {
    program.parse(args, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    return async () => (error.exitCode === 0 ? OK : BAD_USAGE);
  }
  return action;
}
