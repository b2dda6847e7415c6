import { FILE_FORMATS } from "@digfield/play";
import { type Command, Option } from "commander";
import { analyze } from "../commands/analyze.ts";
import { convert } from "../commands/convert.ts";
import { review } from "../commands/review.ts";
import { solve } from "../commands/solve.ts";
import type { Action } from "../status.ts";
import { nonEmpty, withExamples, withMines } from "./flags.ts";

const ANY_FILE = "a position, a screenshot, a board, a replay or a save, or - for stdin";

/** Adds the commands that work on a file. */
export function addFileCommands(program: Command, choose: (action: Action) => void): void {
  withExamples(
    withMines(program.command("analyze"))
      .description("show the probabilities and the best move for a board")
      .argument("<FILE>", ANY_FILE)
      .option("--json", "print { view, analysis, hint }")
      .option("--svg <OUT>", "also write an SVG of the board, with probabilities and hint", nonEmpty)
      .action((path, flags) => choose((io) => analyze(path, flags, io))),
    "digfield analyze board.txt --mines 10",
    "digfield analyze screenshot.png --mines 99",
    "digfield analyze game.json --json",
    String.raw`printf 'lines: 2\nX..\no..\n...' | digfield analyze -`,
  );
  withExamples(
    program
      .command("review")
      .description("rate each move of a game, or summarize many games")
      .argument("<FILE...>", "saves or replays, or - for stdin")
      .option("--json", "print { moves, summary, luck }, on one line for each file")
      .action((paths, { json = false }) => choose((io) => review(paths, json, io))),
    "digfield review game.json",
    "digfield review monday.avf tuesday.rmv",
  );
  withExamples(
    program
      .command("solve")
      .description("solve a board step by step without guessing, and grade it")
      .argument("<FILE>", "a board, a replay or a save, or - for stdin")
      .option("--json", "print { steps, won, grade }")
      .action((path, { json = false }) => choose((io) => solve(path, json, io))),
    "digfield solve game.json",
  );
  withExamples(
    withMines(program.command("convert"))
      .description("convert a file to another format")
      .argument("<FILE>", ANY_FILE)
      .addOption(
        new Option("--to <FORMAT>", "the format to write").choices(FILE_FORMATS).makeOptionMandatory(),
      )
      .option("--out <FILE>", "write to this new file instead of stdout", nonEmpty)
      .action((path, flags) => choose((io) => convert(path, flags, io))),
    "digfield convert game.avf --to pttacg",
    "digfield convert board.mbf --to save --out game.json",
  );
}
