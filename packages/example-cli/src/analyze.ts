import type { ConsoleIO } from "@digfield/console-io";
import type { AnyEngine } from "./engine.ts";
import { fromArgument, looksLikeSave, parseSave } from "./files.ts";
import { oddsText } from "./heat-map.ts";
import { engineOfSave, engineOfText } from "./recognise.ts";
import { OK } from "./status.ts";
import { hintText } from "./words.ts";

/** `digfield analyze`: prints the odds and the best move for a board in text or a save. */
export async function analyze(path: string, json: boolean, io: ConsoleIO): Promise<number> {
  if (path === "-" && io.interactive) io.printError("Paste a board, then press Ctrl-D on a line of its own.");
  const report = await fromArgument(io, path, (text) => {
    const { engine, view } = positionIn(text);
    const [analysis, hint] = [engine.analyze(view), engine.hint(view)];
    if (json) return JSON.stringify({ view, analysis, hint: hint ?? null });
    // The board is shown as it was read, so that a slip in typing it is easy to see.
    return [engine.board(view, io.colour), oddsText(engine, view, analysis, io.colour), hintText(hint)].join(
      "\n\n",
    );
  });
  io.print(report);
  return OK;
}

function positionIn(text: string): { engine: AnyEngine; view: unknown } {
  if (!looksLikeSave(text)) {
    const engine = engineOfText(text);
    return { engine, view: engine.parseView(text) };
  }
  const saved = parseSave(text);
  const engine = engineOfSave(saved);
  return { engine, view: engine.load(saved).view() };
}
