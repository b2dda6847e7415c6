import { GAMES, type Game, MAX_SIMULATED_GAMES } from "@digfield/play";
import type { Command } from "commander";
import { batch, printPython } from "../commands/batch.ts";
import { play } from "../commands/play.ts";
import { simulate } from "../commands/simulate.ts";
import { MAX_THREADS } from "../commands/threads.ts";
import type { Action } from "../status.ts";
import { selectedMatchOptions, withAnyGame } from "./any-game.ts";
import { addFileCommands } from "./file-commands.ts";
import {
  count,
  countUpTo,
  exampleOf,
  formatNumber,
  matchOptionsOf,
  withExamples,
  withPlayFlags,
  withSeed,
} from "./flags.ts";

/** Adds the commands with their flags and examples. Parsing passes the selected command to `choose`. */
export function addCommands(
  program: Command,
  games: readonly Game[],
  choose: (action: Action) => void,
): void {
  withExamples(program, ...games.map((game) => `digfield ${exampleOf(game)}`), "digfield help analyze");
  for (const game of games) {
    withExamples(
      withPlayFlags(
        program.command(game.name).description(game.summary || `play ${game.title}`),
        game,
      ).action((flags) => choose((io) => play({ ...matchOptionsOf(game, flags), game }, flags, io))),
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
      .description("let the solver play many games, and report its results")
      .option(
        "--games <N>",
        `how many games to play, up to ${formatNumber(MAX_SIMULATED_GAMES)}`,
        countUpTo(MAX_SIMULATED_GAMES),
        1000,
      )
      .option(
        "--threads <N>",
        "the maximum number of threads (default: one per core)",
        countUpTo(MAX_THREADS),
      ),
  ).option("--json", "print the results as JSON");
  return withAnyGame(command, "<GAME>").action((_, given) => {
    const board = selectedMatchOptions(command);
    choose((io) => simulate(board, given, io));
  });
}

function batchCommand(program: Command, choose: (action: Action) => void): Command {
  const command = withSeed(
    program
      .command("batch")
      .description("run many games at once for a bot, over a binary protocol")
      .option("--games <N>", "how many games to play at once", count, 1024),
  ).option("--python", "print a Python module of Gymnasium environments");
  return withAnyGame(command, "[GAME]").action((_, { python, games }) => {
    if (python) return choose(printPython);
    const board = selectedMatchOptions(command);
    choose((io) => batch(board, games, io));
  });
}
