import { MAX_INPUT } from "@digfield/common";
import { DigfieldError } from "@digfield/grid";

/** Parses JSON, and returns `undefined` if the text is not JSON. Throws `limit-exceeded` above 32 MB. */
export function parseJson(text: string): unknown {
  if (text.length > MAX_INPUT)
    throw new DigfieldError("limit-exceeded", "The text is longer than the limit of 32 MB.");
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
