// `simulate` and `batch` take a game's name as an argument, so they accept the board flags of every game.
import { GAMES, type Game, type MatchOptions, type Setting } from "@digfield/play";
import { Argument, type Command } from "commander";
import { flagOf, matchOptionsOf } from "./flags.ts";

const NAMES = GAMES.map(({ name }) => name);
const SETTINGS: Setting[] = [
  ...new Map(
    GAMES.flatMap((game) => game.settings.map((setting) => [setting.name, setting] as const)),
  ).values(),
];

function gamesWith(setting: Setting): Game[] {
  return GAMES.filter(({ settings }) => settings.some(({ name }) => name === setting.name));
}

/** Adds the argument that names a game, and every game's board flags. */
export function withAnyGame(command: Command, argument: "<GAME>" | "[GAME]"): Command {
  command.addArgument(new Argument(argument, "the game to play").choices(NAMES));
  for (const setting of SETTINGS) {
    const flag = flagOf(setting);
    const sharing = gamesWith(setting).map(({ name }) => name);
    // The range and the default of a shared flag differ between games, so its help omits them.
    if (sharing.length > 1) flag.description = setting.summary;
    command.addOption(flag.helpGroup(`Options of ${sharing.join(" and ")}:`));
  }
  return command;
}

/** Returns the match options that such a command was given. A flag that belongs to another game is a usage error. */
export function selectedMatchOptions(command: Command): MatchOptions {
  const [name] = command.processedArgs;
  if (name === undefined) command.error("error: missing required argument 'GAME'");
  const game = GAMES[NAMES.indexOf(name)];
  const given = command.opts();
  const foreign = SETTINGS.find(
    (setting) => flagOf(setting).attributeName() in given && !gamesWith(setting).includes(game),
  );
  if (foreign)
    command.error(`error: --${foreign.name} is an option of ${gamesWith(foreign)[0].name}, not of ${name}`);
  return matchOptionsOf(game, given);
}
