import type { ConsoleIO } from "@digfield/console-io";
import { type Match, Table } from "@digfield/play";
import { boardText, numberedText } from "../draw/boards.ts";
import { jsonLine } from "../json-line.ts";
import { OK } from "../status.ts";
import { withMatchFrom } from "./files.ts";

/** `digfield solve`: prints a step-by-step solution. A finished game is solved from its first revealed cells. */
export async function solve(path: string, json: boolean, io: ConsoleIO): Promise<number> {
  const report = await withMatchFrom(io, path, (saved) => {
    let match = saved.status === "playing" ? saved : saved.seek(0);
    while (match.played < saved.played - 1 && !hasRevealedCell(match)) match = match.redo();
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

function hasRevealedCell(match: Match): boolean {
  return match.tiles().some((row) => row.some(({ open }) => open));
}
