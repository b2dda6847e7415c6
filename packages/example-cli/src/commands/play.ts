import type { ConsoleIO } from "@digfield/console-io";
import type { MatchOptions } from "@digfield/play";
import { playFullScreen } from "../play/full-screen.ts";
import { playJson } from "../play/json-mode.ts";
import { playLines } from "../play/line-mode.ts";
import { Session } from "../play/session.ts";

/** The flags that control the interface and the save file, rather than the board. */
export interface PlayFlags {
  save?: string;
  json?: boolean;
  plain?: boolean;
  map?: boolean;
}

/** `digfield GAME`: plays in JSON lines, on the full screen or with prompts, and resolves to the exit status. */
export async function play(options: MatchOptions, flags: PlayFlags, io: ConsoleIO): Promise<number> {
  const session = await Session.open(io, options, flags.save);
  const { printsMap } = session.match.game;
  try {
    if (flags.json) return await playJson(io, session);
    if (io.hasScreen && !printsMap && !flags.plain) return await playFullScreen(io, session);
    return await playLines(io, session, printsMap && (flags.map ?? true));
  } finally {
    io.closeScreen();
    session.close();
  }
}
