import type { ConsoleIO } from "@digfield/console-io";
import { fromArgument, parseSave } from "./files.ts";
import { engineOfSave } from "./recognise.ts";
import { OK } from "./status.ts";

/** `digfield review`: judges each move of a saved game. */
export async function review(path: string, json: boolean, io: ConsoleIO): Promise<number> {
  const report = await fromArgument(io, path, (text) => {
    const saved = parseSave(text);
    const engine = engineOfSave(saved);
    const game = engine.load(saved);
    const judged = engine.review(game);
    if (json) return JSON.stringify(judged);
    const width = String(judged.moves.length).length;
    const moves = judged.moves.map(({ text }, index) => `${String(index + 1).padStart(width)}. ${text}`);
    return [engine.board(game.view(), io.colour), moves.join("\n"), judged.summary]
      .filter(Boolean)
      .join("\n\n");
  });
  io.print(report);
  return OK;
}
