import type { ConsoleIO } from "@digfield/console-io";
import { printable } from "@digfield/grid";
import { GAMES, type Game } from "@digfield/play";
import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import { type Action, BAD_USAGE, OK, runAndClose } from "../status.ts";
import { addCommands } from "./commands.ts";
import { chooseGame } from "./menu.ts";
import { checkOwnGames } from "./own-games.ts";

/** Runs the `digfield` command on these arguments, and resolves to its exit status. */
export function run(args: string[], io: ConsoleIO, ownGames: readonly Game[] = []): Promise<number> {
  return runAndClose(io, async () => {
    const games = [...checkOwnGames(ownGames), ...GAMES];
    const chosen = args.length > 0 ? args : io.interactive ? await chooseGame(io, games) : ["--help"];
    return chosen ? parse(chosen, io, games)(io) : OK;
  });
}

/** Returns the action that the arguments select. Commander prints its help and errors through the console (B11). */
function parse(args: string[], io: ConsoleIO, games: readonly Game[]): Action {
  let action: Action = async () => OK;
  const program = new Command("digfield")
    .description("Play and analyze hidden-grid games. Run it without a command for a menu.")
    .version(version)
    .exitOverride()
    .configureOutput({
      writeOut: (text) => io.write(text),
      writeErr: (text) => io.printError(text.trimEnd()),
      outputError: (text, write) => write(errorLine(text)),
      getOutHelpWidth: () => 80,
      getErrHelpWidth: () => 80,
    });
  addCommands(program, games, (chosen) => {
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

/** Rewrites one of Commander's errors as a single line that starts with the command's name. */
function errorLine(text: string): string {
  const line = text.trim().replace("\n(Did", " (Did");
  return printable(line.replace(/^error/, "digfield"));
}
