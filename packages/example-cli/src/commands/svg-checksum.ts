// An SVG from this command ends with a checksum, which distinguishes it from one that someone else made or edited.
import { createHash } from "node:crypto";

const CHECKSUM_START = "<!-- Drawn by digfield. SHA-256 ";

/** Returns the SVG with its checksum in a comment on the last line. */
export function withChecksum(picture: string): string {
  const text = `${picture.trimEnd()}\n`;
  return `${text}${CHECKSUM_START}${createHash("sha256").update(text).digest("hex")} -->\n`;
}

/** Returns whether a file is an unedited SVG from this command. Line endings are ignored, since Git may change them. */
export function hasValidChecksum(contents: string): boolean {
  const text = contents.replaceAll("\r\n", "\n");
  const checksumAt = text.lastIndexOf(CHECKSUM_START);
  return checksumAt > 0 && withChecksum(text.slice(0, checksumAt)) === text;
}
