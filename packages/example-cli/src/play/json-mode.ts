import type { ConsoleIO } from "@digfield/console-io";
import { respond } from "@digfield/play";
import { OK } from "../status.ts";
import type { Session } from "./session.ts";

/** Plays for a program: one request a line in and one answer a line out, until the input ends. */
export async function playJson(io: ConsoleIO, session: Session): Promise<number> {
  io.print(JSON.stringify({ ok: true, view: session.match.view() }));
  // Reading waits until the last answer has been taken, so a slow reader holds up the game.
  for (let line = await io.readLine(); line !== undefined; line = await io.readLine()) {
    const { match, answer } = respond(session.match, line, () => session.nextSeed());
    session.update(match);
    io.print(JSON.stringify(answer));
  }
  return OK;
}
