import { GAMES, type Game } from "@digfield/play";
import { Argument, type Command } from "commander";
import { play } from "../commands/play.ts";
import { simulate } from "../commands/simulate.ts";
import type { Action } from "../status.ts";
import { addFileCommands } from "./file-commands.ts";
import { boardOf, count, exampleOf, flagOf, withExamples, withPlayFlags, withSeed } from "./flags.ts";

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
  addFileCommands(program, choose);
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
      .option("--games <N>", "how many games to play", count, 1000)
      .option("--threads <N>", "how many threads play (default: one for each core)", count),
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
    choose((io) => simulate(boardOf(game, given), given, io));
  });
}
