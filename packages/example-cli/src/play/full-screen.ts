import type { ConsoleIO } from "@digfield/console-io";
import { boardText } from "../draw/boards.ts";
import { screenLines, tooSmallLines } from "../draw/screen.ts";
import { INTERRUPTED, OK } from "../status.ts";
import { ScreenController } from "./controller.ts";
import type { Session } from "./session.ts";

/** Plays on the full screen until the player quits, and then prints the last board. */
export async function playFullScreen(io: ConsoleIO, session: Session): Promise<number> {
  const controller = new ScreenController(
    session,
    session.greeting(session.match.game.rules.join(" "), "Press n for a new board."),
  );
  // Output on stderr would corrupt the screen, so a failed save is reported in the message area instead.
  session.quiet = true;
  io.openScreen();
  while (!controller.hasQuit) {
    const state = controller.state();
    const lines = screenLines(state, io.size, io.colour);
    io.draw(lines ?? tooSmallLines(state, io.size, controller.quitQuestion));
    const key = await io.readKey();
    if (key === undefined) break;
    if (key === "resize") continue;
    if (lines) controller.press(key);
    else controller.pressWhileTooSmall(key);
  }
  io.closeScreen();
  io.print(boardText(session.match, io.colour));
  if (!controller.hasQuit && !io.interrupted) session.saveToTemporaryFile();
  return io.interrupted ? INTERRUPTED : OK;
}
