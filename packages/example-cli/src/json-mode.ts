import type { ConsoleIO } from "@digfield/console-io";
import { DigfieldError, type Seed } from "@digfield/grid";
import { checkChoice, checkOptions, isRecord, mustBe } from "@digfield/grid/internal";
import type { Engine, Playable } from "./engine.ts";
import { parseJson } from "./json.ts";
import type { Session } from "./session.ts";
import { OK } from "./status.ts";

/** Plays for a program: one request a line in and one answer a line out, until the input ends. */
export async function playJson<Game extends Playable<Game, View>, View>(
  io: ConsoleIO,
  session: Session<Game>,
  engine: Engine<Game, View>,
): Promise<number> {
  io.print(JSON.stringify({ ok: true, view: session.game.view() }));
  // Reading waits until the last answer has been taken, so a slow reader holds up the game.
  for (let line = await io.readLine(); line !== undefined; line = await io.readLine()) {
    let answer: object;
    try {
      answer = { ...obey(line, session, engine), view: session.game.view() };
    } catch (error) {
      if (!(error instanceof DigfieldError)) throw error;
      answer = { ok: false, reason: "bad-request", message: error.message };
    }
    io.print(JSON.stringify(answer));
  }
  return OK;
}

function obey<Game extends Playable<Game, View>, View>(
  line: string,
  session: Session<Game>,
  engine: Engine<Game, View>,
): object {
  const request = parseJson(line);
  if (!isRecord(request)) throw mustBe("A request", 'a JSON object such as {"do":"hint"}', line);
  const action = checkChoice('"do"', request.do, [...engine.kinds, "undo", "hint", "analyze", "new"]);
  const isMove = engine.kinds.includes(action);
  checkOptions(request, isMove ? ["do", "row", "column"] : action === "new" ? ["do", "seed"] : ["do"]);
  if (isMove) {
    const at = { row: numberIn(request, "row"), column: numberIn(request, "column") };
    const move = engine.move(session.game, action, at);
    session.update(move.game);
    return move.ok ? { ok: true, changed: move.changed } : { ok: false, reason: move.reason };
  }
  if (action === "hint") return { ok: true, hint: engine.hint(session.game.view()) ?? null };
  if (action === "analyze") return { ok: true, analysis: engine.analyze(session.game.view()) };
  if (action === "undo") session.update(session.game.undo());
  // The engine checks the seed. Other languages write null for one that is left out.
  else session.renew((request.seed ?? undefined) as Seed | undefined);
  return { ok: true };
}

function numberIn(request: Record<string, unknown>, name: string): number {
  const value = request[name];
  if (typeof value !== "number") throw mustBe(`"${name}"`, "a number, counted from 0", value);
  return value;
}
