// The commands that take a game's name as their argument have the board flags of every game.
import { GAMES, type Game, type MatchOptions, type Setting } from "@digfield/play";
import { Argument, type Command } from "commander";
import { boardOf, flagOf } from "./flags.ts";

const NAMES = GAMES.map(({ name }) => name);
const SETTINGS: Setting[] = [
  ...new Map(
    GAMES.flatMap((game) => game.settings.map((setting) => [setting.name, setting] as const)),
  ).values(),
];

function owners(setting: Setting): Game[] {
  return GAMES.filter(({ settings }) => settings.some(({ name }) => name === setting.name));
}

/** Adds the argument that names a game, and every game's board flags. */
export function withAnyGame(command: Command, argument: "<GAME>" | "[GAME]"): Command {
  command.addArgument(new Argument(argument, "the game to play").choices(NAMES));
  for (const setting of SETTINGS) {
    const flag = flagOf(setting);
    const sharing = owners(setting).map(({ name }) => name);
    // The range and the default of a shared flag are each game's own.
    if (sharing.length > 1) flag.description = setting.summary;
    command.addOption(flag.helpGroup(`Options of ${sharing.join(" and ")}:`));
  }
  return command;
}

/** The board that such a command asks for. A flag of another game is bad usage. */
export function chosenBoard(command: Command): MatchOptions {
  const [name] = command.processedArgs;
  if (name === undefined) command.error("error: missing required argument 'GAME'");
  const game = GAMES[NAMES.indexOf(name)];
  const given = command.opts();
  const stray = SETTINGS.find(
    (setting) => flagOf(setting).attributeName() in given && !owners(setting).includes(game),
  );
  if (stray) command.error(`error: --${stray.name} is an option of ${owners(stray)[0].name}, not of ${name}`);
  return boardOf(game, given);
}
