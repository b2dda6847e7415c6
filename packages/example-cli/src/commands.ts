import type { ConsoleIO } from "@digfield/console-io";
import { Argument, type Command } from "commander";
import { analyze } from "./analyze.ts";
import { BoneDig } from "./bone-dig.ts";
import { BOARD_FLAGS, wholeNumber, withExamples, withPlayFlags, withSeed } from "./flags.ts";
import { review } from "./review.ts";
import { simulate } from "./simulate.ts";
import { playTrueFalse } from "./true-false.ts";

/** A command that is ready to run. It gives the exit status. */
export type Action = () => Promise<number>;

/** Adds the commands with their flags and examples. Parsing hands the one that was asked for to `choose`. */
export function addCommands(program: Command, io: ConsoleIO, choose: (action: Action) => void): void {
  withExamples(
    program,
    "digfield bonedig",
    "digfield truefalse --difficulty hard --start no-guess",
    "digfield help analyze",
  );

  withExamples(
    withPlayFlags(program.command("bonedig").description("dig up buried lines of bones"))
      .option("--no-map", "do not print the map of the bones")
      .action((options) => choose(() => BoneDig.main(options, io))),
    "digfield bonedig --no-map",
    "digfield bonedig --lines 5,4,3,3,2 --seed 7 --save yard.json",
    `echo '{"do":"dig","row":0,"column":3}' | digfield bonedig --json`,
  );

  withExamples(
    withPlayFlags(program.command("truefalse").description("play Minesweeper with treasure"))
      .option("--plain", "play by prompts, in place of the full screen")
      .action((options) => choose(() => playTrueFalse(options, io))),
    "digfield truefalse --rows 6 --columns 8 --difficulty medium",
    "digfield truefalse --start no-guess --save field.json",
    `echo '{"do":"hint"}' | digfield truefalse --json`,
  );

  withExamples(
    program
      .command("analyze")
      .description("give the odds and the best move for a board")
      .argument("<FILE>", "a board of either game in text, or a save, or - for stdin")
      .option("--json", "print { view, analysis, hint }")
      .action((path, { json = false }) => choose(() => analyze(path, json, io))),
    "digfield analyze board.csv",
    "digfield analyze field.json --json",
    String.raw`printf 'lines: 2\nX..\no..\n...' | digfield analyze -`,
  );

  withExamples(
    program
      .command("review")
      .description("judge each move of a saved game")
      .argument("<FILE>", "a save of either game, or - for stdin")
      .option("--json", "print { moves, summary }")
      .action((path, { json = false }) => choose(() => review(path, json, io))),
    "digfield review field.json",
    "digfield review yard.json --json",
  );

  withExamples(
    simulateCommand(program, io, choose),
    "digfield simulate bonedig --games 200",
    "digfield simulate truefalse --difficulty hard --start safe --seed 1 --json",
  );
}

function simulateCommand(program: Command, io: ConsoleIO, choose: (action: Action) => void): Command {
  const games = Object.keys(BOARD_FLAGS);
  const command = withSeed(
    program
      .command("simulate")
      .description("let the solver play, and report how it did")
      .addArgument(new Argument("<GAME>", "the game to play").choices(games))
      .option("--games <N>", "how many games to play", wholeNumber, 1000),
  ).option("--json", "print the results as JSON");
  for (const game of games) {
    for (const flag of BOARD_FLAGS[game]()) command.addOption(flag.helpGroup(`Options of ${game}:`));
  }
  return command.action((game, options) => {
    for (const other of games.filter((name) => name !== game)) {
      const stray = BOARD_FLAGS[other]().find((flag) => flag.attributeName() in options);
      if (stray) command.error(`error: ${stray.long} is an option of ${other}, not of ${game}`);
    }
    choose(() => simulate(game, options, io));
  });
}
