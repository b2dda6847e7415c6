import { GAMES, MAX_SIMULATED_GAMES } from "@digfield/play";
import type { Command } from "commander";
import { batch, printPython } from "../commands/batch.ts";
import { play } from "../commands/play.ts";
import { simulate } from "../commands/simulate.ts";
import { MAX_THREADS } from "../commands/threads.ts";
import type { Action } from "../status.ts";
import { chosenBoard, withAnyGame } from "./any-game.ts";
import { addFileCommands } from "./file-commands.ts";
import {
  boardOf,
  count,
  countUpTo,
  exampleOf,
  grouped,
  withExamples,
  withPlayFlags,
  withSeed,
} from "./flags.ts";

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
  withExamples(
    batchCommand(program, choose),
    "digfield batch --python > digfield_gym.py",
    "digfield batch minesweeper --games 256 --seed 7 < requests.bin > answers.bin",
  );
}

function simulateCommand(program: Command, choose: (action: Action) => void): Command {
  const command = withSeed(
    program
      .command("simulate")
      .description("let the solver play, and report how it did")
      .option(
        "--games <N>",
        `how many games to play, up to ${grouped(MAX_SIMULATED_GAMES)}`,
        countUpTo(MAX_SIMULATED_GAMES),
        1000,
      )
      .option(
        "--threads <N>",
        "the most threads that play (default: one for each core)",
        countUpTo(MAX_THREADS),
      ),
  ).option("--json", "print the results as JSON");
  return withAnyGame(command, "<GAME>").action((_, given) => {
    const board = chosenBoard(command);
    choose((io) => simulate(board, given, io));
  });
}

function batchCommand(program: Command, choose: (action: Action) => void): Command {
  const command = withSeed(
    program
      .command("batch")
      .description("play many games at once for a program, in binary frames")
      .option("--games <N>", "how many games to play at once", count, 1024),
  ).option("--python", "print a Python file of Gymnasium environments that use this");
  return withAnyGame(command, "[GAME]").action((_, { python, games }) => {
    if (python) return choose(printPython);
    const board = chosenBoard(command);
    choose((io) => batch(board, games, io));
  });
}
