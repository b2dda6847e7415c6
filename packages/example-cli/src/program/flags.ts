import type { Game, MatchOptions, Setting } from "@digfield/play";
import { type Command, InvalidArgumentError, Option } from "commander";

/** Parses a flag's value as a positive integer. */
export function count(text: string): number {
  if (/^\d{1,15}$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError("It must be a whole number of 1 or more.");
}

/** Returns a parser for a flag whose value is an integer from 1 to `max`. */
export function countUpTo(max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) > max)
      throw new InvalidArgumentError(`The limit is ${formatNumber(max)}.`);
    return count(text);
  };
}

/** Formats a number with thousands separators. */
export function formatNumber(number: number): string {
  return number.toLocaleString("en-US");
}

/** Adds `--mines`, for a position that does not state its number of mines. */
export function withMines(command: Command): Command {
  return command.option("--mines <N>", "the number of mines, if the position does not state it", count);
}

/** Checks that a flag's value is not empty. */
export function nonEmpty(text: string): string {
  if (text === "") throw new InvalidArgumentError("It must not be empty.");
  return text;
}

/** Returns the flag for a setting. Its value stays a string, which `Match.create` validates. */
export function flagOf(setting: Setting): Option {
  const { name, summary, choices, range, default: defaultValue } = setting;
  // Commander would treat a name that starts with "no-" as the negation of another flag.
  if (setting.switch) return Object.assign(new Option(`--${name}`, summary), { negate: false });
  if (choices) {
    const flag = new Option(`--${name} <${name[0].toUpperCase()}>`, `${summary}; ${defaultValue} by default`);
    return flag.choices(choices.map(({ value }) => value));
  }
  if (setting.cell) return new Option(`--${name} <ROW,COLUMN>`, `${summary}; counted from 1, as in 8,15`);
  if (range)
    return new Option(
      `--${name} <N>`,
      `${summary}, ${range.least} to ${range.most} (default: ${defaultValue})`,
    );
  return new Option(`--${name} <LENGTHS>`, `${summary} (default: ${defaultValue})`);
}

/** Converts a command's flags to the options of a match. */
export function matchOptionsOf(game: Game, flags: Record<string, string | undefined>): MatchOptions {
  const settings = game.settings.map((setting) => [setting.name, flags[flagOf(setting).attributeName()]]);
  return { game: game.name, seed: flags.seed, ...Object.fromEntries(settings) };
}

/** Returns a game's name followed by its example flags. */
export function exampleOf({ name, example }: Game): string {
  return [name, ...Object.entries(example).map(([flag, value]) => `--${flag} ${value}`)].join(" ");
}

/** Adds `--seed`. */
export function withSeed(command: Command): Command {
  return command.option("--seed <S>", "the random seed, to get the same boards every time", nonEmpty);
}

/** Adds the flags of a command that plays a game. */
export function withPlayFlags(command: Command, game: Game): Command {
  for (const setting of game.settings) command.addOption(flagOf(setting));
  withSeed(command)
    .option("--save <FILE>", "resume or create this save file, and update it after every move", nonEmpty)
    .option("--json", "read requests and write responses as JSON lines");
  return game.printsMap
    ? command.option("--no-map", "do not print the map that shows the solution")
    : command.option("--plain", "use prompts instead of the full screen");
}

/** Adds examples to a command's help. */
export function withExamples(command: Command, ...examples: string[]): Command {
  return command.addHelpText("after", `\nExamples:\n${examples.map((example) => `  ${example}`).join("\n")}`);
}
