import type { ConsoleIO } from "@digfield/console-io";
import { respond } from "@digfield/play";
import { jsonLine } from "../json-line.ts";
import { OK } from "../status.ts";
import type { Session } from "./session.ts";

/** Reads one JSON request per line and writes one response per line, until the input ends. */
export async function playJson(io: ConsoleIO, session: Session): Promise<number> {
  io.print(jsonLine({ ok: true, view: session.match.view() }));
  // Each read waits for the output to drain, so responses do not pile up in memory if the client is slow.
  for (let line = await io.readLine(); line !== undefined; line = await io.readLine()) {
    const { match, answer, dealt } = respond(session.match, line, () => session.nextSeed);
    if (dealt) session.startWithBackup(match);
    else session.update(match);
    io.print(jsonLine(answer));
  }
  return OK;
}
