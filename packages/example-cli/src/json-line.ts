import { printable } from "@digfield/grid";

/** Returns a value as one line of JSON, with every character escaped that a terminal would act on. */
export function jsonLine(value: unknown): string {
  return printable(JSON.stringify(value));
}
