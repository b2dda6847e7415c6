import type { ConsoleIO } from "@digfield/console-io";
import { printable } from "@digfield/grid";
import { Command, CommanderError } from "commander";
import { version } from "../package.json";
import { BoneDig } from "./bone-dig.ts";
import { withExamples, withFieldFlags, withPlayFlags, withYardFlags } from "./flags.ts";
import { chooseGame } from "./menu.ts";
import { BAD_USAGE, OK, statusOf } from "./status.ts";
import { playTrueFalse } from "./true-false.ts";

type Action = () => Promise<number>;

/** Runs the `digfield` command on these arguments, and gives its exit status. */
export function run(args: string[], io: ConsoleIO): Promise<number> {
  return statusOf(io, async () => {
    if (args.length > 0) return parse(args, io)();
    const command = io.interactive ? await chooseGame(io) : "--help";
    return command ? parse([command], io)() : OK;
  });
}

/** What the arguments ask for. Commander writes its help and its errors through the console (B11). */
function parse(args: string[], io: ConsoleIO): Action {
  let action: Action = async () => OK;
  const later = (chosen: Action): void => {
    action = chosen;
  };
  const program = new Command("digfield")
    .description("Two hidden-grid games. With no command on a terminal, it offers a menu.")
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
  withExamples(program, "bonedig", "truefalse --difficulty hard --start safe", "help truefalse");

  const bonedig = program.command("bonedig").description("dig up buried lines of bones");
  withPlayFlags(withYardFlags(bonedig))
    .option("--no-map", "do not print the map of the bones")
    .action((options) => later(() => BoneDig.main(options, io)));
  withExamples(bonedig, "bonedig --no-map", "bonedig --lines 5,4,3,3,2 --seed 7 --save yard.json");

  const truefalse = program.command("truefalse").description("play Minesweeper with treasure");
  withPlayFlags(withFieldFlags(truefalse)).action((options) => later(() => playTrueFalse(options, io)));
  withExamples(
    truefalse,
    "truefalse --rows 6 --columns 8 --difficulty medium",
    "truefalse --start safe --save field.json",
  );

  try {
    program.parse(args, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    return async () => (error.exitCode === 0 ? OK : BAD_USAGE);
  }
  return action;
}
