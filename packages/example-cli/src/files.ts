import type { ConsoleIO } from "@digfield/console-io";
import { DigfieldError } from "@digfield/grid";
import { parseJson } from "./json.ts";

/** Runs a step on a file's text, and names the file in its errors. */
export function inFile<T>(path: string, step: () => T): T {
  try {
    return step();
  } catch (error) {
    throw error instanceof DigfieldError ? new DigfieldError(error.code, `${path}: ${error.message}`) : error;
  }
}

/** The same, for the file that a command's argument names, where `-` is stdin. */
export async function fromArgument<T>(io: ConsoleIO, path: string, step: (text: string) => T): Promise<T> {
  const text = await (path === "-" ? io.readAll() : io.readFile(path));
  return inFile(path === "-" ? "The input" : path, () => step(unfenced(text)));
}

/** A save that was copied from a chat, without its code fence. Any other text stays as it is. */
function unfenced(text: string): string {
  const fence = /^\s*```\w*\s*(?=\{)/.exec(text.slice(0, 100));
  return fence ? text.trimEnd().slice(fence[0].length).replace(/```$/, "") : text;
}

/** Whether a text is meant as a save, even if it is a damaged one. */
export function looksLikeSave(text: string): boolean {
  return text.trimStart().startsWith("{") || text.includes('"format":');
}

/** Reads the JSON of a save. */
export function parseSave(text: string): unknown {
  const saved = parseJson(text.trim());
  if (saved !== undefined) return saved;
  if (looksLikeSave(text))
    throw new DigfieldError("invalid-save", "This save is damaged: it cannot be read as JSON.");
  throw new DigfieldError("foreign-save", `This is not a save: it is ${text.trim() ? "not JSON" : "empty"}.`);
}
