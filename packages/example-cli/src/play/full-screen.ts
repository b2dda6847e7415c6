import type { ConsoleIO } from "@digfield/console-io";
import { boardText } from "../draw/boards.ts";
import { screenLines, tooSmallLines } from "../draw/screen.ts";
import { INTERRUPTED, OK } from "../status.ts";
import { Keys } from "./keys.ts";
import type { Session } from "./session.ts";

/** Plays on the whole terminal, until the player leaves. The last board stays behind. */
export async function playFullScreen(io: ConsoleIO, session: Session): Promise<number> {
  const keys = new Keys(
    session,
    session.greeting(session.match.game.rules.join(" "), "Press n for a new board."),
  );
  // A line on stderr would tear the screen, so the message area tells of a save that fails.
  session.quiet = true;
  io.openScreen();
  while (!keys.hasQuit) {
    const scene = keys.scene();
    const lines = screenLines(scene, io.size, io.colour);
    io.draw(lines ?? tooSmallLines(scene, io.size, keys.questionBeforeQuit));
    const key = await io.readKey();
    if (key === undefined) break;
    if (key === "resize") continue;
    if (lines) keys.press(key);
    else keys.pressUnseen(key);
  }
  io.closeScreen();
  io.print(boardText(session.match, io.colour));
  if (!keys.hasQuit && !io.interrupted) session.rescue();
  return io.interrupted ? INTERRUPTED : OK;
}
