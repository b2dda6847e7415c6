import { DigfieldError, formatFile, type Match } from "@digfield/play";
import { type Notice, noticeOf } from "./errors.ts";

/**
 * Whether a match has a replay that RAWVF can hold. Only Minesweeper has measures. A game in progress has no file,
 * since that would give its mines away.
 */
export function hasReplayFile(match: Match): boolean {
  const isOver = match.status !== "playing" || match.isReplay;
  return isOver && match.recording !== undefined && match.measures() !== undefined;
}

/** Saves a match's replay as a file, and returns a message that says what happened. */
export function downloadReplay(match: Match): Notice {
  const words = match.messages.page.download;
  let contents: string;
  try {
    contents = formatFile(match, "rawvf") as string;
  } catch (error) {
    if (!(error instanceof DigfieldError)) throw error;
    const { text, detail } = noticeOf(error, match.messages);
    return { text: `${words.failed} ${text}`, detail };
  }
  const { level = "custom" } = match.settings;
  const seconds = ((match.recording?.milliseconds ?? 0) / 1000).toFixed(3);
  const name = `${match.game.name}-${level}-${match.status}-${seconds}.rawvf`;
  download(name, contents);
  return { text: words.done(name) };
}

/** Has the browser save some text as a file. */
export function download(name: string, contents: string): void {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Some browsers read the URL only after they have asked where to save the file.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
