import { YARD_SIZE } from "@digfield/bonedig";
import { DIFFICULTIES, MAX_SIDE, MIN_SIDE } from "@digfield/truefalse";
import { type Command, InvalidArgumentError, Option } from "commander";
import { STARTS } from "./field-dealer.ts";

/** Reads a flag's value as a whole number. The engines check its range. */
export function wholeNumber(text: string): number {
  if (!/^-?\d+$/.test(text)) throw new InvalidArgumentError("It must be a whole number.");
  return Number(text);
}

function lengths(text: string): number[] {
  const words = text.trim().split(/[\s,]+/);
  if (!words.every((word) => /^\d+$/.test(word)))
    throw new InvalidArgumentError("It must be lengths such as 4,3,3,2.");
  return words.map(Number);
}

function filled(text: string): string {
  if (text === "") throw new InvalidArgumentError("It must not be empty.");
  return text;
}

/** Adds the flags that shape a yard. */
export function withYardFlags(command: Command): Command {
  return command
    .option("--size <N>", `the number of rows and of columns (default: ${YARD_SIZE})`, wholeNumber)
    .option("--lines <LENGTHS>", "the bones in each line (default: 4,3,3,2)", lengths)
    .option("--seed <S>", "bury the same yards every time", filled);
}

/** Adds the flags that shape a field. */
export function withFieldFlags(command: Command): Command {
  const range = `${MIN_SIDE} to ${MAX_SIDE} (default: ${MAX_SIDE})`;
  return command
    .option("--rows <N>", `the number of rows, ${range}`, wholeNumber)
    .option("--columns <N>", `the number of columns, ${range}`, wholeNumber)
    .addOption(
      new Option("--difficulty <D>", "how many flags there are, easy by default").choices(DIFFICULTIES),
    )
    .addOption(
      new Option("--start <MODE>", "all hidden by default, or with the centre opened").choices(STARTS),
    )
    .option("--seed <S>", "deal the same boards every time", filled);
}

/** Adds the flags of a game that is played. */
export function withPlayFlags(command: Command): Command {
  return command.option(
    "--save <FILE>",
    "resume this file or start it, and write it after every move",
    filled,
  );
}

/** Adds examples to a command's help. Each is the words after `digfield`. */
export function withExamples(command: Command, ...examples: string[]): Command {
  return command.addHelpText(
    "after",
    `\nExamples:\n${examples.map((example) => `  digfield ${example}`.trimEnd()).join("\n")}`,
  );
}
