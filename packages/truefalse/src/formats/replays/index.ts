import { DigfieldError } from "@digfield/grid";
import type { Reading } from "../reading.ts";

/** Reads a replay, or gives nothing for a file that is not one. */
export function readReplay(input: Uint8Array | string): Reading | undefined {
  if (input[0] === 0x11 && input[1] === 0x4d) {
    throw new DigfieldError("invalid-file", "Minesweeper Clone's MVF replays cannot be read.");
  }
  return undefined;
}
