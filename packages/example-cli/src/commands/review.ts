import type { ConsoleIO } from "@digfield/console-io";
import { printable } from "@digfield/grid";
import { DigfieldError, formatReviewed, formatTotal, type Match, type Reviewed } from "@digfield/play";
import { boardText, measuresText, numberedText, progressBar } from "../draw/boards.ts";
import { jsonLine } from "../json-line.ts";
import { FAILED, OK } from "../status.ts";
import { withMatchFrom } from "./files.ts";

/** `digfield review`: rates each move of a save or a replay. For several files, it prints one line each and a total. */
export async function review(paths: string[], json: boolean, io: ConsoleIO): Promise<number> {
  if (paths.length > 1) return reviewMany(paths, json, io);
  const { match, review } = await withMatchFrom(io, paths[0], reviewed);
  const parts = [
    boardText(match, io.colour),
    numberedText(review.moves),
    review.summary,
    measuresText(match),
  ];
  io.print(json ? jsonLine(jsonOf({ match, review })) : parts.filter(Boolean).join("\n\n"));
  return OK;
}

async function reviewMany(paths: string[], json: boolean, io: ConsoleIO): Promise<number> {
  const all: Reviewed[] = [];
  for (const [index, file] of paths.entries()) {
    io.showProgress(progressBar(index, paths.length));
    const result = await withMatchFrom(io, file, reviewed).catch(failureOf);
    io.showProgress("");
    if (typeof result !== "string") {
      all.push(result);
      io.print(
        json ? jsonLine({ file, ...jsonOf(result) }) : `${printable(file)}: ${formatReviewed(result)}`,
      );
    } else if (json) io.print(jsonLine({ file, error: result }));
    else io.printError(`digfield: ${result}`);
    await io.flush();
    if (io.outputClosed) return OK;
  }
  const failed = paths.length - all.length;
  if (!json) io.print(`\n${formatTotal(all)}${failed ? ` ${failed} of the files could not be read.` : ""}`);
  return failed ? FAILED : OK;
}

function reviewed(match: Match): Reviewed {
  return { match, review: match.review() };
}

function failureOf(error: unknown): string {
  if (error instanceof DigfieldError) return error.message;
  throw error;
}

function jsonOf({ match, review }: Reviewed): object {
  const { figures: _, ...replay } = match.recording ?? {};
  return { ...review, measures: match.measures(), replay: match.recording && replay };
}
