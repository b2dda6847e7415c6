import { DigfieldError, GAMES, type Game } from "@digfield/play";

const COMMANDS = ["analyze", "solve", "review", "convert", "simulate", "batch", "help"];
const FLAGS = ["save", "json", "plain", "map", "no-map", "help"];

/** Throws `invalid-game` unless each game can be a command, with a name and flags that nothing else has. */
export function checkOwnGames(games: readonly Game[]): readonly Game[] {
  if (!Array.isArray(games) || !games.every((game) => Array.isArray(game?.tools)))
    throw new DigfieldError("invalid-game", "games must be an array of what defineGame returns.");
  const taken = [...COMMANDS, ...GAMES.map(({ name }) => name)];
  for (const { name, settings } of games as readonly Game[]) {
    if (taken.includes(name))
      throw new DigfieldError(
        "invalid-game",
        `There is already a command "${name}", so a game needs another name.`,
      );
    taken.push(name);
    const flag = settings.find((setting) => FLAGS.includes(setting.name))?.name;
    if (flag)
      throw new DigfieldError(
        "invalid-game",
        `--${flag} is already a flag, so that setting of "${name}" needs another name.`,
      );
  }
  return games;
}
