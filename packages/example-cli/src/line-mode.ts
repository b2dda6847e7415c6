import type { ConsoleIO } from "@digfield/console-io";
import { DigfieldError, type Position } from "@digfield/grid";
import { describe } from "@digfield/grid/internal";
import type { Engine, Playable } from "./engine.ts";
import { parseEntry } from "./entry.ts";
import { oddsText } from "./heat-map.ts";
import type { Session } from "./session.ts";
import { OK } from "./status.ts";
import { attempt, hintText } from "./words.ts";

/** A word that a player may type at any prompt. */
export interface Command {
  /** Its name, then a capital letter for each argument: "mark R C". */
  usage: string;
  summary: string;
  /** Gives what to tell the player, or `undefined` if the arguments make no sense. */
  run(args: string[]): string | undefined;
}

/** What line mode needs from a game. */
export interface LineGame {
  /** The rules in a few lines. */
  rules: string;
  commands: Command[];
  size(): { rows: number; columns: number };
  /** The boards, as they stand. */
  boards(): string;
  /** Plays a guess, and gives what to tell the player. */
  guess(at: Position): string;
  /** The last words of a finished game. */
  ending(): string;
}

/** Plays by prompts until the game ends or the player quits. */
export async function playLines<Game extends Playable<Game, View>, View>(
  io: ConsoleIO,
  session: Session<Game>,
  engine: Engine<Game, View>,
  game: LineGame,
): Promise<number> {
  const commands = commandsOf(session, engine, game, io.colour);
  const show = (message: string): void => io.print(`\n${game.boards()}\n${message}`);
  io.print(game.rules);
  show(
    session.greeting(
      "Type a row, then a column. Type help for the commands.",
      "Run the command again for a new board, with another file if you save.",
    ),
  );

  let row: number | undefined;
  while (session.game.status === "playing") {
    const { rows, columns } = game.size();
    const line = await io.ask(row === undefined ? `Row (1-${rows}): ` : `Column (1-${columns}): `);
    if (line === undefined) {
      if (io.outputClosed) return OK;
      throw new DigfieldError("io-failed", "The input ended before the game did.");
    }
    const entry = parseEntry(line);
    if ("numbers" in entry) {
      // A guess is judged only once both numbers are in, so a script never falls out of step.
      const numbers =
        row === undefined || entry.numbers.length === 2 ? entry.numbers : [row, ...entry.numbers];
      row = numbers.length === 1 ? numbers[0] : undefined;
      if (row === undefined) show(game.guess({ row: numbers[0] - 1, column: numbers[1] - 1 }));
      continue;
    }
    if (entry.word === "quit" && entry.rest.length === 0) return OK;
    const before = session.game;
    const message = obey(commands, entry, line);
    if (session.game === before) {
      io.print(message);
    } else {
      row = undefined;
      show(message);
    }
  }
  io.print(game.ending());
  return OK;
}

function commandsOf<Game extends Playable<Game, View>, View>(
  session: Session<Game>,
  engine: Engine<Game, View>,
  game: LineGame,
  colour: boolean,
): Command[] {
  const odds = (view: View): string => oddsText(engine, view, engine.analyze(view), colour);
  const help = (): string => {
    const entries = [{ usage: "R C", summary: "a whole guess on one line, such as 3 4" }, ...commands];
    return [game.rules, ...entries.map(({ usage, summary }) => `  ${usage.padEnd(14)}${summary}`)].join("\n");
  };
  const commands: Command[] = [
    ...game.commands,
    {
      usage: "hint",
      summary: "suggest a move, and say why",
      run: () => hintText(engine.hint(session.game.view())),
    },
    { usage: "odds", summary: "show the chances of each hidden cell", run: () => odds(session.game.view()) },
    { usage: "undo", summary: "take back the last move", run: () => session.undo() },
    { usage: "new", summary: "start a new board", run: () => session.renew() },
    { usage: "help", summary: "show this list", run: help },
    // The loop itself obeys a plain "quit".
    { usage: "quit", summary: "leave the game", run: () => undefined },
  ];
  return commands;
}

function obey(commands: Command[], { word, rest }: { word: string; rest: string[] }, line: string): string {
  const command = commands.find(({ usage }) => usage.split(" ")[0] === word);
  if (!command) {
    const problem = line.trim()
      ? `${describe(line.trim())} is not a number or a command.`
      : "Nothing was typed.";
    return `${problem} Type a number, or help.`;
  }
  const fits = rest.length === command.usage.split(" ").length - 1;
  return attempt(
    () => (fits ? command.run(rest) : undefined) ?? `Type it as "${command.usage}", to ${command.summary}.`,
  );
}
