import { printable } from "@digfield/grid";

/** Returns a value as one line of JSON, with all control and bidirectional characters escaped. */
export function jsonLine(value: unknown): string {
  return printable(JSON.stringify(value));
}
