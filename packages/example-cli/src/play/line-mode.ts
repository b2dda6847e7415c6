import type { ConsoleIO } from "@digfield/console-io";
import { formatLettered } from "@digfield/grid";
import { DigfieldError, type Match, Table } from "@digfield/play";
import { boardText, solutionText } from "../draw/boards.ts";
import { OK } from "../status.ts";
import { endingText, tryAction } from "./actions.ts";
import { commandsOf, runCommand } from "./prompt-commands.ts";
import { parseInput } from "./prompt-input.ts";
import type { Session } from "./session.ts";

/**
 * Plays with prompts until the game ends or the player quits. With `map`, the solution is printed after every grid
 * (B10).
 */
export async function playLines(io: ConsoleIO, session: Session, map: boolean): Promise<number> {
  const commands = commandsOf(session, io.colour);
  let table = Table.of(session.match);
  let headingInView = true;
  const show = (next: Table): void => {
    const { match, message } = next;
    table = next;
    session.update(match);
    const progress = match.status === "playing" && match.progress();
    const text = [boardText(match, io.colour), progress, map && solutionText(match), message]
      .filter(Boolean)
      .join("\n");
    headingInView = !io.toTerminal || text.split("\n").length < io.size.rows;
    io.print(`\n${text}`);
  };
  const greeting = session.greeting(
    `${session.match.game.lettered ? "Type a cell, such as B7." : "Type a row, then a column."} Type help for the commands.`,
    "Run the command again for a new board, with a different --save file if you use one.",
  );
  for (const rule of session.match.game.rules) io.print(rule);
  show(Table.of(session.match, greeting));

  let row: number | undefined;
  while (session.match.status === "playing") {
    const prefix = headingInView || row !== undefined ? "" : `${headingSummary(table.match)}. `;
    const line = await io.ask(prefix + promptOf(table.match, row));
    if (line === undefined) {
      if (io.outputClosed) return OK;
      if (io.interactive) session.saveToTemporaryFile();
      throw new DigfieldError("io-failed", "The input ended before the game did.");
    }
    const input = parseInput(line);
    if ("numbers" in input) {
      if (table.match.game.lettered && input.numbers.length === 1) {
        io.print("Type the column's letter too, as in B7.");
        continue;
      }
      // A guess is validated only when both numbers have been read, so piped input never gets out of sync.
      const numbers =
        row === undefined || input.numbers.length === 2 ? input.numbers : [row, ...input.numbers];
      row = numbers.length === 1 ? numbers[0] : undefined;
      if (row === undefined)
        show(
          tryAction(table, () =>
            table.play(table.match.game.moves[0].kind, { row: numbers[0] - 1, column: numbers[1] - 1 }),
          ),
        );
      continue;
    }
    if (input.word === "quit" && input.rest.length === 0) return OK;
    const outcome = runCommand(commands, table, input, line);
    const after = outcome instanceof Table ? outcome : await startNewBoard(io, session, table, outcome);
    if (keepsPosition(table, after)) {
      table = after;
      session.update(after.match);
      io.print(after.message);
    } else {
      row = undefined;
      show(after);
    }
  }
  if (session.match.game.losable && session.match.game.hasMap) io.print(solutionText(session.match));
  io.print(endingText(session.match));
  return OK;
}

/** Whether a command has left the game's position as it was. A hint may still have recorded its help in the match. */
function keepsPosition({ match }: Table, after: Table): boolean {
  return Table.of(after.match).shows(match);
}

/** Starts a new board. On a terminal it first asks for confirmation, if a game would be lost. */
async function startNewBoard(io: ConsoleIO, session: Session, table: Table, board: Match): Promise<Table> {
  if (!io.interactive) session.startWithBackup(board);
  else {
    const question = session.newBoardQuestion;
    if (question && !/^\s*y(es)?\s*$/i.test((await io.ask(`${question} (y/N): `)) ?? ""))
      return table.say("The game continues.");
    session.start(board);
  }
  return table.with(board);
}

/** Returns the heading without its first word, which would look like the start of another board in a pasted screen. */
function headingSummary(match: Match): string {
  return match.heading().replace(/^\w+: /, "");
}

function promptOf(match: Match, row: number | undefined): string {
  const { cells } = match.view();
  if (match.game.lettered)
    return `Cell (A1-${formatLettered({ row: cells.length - 1, column: cells[0].length - 1 })}): `;
  return row === undefined ? `Row (1-${cells.length}): ` : `Column (1-${cells[0].length}): `;
}
