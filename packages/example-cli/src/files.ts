import { DigfieldError } from "@digfield/grid";

/** Runs a step on a file's text, and names the file in its errors. */
export function inFile<T>(path: string, step: () => T): T {
  try {
    return step();
  } catch (error) {
    throw error instanceof DigfieldError ? new DigfieldError(error.code, `${path}: ${error.message}`) : error;
  }
}

/** Reads the JSON of a save. */
export function parseSave(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    if (/^\s*\{/.test(text))
      throw new DigfieldError("invalid-save", "This save is damaged: it is not valid JSON.");
    throw new DigfieldError(
      "foreign-save",
      `This is not a save: it is ${text.trim() ? "not JSON" : "empty"}.`,
    );
  }
}
