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

/** The flags that shape each game's boards. */
export const BOARD_FLAGS: Record<string, () => Option[]> = {
  bonedig: () => [
    new Option("--size <N>", `the number of rows and of columns (default: ${YARD_SIZE})`).argParser(
      wholeNumber,
    ),
    new Option("--lines <LENGTHS>", "the bones in each line (default: 4,3,3,2)").argParser(lengths),
  ],
  truefalse: () => [
    ...["rows", "columns"].map((side) =>
      new Option(
        `--${side} <N>`,
        `the number of ${side}, ${MIN_SIDE} to ${MAX_SIDE} (default: ${MAX_SIDE})`,
      ).argParser(wholeNumber),
    ),
    new Option("--difficulty <D>", "how many flags there are, easy by default").choices(DIFFICULTIES),
    new Option(
      "--start <MODE>",
      "all hidden by default, with the centre opened, or opened so that no guess is ever needed",
    ).choices(STARTS),
  ],
};

/** Adds the flag that seeds the boards. */
export function withSeed(command: Command): Command {
  return command.option("--seed <S>", "deal the same boards every time", filled);
}

/** Adds the flags of a game that is played, which the command is named after. */
export function withPlayFlags(command: Command): Command {
  for (const flag of BOARD_FLAGS[command.name()]()) command.addOption(flag);
  return withSeed(command)
    .option("--save <FILE>", "resume this file or start it, and write it after every move", filled)
    .option("--json", "play for a program: one JSON request a line in, one answer a line out");
}

/** Adds examples to a command's help. */
export function withExamples(command: Command, ...examples: string[]): Command {
  return command.addHelpText("after", `\nExamples:\n${examples.map((example) => `  ${example}`).join("\n")}`);
}
