import type { ConsoleIO } from "@digfield/console-io";
import { formatLettered } from "@digfield/grid";
import { DigfieldError, type Match, Table } from "@digfield/play";
import { boardText, solutionText } from "../draw/boards.ts";
import { OK } from "../status.ts";
import { parseEntry } from "./entry.ts";
import { commandsOf, obey } from "./prompt-commands.ts";
import type { Session } from "./session.ts";
import { attempt, endingText } from "./turns.ts";

/** Plays by prompts until the game ends or the player quits. With `map`, the solution follows every grid (B10). */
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
    "Run the command again for a new board, with another file if you save.",
  );
  io.print(session.match.game.rules.join("\n"));
  show(Table.of(session.match, greeting));

  let row: number | undefined;
  while (session.match.status === "playing") {
    const lead = headingInView || row !== undefined ? "" : `${figuresOf(table.match)}. `;
    const line = await io.ask(lead + promptOf(table.match, row));
    if (line === undefined) {
      if (io.outputClosed) return OK;
      if (io.interactive) session.rescue();
      throw new DigfieldError("io-failed", "The input ended before the game did.");
    }
    const entry = parseEntry(line);
    if ("numbers" in entry) {
      if (table.match.game.lettered && entry.numbers.length === 1) {
        io.print("Type the column's letter too, as in B7.");
        continue;
      }
      // A guess is judged only once both numbers are in, so a script never falls out of step.
      const numbers =
        row === undefined || entry.numbers.length === 2 ? entry.numbers : [row, ...entry.numbers];
      row = numbers.length === 1 ? numbers[0] : undefined;
      if (row === undefined)
        show(attempt(table, () => table.play("reveal", { row: numbers[0] - 1, column: numbers[1] - 1 })));
      continue;
    }
    if (entry.word === "quit" && entry.rest.length === 0) return OK;
    const outcome = obey(commands, table, entry, line);
    const after = outcome instanceof Table ? outcome : await offer(io, session, table, outcome);
    if (after.match === table.match) {
      table = after;
      io.print(after.message);
    } else {
      row = undefined;
      show(after);
    }
  }
  if (session.match.game.losable) io.print(solutionText(session.match));
  io.print(endingText(session.match));
  return OK;
}

/** Starts a new board. A person is asked first, if that would drop anything. */
async function offer(io: ConsoleIO, session: Session, table: Table, board: Match): Promise<Table> {
  if (!io.interactive) session.startUnasked(board);
  else {
    const question = session.questionBeforeNew;
    if (question && !/^\s*y(es)?\s*$/i.test((await io.ask(`${question} (y/N): `)) ?? ""))
      return table.say("The game goes on.");
    session.start(board);
  }
  return table.with(board);
}

/** The heading without its first word, by which a pasted screen would seem to start another board. */
function figuresOf(match: Match): string {
  return match.heading().replace(/^\w+: /, "");
}

function promptOf(match: Match, row: number | undefined): string {
  const { cells } = match.view();
  if (match.game.lettered)
    return `Cell (A1-${formatLettered({ row: cells.length - 1, column: cells[0].length - 1 })}): `;
  return row === undefined ? `Row (1-${cells.length}): ` : `Column (1-${cells[0].length}): `;
}
