import type { Game, MatchOptions, Setting } from "@digfield/play";
import { type Command, InvalidArgumentError, Option } from "commander";

/** Reads a flag's value as a whole number above 0. */
export function count(text: string): number {
  if (/^\d{1,15}$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError("It must be a whole number of 1 or more.");
}

/** Returns a reader of a flag's value as a whole number from 1 to `most`. */
export function countUpTo(most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) > most)
      throw new InvalidArgumentError(`The limit is ${grouped(most)}.`);
    return count(text);
  };
}

/** Returns a number with commas between its thousands. */
export function grouped(number: number): string {
  return number.toLocaleString("en-US");
}

/** Adds the flag for a position that does not give its total. */
export function withMines(command: Command): Command {
  return command.option("--mines <N>", "the number of mines, for a position that does not say", count);
}

export function filled(text: string): string {
  if (text === "") throw new InvalidArgumentError("It must not be empty.");
  return text;
}

/** The flag of a setting. Its value stays text, for the match to check. */
export function flagOf(setting: Setting): Option {
  const { name, summary, choices, range, default: usual } = setting;
  // Commander would take a name that starts with "no-" for the opposite of another flag.
  if (setting.switch) return Object.assign(new Option(`--${name}`, summary), { negate: false });
  if (choices) {
    const flag = new Option(`--${name} <${name[0].toUpperCase()}>`, `${summary}; ${usual} by default`);
    return flag.choices(choices.map(({ value }) => value));
  }
  if (setting.cell) return new Option(`--${name} <ROW,COLUMN>`, `${summary}; counted from 1, as in 8,15`);
  if (range)
    return new Option(`--${name} <N>`, `${summary}, ${range.least} to ${range.most} (default: ${usual})`);
  return new Option(`--${name} <LENGTHS>`, `${summary} (default: ${usual})`);
}

/** The board that a command's flags ask for. */
export function boardOf(game: Game, flags: Record<string, string | undefined>): MatchOptions {
  const settings = game.settings.map((setting) => [setting.name, flags[flagOf(setting).attributeName()]]);
  return { game: game.name, seed: flags.seed, ...Object.fromEntries(settings) };
}

/** A game's name with the flags of its example. */
export function exampleOf({ name, example }: Game): string {
  return [name, ...Object.entries(example).map(([flag, value]) => `--${flag} ${value}`)].join(" ");
}

/** Adds the flag that seeds the boards. */
export function withSeed(command: Command): Command {
  return command.option("--seed <S>", "deal the same boards every time", filled);
}

/** Adds the flags of a game that is played. */
export function withPlayFlags(command: Command, game: Game): Command {
  for (const setting of game.settings) command.addOption(flagOf(setting));
  withSeed(command)
    .option("--save <FILE>", "resume this file or start it, and write it after every move", filled)
    .option("--json", "play for a program: one JSON request a line in, one answer a line out");
  return game.printsMap
    ? command.option("--no-map", "do not print the map of what is hidden")
    : command.option("--plain", "play by prompts, in place of the full screen");
}

/** Adds examples to a command's help. */
export function withExamples(command: Command, ...examples: string[]): Command {
  return command.addHelpText("after", `\nExamples:\n${examples.map((example) => `  ${example}`).join("\n")}`);
}
