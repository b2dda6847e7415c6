import type { ConsoleIO } from "@digfield/console-io";
import { DigfieldError } from "@digfield/play";
import { inFile } from "../status.ts";

/** Runs a step on the text of the file that a command's argument names, where `-` is stdin. */
export async function fromArgument<T>(io: ConsoleIO, path: string, step: (text: string) => T): Promise<T> {
  const text = await (path === "-" ? io.readAll() : io.readFile(path));
  return inFile(path === "-" ? "The input" : path, () => step(text));
}

/** Writes a file that a flag names. One that is there already is replaced only if it is `kind`, as `isKind` tells. */
export async function writeOver(
  io: ConsoleIO,
  path: string,
  text: string,
  kind: string,
  isKind: (old: string) => boolean,
): Promise<void> {
  const old = io.exists(path) ? await io.readFile(path) : undefined;
  if ((old && !isKind(old)) || !io.updateFile(path, text, old))
    throw new DigfieldError(
      "io-failed",
      `${path} is not ${kind}, so it is left as it is. Give another name.`,
    );
}
