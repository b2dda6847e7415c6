import type { ConsoleIO } from "@digfield/console-io";
import { Table } from "@digfield/play";
import { boardText, numberedText } from "../draw/boards.ts";
import { jsonLine } from "../json-line.ts";
import { OK } from "../status.ts";
import { fromArgument } from "./files.ts";

/** `digfield solve`: prints a saved game's worked solution. That of a finished game starts from its first clues. */
export async function solve(path: string, json: boolean, io: ConsoleIO): Promise<number> {
  const report = await fromArgument(io, path, (saved) => {
    let match = saved.status === "playing" ? saved : saved.seek(0);
    while (
      match.played < saved.played - 1 &&
      !match
        .tiles()
        .flat()
        .some(({ open }) => open)
    )
      match = match.redo();
    const solution = match.solve();
    if (json) return jsonLine(solution ?? null);
    const { message } = Table.of(match).solve(solution);
    return [boardText(match, io.colour), numberedText(solution?.steps ?? []), message]
      .filter(Boolean)
      .join("\n\n");
  });
  io.print(report);
  return OK;
}
