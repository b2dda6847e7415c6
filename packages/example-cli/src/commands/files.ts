import type { ConsoleIO } from "@digfield/console-io";
import { DigfieldError, type Match, readFile } from "@digfield/play";
import { inFile } from "../status.ts";

/** Runs a step on what the file holds that a command's argument names, where `-` is stdin. */
export async function fromArgument<T>(
  io: ConsoleIO,
  path: string,
  step: (match: Match) => T,
  mines?: number,
): Promise<T> {
  const bytes = await io.readBytes(path === "-" ? undefined : path);
  return inFile(path === "-" ? "The input" : path, () => step(readFile(bytes, { mines })));
}

/** Writes a file that a flag names. One that is there already is replaced only if `isOurs` says so of its text. */
export async function writeOut(
  io: ConsoleIO,
  path: string,
  contents: string | Uint8Array,
  isOurs: (old: string) => boolean = () => false,
): Promise<void> {
  const old = io.exists(path) ? await io.readFile(path) : undefined;
  if ((old && !isOurs(old)) || !io.updateFile(path, contents, old))
    throw new DigfieldError(
      "io-failed",
      `${path} holds something else, so it is left as it is. Give another name.`,
    );
}
