import type { ConsoleIO } from "@digfield/console-io";
import { readFile } from "@digfield/play";
import { boardText, oddsText } from "../draw/boards.ts";
import { OK } from "../status.ts";
import { fromArgument } from "./input.ts";

/** `digfield analyze`: prints the odds and the best move for a board in text or a save. */
export async function analyze(path: string, json: boolean, io: ConsoleIO): Promise<number> {
  if (path === "-" && io.interactive) io.printError("Paste a board, then press Ctrl-D on a line of its own.");
  const report = await fromArgument(io, path, (text) => {
    const board = readFile(text);
    if (json)
      return JSON.stringify({ view: board.view(), analysis: board.analysis(), hint: board.hint() ?? null });
    const odds = oddsText(board, io.colour);
    // The board is shown as it was read, so that a slip in typing it is easy to see.
    return [boardText(board, io.colour), odds, board.hint()?.text ?? "The game is over."].join("\n\n");
  });
  io.print(report);
  return OK;
}
