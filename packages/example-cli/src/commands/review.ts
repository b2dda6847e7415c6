import type { ConsoleIO } from "@digfield/console-io";
import { readSave } from "@digfield/play";
import { boardText, measuresText, numberedText } from "../draw/boards.ts";
import { OK } from "../status.ts";
import { fromArgument } from "./files.ts";

/** `digfield review`: judges each move of a saved game. */
export async function review(path: string, json: boolean, io: ConsoleIO): Promise<number> {
  const report = await fromArgument(io, path, (text) => {
    const match = readSave(text);
    const judged = match.review();
    if (json) return JSON.stringify({ ...judged, measures: match.measures() });
    return [boardText(match, io.colour), numberedText(judged.moves), judged.summary, measuresText(match)]
      .filter(Boolean)
      .join("\n\n");
  });
  io.print(report);
  return OK;
}
