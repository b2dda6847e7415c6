import type { ConsoleIO } from "@digfield/console-io";
import { formatSvg, type Match } from "@digfield/play";
import { boardText, numberedText, oddsText } from "../draw/boards.ts";
import { jsonLine } from "../json-line.ts";
import { OK } from "../status.ts";
import { fromArgument, writeOut } from "./files.ts";
import { isOwnPicture, stamped } from "./picture.ts";

export interface AnalyzeFlags {
  json?: boolean;
  /** Where to write a picture of the board. */
  svg?: string;
  mines?: number;
}

/** `digfield analyze`: prints the odds and the best move for whatever a file holds. */
export async function analyze(
  path: string,
  { json, svg, mines }: AnalyzeFlags,
  io: ConsoleIO,
): Promise<number> {
  if (path === "-" && io.interactive) io.printError("Paste a board, then press Ctrl-D on a line of its own.");
  const work = (board: Match): [string, string | undefined] => [
    reportOn(board, json, io.colour),
    svg && formatSvg(board, { odds: true, step: 0 }),
  ];
  const [report, picture] = await fromArgument(io, path, work, mines);
  if (svg && picture) await writeOut(io, svg, stamped(picture), isOwnPicture);
  io.print(report);
  return OK;
}

function reportOn(board: Match, json: boolean | undefined, colour: boolean): string {
  const hint = board.hint();
  if (json) return jsonLine({ view: board.view(), analysis: board.analysis(), hint: hint ?? null });
  const proof = hint && "steps" in hint ? hint.steps : [];
  // The hint's own text tells a proof of one link.
  const steps = proof.length > 1 || proof[0]?.substeps ? numberedText(proof) : "";
  // The board is shown as it was read, so that a slip in typing it is easy to see.
  return [
    `${boardText(board, colour)}\n${board.narration()}`,
    oddsText(board, colour),
    hint?.text ?? "The game is over.",
    steps,
  ]
    .filter(Boolean)
    .join("\n\n");
}
