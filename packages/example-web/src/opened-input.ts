// What the Open dialog needs to know about a text, a file, or the match that they hold.
import { DigfieldError, type Match } from "@digfield/play";

/** A position of up to this many cells is checked on the main thread. The game's worker checks a larger one. */
const MAX_CHECKED_CELLS = 1000;
/** A link to the largest position fits. */
const MAX_LINK_LENGTH = 100_000;
/** Matches a link to this page, alone or in a sentence, and captures its URL fragment. */
const LINK = /^[^#\r\n]*(#(?:[\w-]+=[^\s&]*&)*(?:seed|game|position)=\S*)[^\r\n]*$/;

/** Returns the URL fragment of a text that is a link to this page. */
export function addressIn(text: string): string | undefined {
  return LINK.exec(text.slice(0, MAX_LINK_LENGTH).trim())?.[1];
}

/** Whether a match is a position that no layout fits. */
export function isImpossible(match: Match): boolean {
  if (match.playable || match.tiles().flat().length > MAX_CHECKED_CELLS) return false;
  try {
    match.analysis();
    return false;
  } catch (error) {
    if (!(error instanceof DigfieldError)) throw error;
    // A position that is too wide for the solver can still be shown.
    return error.code === "impossible-board";
  }
}

/** Resolves to a file's text. Unlike `file.text()`, a `FileReader` detects UTF-16 by its byte-order mark. */
export function textOf(file: File): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result ?? ""));
    reader.readAsText(file);
  });
}
