import type { ConsoleIO } from "@digfield/console-io";
import { DigfieldError, type Match, pictureFormatOf, readFile } from "@digfield/play";
import { withFileName } from "../status.ts";

/**
 * Reads a file, or stdin for `-`, and passes its match to `use`. Any error names the file.
 * @param position - The options of a command that can work on a position. Any other command refuses a picture at once.
 */
export async function withMatchFrom<T>(
  io: ConsoleIO,
  path: string,
  use: (match: Match) => T,
  position?: { mines?: number },
): Promise<T> {
  const bytes = await io.readBytes(path === "-" ? undefined : path);
  const name = path === "-" ? "The input" : path;
  const format = pictureFormatOf(bytes);
  if (!format) return withFileName(name, () => use(readFile(bytes, position)));
  if (!position)
    throw new DigfieldError(
      "invalid-file",
      `${name}: A picture shows only a position, with no moves and no hidden layout. Use digfield analyze for it.`,
    );
  // The decoders and the reader are loaded only for a picture, so that no other command waits for them.
  const { matchInPicture } = await import("../picture/position.ts");
  return withFileName(name, () => use(matchInPicture(bytes, format, position.mines)));
}

/** Writes an output file. An existing file is replaced only if it is empty or `mayReplace` accepts its text. */
export async function writeOutputFile(
  io: ConsoleIO,
  path: string,
  contents: string | Uint8Array,
  mayReplace: (old: string) => boolean = () => false,
): Promise<void> {
  const old = io.exists(path) ? await io.readFile(path) : undefined;
  if ((old && !mayReplace(old)) || !io.updateFile(path, contents, old))
    throw new DigfieldError(
      "io-failed",
      `${path} already exists, and was not overwritten. Choose another name.`,
    );
}
