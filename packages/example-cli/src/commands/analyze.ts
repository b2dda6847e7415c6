import type { ConsoleIO } from "@digfield/console-io";
import { formatSvg, type Match } from "@digfield/play";
import { boardText, numberedText, oddsText } from "../draw/boards.ts";
import { jsonLine } from "../json-line.ts";
import { UnsettledPicture } from "../picture/unsettled.ts";
import { OK } from "../status.ts";
import { withMatchFrom, writeOutputFile } from "./files.ts";
import { hasValidChecksum, withChecksum } from "./svg-checksum.ts";

export interface AnalyzeFlags {
  json?: boolean;
  /** The path at which to write an SVG of the board. */
  svg?: string;
  mines?: number;
}

/** `digfield analyze`: prints the probabilities and the best move for a file in any supported format. */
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
  const [report, picture] = await withMatchFrom(io, path, work, { mines }).catch((error) => {
    if (error instanceof UnsettledPicture) io.print(json ? jsonLine(error.facts) : error.facts.text);
    throw error;
  });
  if (svg && picture) await writeOutputFile(io, svg, withChecksum(picture), hasValidChecksum);
  io.print(report);
  return OK;
}

function reportOn(board: Match, json: boolean | undefined, colour: boolean): string {
  const hint = board.hint();
  if (json) return jsonLine({ view: board.view(), analysis: board.analysis(), hint: hint ?? null });
  const proof = hint && "steps" in hint ? hint.steps : [];
  // A proof of one step is already explained by the hint's text.
  const steps = proof.length > 1 || proof[0]?.substeps ? numberedText(proof) : "";
  // The board is shown as it was read, so that a typo in it is easy to spot.
  return [
    `${boardText(board, colour)}\n${board.narration()}`,
    oddsText(board, colour),
    hint?.text ?? "The game is over.",
    steps,
  ]
    .filter(Boolean)
    .join("\n\n");
}
