// A picture ends with a hash of itself, so that one which the command drew can be told from one that anybody else made
// or has edited since.
import { createHash } from "node:crypto";

const STAMP_START = "<!-- Drawn by digfield. SHA-256 ";

/** Returns the picture with its stamp as a last line. */
export function stamped(picture: string): string {
  const text = `${picture.trimEnd()}\n`;
  return `${text}${STAMP_START}${createHash("sha256").update(text).digest("hex")} -->\n`;
}

/** Whether a file is a picture just as the command wrote it, but for the line endings that Git may have changed. */
export function isOwnPicture(contents: string): boolean {
  const text = contents.replaceAll("\r\n", "\n");
  const stampAt = text.lastIndexOf(STAMP_START);
  return stampAt > 0 && stamped(text.slice(0, stampAt)) === text;
}
