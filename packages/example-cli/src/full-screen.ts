import type { ConsoleIO } from "@digfield/console-io";
import type { Field } from "@digfield/truefalse";
import type { FieldChange } from "./field-dealer.ts";
import { FieldKeys } from "./field-keys.ts";
import { screenLines, tooSmallLines } from "./field-screen.ts";
import { fieldText } from "./field-text.ts";
import type { Session } from "./session.ts";
import { INTERRUPTED, OK } from "./status.ts";

/** Plays True/False on the whole terminal, until the player leaves. The last board stays behind. */
export async function playFullScreen(
  io: ConsoleIO,
  session: Session<Field, FieldChange>,
  rules: string,
): Promise<number> {
  const keys = new FieldKeys(
    session,
    session.greeting(rules.replaceAll("\n", " "), "Press n for a new board."),
  );
  // A line on stderr would tear the screen, so the message area tells of a save that fails.
  session.quiet = true;
  io.openScreen();
  for (;;) {
    const lines = screenLines(keys.scene(), io.size, io.colour);
    io.draw(lines ?? tooSmallLines(io.size));
    const key = await io.readKey();
    if (key === undefined || key === "q") break;
    // A move that the player cannot see is not made.
    if (lines && key !== "resize") keys.press(key);
  }
  io.closeScreen();
  io.print(fieldText(session.game.view(), io.colour));
  if (session.saveProblem) io.printError(`digfield: ${session.saveProblem}`);
  return io.interrupted ? INTERRUPTED : OK;
}
