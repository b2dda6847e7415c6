import type { ConsoleIO } from "@digfield/console-io";
import { inFile } from "../status.ts";

/** Runs a step on the text of the file that a command's argument names, where `-` is stdin. */
export async function fromArgument<T>(io: ConsoleIO, path: string, step: (text: string) => T): Promise<T> {
  const text = await (path === "-" ? io.readAll() : io.readFile(path));
  return inFile(path === "-" ? "The input" : path, () => step(text));
}
