import type { ConsoleIO } from "@digfield/console-io";
import { respond } from "@digfield/play";
import { jsonLine } from "../json-line.ts";
import { OK } from "../status.ts";
import type { Session } from "./session.ts";

/** Plays for a program: one request a line in and one answer a line out, until the input ends. */
export async function playJson(io: ConsoleIO, session: Session): Promise<number> {
  io.print(jsonLine({ ok: true, view: session.match.view() }));
  // Reading waits until the last answer has been taken, so a slow reader holds up the game.
  for (let line = await io.readLine(); line !== undefined; line = await io.readLine()) {
    const { match, answer, dealt } = respond(session.match, line, () => session.nextSeed);
    if (dealt) session.startUnasked(match);
    else session.update(match);
    io.print(jsonLine(answer));
  }
  return OK;
}
