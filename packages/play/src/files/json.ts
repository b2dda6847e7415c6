import { checkInputSize } from "@digfield/common";

/** Parses JSON, and returns `undefined` if the text is not JSON. Throws `limit-exceeded` above 32 MB. */
export function parseJson(text: string): unknown {
  checkInputSize("The text", text.length);
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
