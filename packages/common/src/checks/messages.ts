import { mustBe } from "../error.ts";
import { isRecord } from "./arguments.ts";

/** Throws unless a value has every message of the `expected` ones, each of the same type. The error names the first that it lacks. */
export function checkMessagesLike(expected: unknown, value: unknown, name = "messages"): void {
  const kindOf = (part: unknown): string =>
    Array.isArray(part) ? "an array" : isRecord(part) ? "an object" : `a ${typeof part}`;
  if (value === null || kindOf(value) !== kindOf(expected)) throw mustBe(name, kindOf(expected), value);
  if (typeof expected !== "object") return;
  for (const [key, part] of Object.entries(expected as object))
    checkMessagesLike(part, (value as Record<string, unknown>)[key], `${name}.${key}`);
}
