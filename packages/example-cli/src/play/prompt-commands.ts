import { printable } from "@digfield/grid";
import { conflictIn, type Game, type Match, type Setting, type Table } from "@digfield/play";
import { oddsText } from "../draw/boards.ts";
import { gridLines } from "../draw/grid.ts";
import { isStaggered } from "../draw/neighbours.ts";
import { nextStep, tryAction } from "./actions.ts";
import { parseNumbers } from "./prompt-input.ts";
import type { Session } from "./session.ts";

/** A command that a player may type at any prompt. */
export interface PromptCommand {
  /** Its name, then a capital letter for each argument: "mark R C". */
  usage: string;
  /** Another name for it. */
  alias?: string;
  summary: string;
  /** Returns the updated table, a new board to start, or `undefined` if the arguments are invalid. */
  run(table: Table, args: string[]): Table | Match | undefined;
}

/** Returns the commands of the session's game. */
export function commandsOf(session: Session, colour: boolean): PromptCommand[] {
  const { game } = session.match;
  const guess = game.lettered
    ? { usage: "B7", summary: `${game.moves[0].summary}: a column's letter, then a row` }
    : { usage: "R C", summary: "a row and a column on one line, such as 3 4" };
  const help = (): string => {
    const entries = [guess, ...commands];
    return [...game.rules, ...entries.map(({ usage, summary }) => `  ${usage.padEnd(13)} ${summary}`)].join(
      "\n",
    );
  };
  // A step's text refers to the board, which shows its clues and the cells proven or assumed so far.
  const why = (table: Table): Table => {
    const next = nextStep(table);
    if (!next.walk?.at) return next;
    const style = {
      cursor: { row: -1, column: -1 },
      width: 3,
      colour,
      lettered: game.lettered,
      staggered: isStaggered(next.match),
    };
    return next.say([...gridLines(next.tiles(), style), next.message].join("\n"));
  };
  const hints: PromptCommand[] = [
    {
      usage: "nudge",
      summary: "show where to look, without revealing the answer",
      run: (table) => table.nudge(),
    },
    { usage: "hint", summary: "suggest a move", run: (table) => table.hint() },
  ];
  const odds: PromptCommand = {
    usage: "odds",
    summary: "show the probabilities for each hidden cell",
    run: (table) => table.say(oddsText(table.match, colour)),
  };
  const commands: PromptCommand[] = [
    ...moveCommands(game),
    ...settingCommands(session),
    ...(game.tools.includes("hint") ? hints : []),
    ...(game.solvable ? [{ usage: "why", summary: "explain the next step of the hint", run: why }] : []),
    ...(game.tools.includes("odds") ? [odds] : []),
    { usage: "undo", summary: "undo the last move", run: (table) => table.undo() },
    { usage: "redo", summary: "redo the last undone move", run: (table) => table.redo() },
    { usage: "new", summary: "start a new board", run: () => session.another() },
    { usage: "help", summary: "show this list", run: (table) => table.say(help()) },
    // A plain "quit" is handled by the prompt loop.
    { usage: "quit", summary: "leave the game", run: () => undefined },
  ];
  return commands;
}

/** The game's first kind of move is typed as bare coordinates, so only the other kinds need a command. */
function moveCommands({ moves }: Game): PromptCommand[] {
  return moves.slice(1).map(({ kind, name, label, summary }) => ({
    usage: `${label.toLowerCase()} R C`,
    alias: name,
    summary,
    run: (table, args) => {
      const numbers = parseNumbers(args);
      return numbers && table.play(kind, { row: numbers[0] - 1, column: numbers[1] - 1 });
    },
  }));
}

/** The `size` command sets all the numeric settings, and each setting with choices has its own command. */
function settingCommands(session: Session): PromptCommand[] {
  const { settings } = session.match.game;
  const command = (word: string, asked: Setting[], summary: string): PromptCommand => ({
    usage: [word, ...asked.map(({ name }) => name[0].toUpperCase())].join(" "),
    summary,
    run(table, args) {
      if (asked[0].range && !parseNumbers(args)) return undefined;
      const change = Object.fromEntries(asked.map(({ name }, index) => [name, args[index]]));
      const conflict = conflictIn(table.match.game, table.match.settings, change);
      return conflict ? table.say(`The board is unchanged: ${conflict}.`) : session.another(change);
    },
  });
  const numbers = settings.filter(({ range }) => range);
  return [
    ...(numbers.length > 0 ? [command("size", numbers, "start a new board of that size")] : []),
    ...settings.flatMap((setting) => {
      const words = setting.choices?.map(({ value }) => value).join(", ");
      return words ? [command(setting.name, [setting], `start a new board with one of: ${words}`)] : [];
    }),
  ];
}

/** Runs the command that a line names, or explains what is wrong with the line. */
export function runCommand(
  commands: PromptCommand[],
  table: Table,
  words: { word: string; rest: string[] },
  line: string,
): Table | Match {
  const command = commands.find(({ usage, alias }) => [usage.split(" ")[0], alias].includes(words.word));
  if (!command) {
    const typed = line.trim().replace(/^(.{40}).+/s, "$1…");
    const problem = typed ? `"${printable(typed)}" is not a number or a command.` : "Nothing was typed.";
    return table.say(`${problem} Type a number, or help.`);
  }
  const { usage, summary, run } = command;
  const fits = words.rest.length === usage.split(" ").length - 1;
  return tryAction(
    table,
    () => (fits && run(table, words.rest)) || table.say(`Type it as "${usage}", to ${summary}.`),
  );
}
