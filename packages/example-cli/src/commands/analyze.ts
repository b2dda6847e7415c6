import type { ConsoleIO } from "@digfield/console-io";
import { formatSvg, readFile, type Snapshot } from "@digfield/play";
import { boardText, numberedText, oddsText } from "../draw/boards.ts";
import { OK } from "../status.ts";
import { fromArgument, writeOver } from "./files.ts";

export interface AnalyzeFlags {
  json?: boolean;
  /** Where to write a picture of the board. */
  svg?: string;
}

/** `digfield analyze`: prints the odds and the best move for a board in text or a save. */
export async function analyze(path: string, { json, svg }: AnalyzeFlags, io: ConsoleIO): Promise<number> {
  if (path === "-" && io.interactive) io.printError("Paste a board, then press Ctrl-D on a line of its own.");
  const { report, picture } = await fromArgument(io, path, (text) => {
    const board = readFile(text);
    return {
      report: reportOn(board, json, io.colour),
      picture: svg && formatSvg(board, { odds: true, step: 0 }),
    };
  });
  if (svg && picture) await writeOver(io, svg, picture, "an SVG picture", (old) => old.startsWith("<svg "));
  io.print(report);
  return OK;
}

function reportOn(board: Snapshot, json: boolean | undefined, colour: boolean): string {
  const hint = board.hint();
  if (json) return JSON.stringify({ view: board.view(), analysis: board.analysis(), hint: hint ?? null });
  const steps = hint && "steps" in hint && hint.steps.length > 1 ? numberedText(hint.steps) : "";
  // The board is shown as it was read, so that a slip in typing it is easy to see.
  return [boardText(board, colour), oddsText(board, colour), hint?.text ?? "The game is over.", steps]
    .filter(Boolean)
    .join("\n\n");
}
