import type { ConsoleIO } from "@digfield/console-io";
import { GAMES, type Game } from "@digfield/play";
import { Argument, type Command } from "commander";
import { analyze } from "../commands/analyze.ts";
import { play } from "../commands/play.ts";
import { review } from "../commands/review.ts";
import { simulate } from "../commands/simulate.ts";
import { solve } from "../commands/solve.ts";
import { boardOf, count, exampleOf, filled, flagOf, withExamples, withPlayFlags, withSeed } from "./flags.ts";

/** A command that is ready to run. It gives the exit status. */
export type Action = (io: ConsoleIO) => Promise<number>;

/** Adds the commands with their flags and examples. Parsing hands the one that was asked for to `choose`. */
export function addCommands(program: Command, choose: (action: Action) => void): void {
  withExamples(program, ...GAMES.map((game) => `digfield ${exampleOf(game)}`), "digfield help analyze");
  for (const game of GAMES) {
    withExamples(
      withPlayFlags(program.command(game.name).description(game.summary), game).action((flags) =>
        choose((io) => play(boardOf(game, flags), flags, io)),
      ),
      `digfield ${exampleOf(game)}`,
      `digfield ${game.name} --seed 7 --save game.json`,
      `echo '{"do":"${game.moves[0].name}","row":0,"column":3}' | digfield ${game.name} --json`,
    );
  }
  withExamples(
    program
      .command("analyze")
      .description("give the odds and the best move for a board")
      .argument("<FILE>", "a board of any game in text, or a save, or - for stdin")
      .option("--json", "print { view, analysis, hint }")
      .option("--svg <OUT>", "also draw the board, with its odds and its hint", filled)
      .action((path, flags) => choose((io) => analyze(path, flags, io))),
    "digfield analyze board.csv",
    "digfield analyze game.json --json",
    String.raw`printf 'lines: 2\nX..\no..\n...' | digfield analyze -`,
  );
  withExamples(
    program
      .command("review")
      .description("judge each move of a saved game")
      .argument("<FILE>", "a save of any game, or - for stdin")
      .option("--json", "print { moves, summary, luck }")
      .action((path, { json = false }) => choose((io) => review(path, json, io))),
    "digfield review game.json",
    "digfield review game.json --json",
  );
  withExamples(
    program
      .command("solve")
      .description("work out a saved game by proof alone, and grade it")
      .argument("<FILE>", "a save, or - for stdin")
      .option("--json", "print { steps, won, grade }")
      .action((path, { json = false }) => choose((io) => solve(path, json, io))),
    "digfield solve game.json",
  );
  withExamples(
    simulateCommand(program, choose),
    ...GAMES.map((game) => `digfield simulate ${exampleOf(game)} --games 200`),
  );
}

function simulateCommand(program: Command, choose: (action: Action) => void): Command {
  const names = GAMES.map(({ name }) => name);
  const command = withSeed(
    program
      .command("simulate")
      .description("let the solver play, and report how it did")
      .addArgument(new Argument("<GAME>", "the game to play").choices(names))
      .option("--games <N>", "how many games to play", count, 1000),
  ).option("--json", "print the results as JSON");
  const owners = (name: string): Game[] =>
    GAMES.filter(({ settings }) => settings.some((setting) => setting.name === name));
  const settings = [
    ...new Map(
      GAMES.flatMap((game) => game.settings.map((setting) => [setting.name, setting] as const)),
    ).values(),
  ];
  for (const setting of settings) {
    const flag = flagOf(setting);
    const sharing = owners(setting.name).map(({ name }) => name);
    // The range and the default of a shared flag are each game's own.
    if (sharing.length > 1) flag.description = setting.summary;
    command.addOption(flag.helpGroup(`Options of ${sharing.join(" and ")}:`));
  }
  return command.action((name, given) => {
    const game = GAMES[names.indexOf(name)];
    const stray = settings.find(
      (setting) => flagOf(setting).attributeName() in given && !owners(setting.name).includes(game),
    );
    if (stray)
      command.error(`error: --${stray.name} is an option of ${owners(stray.name)[0].name}, not of ${name}`);
    choose((io) => simulate(boardOf(game, given), given.games, given.json ?? false, io));
  });
}
