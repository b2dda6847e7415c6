import { decodeText, isText } from "@digfield/common/decode";
import { DigfieldError } from "@digfield/grid";
import type { Reading } from "../reading.ts";
import { isAvf, readAvf } from "./avf.ts";
import { isEvf, readEvf } from "./evf.ts";
import { isRawvf, readRawvf } from "./rawvf.ts";
import { isRmv, readRmv } from "./rmv.ts";

/** Parses a replay. Returns `undefined` for a file that is not one. */
export function readReplay(input: Uint8Array | string): Reading | undefined {
  if (typeof input === "string") return isRawvf(input) ? readRawvf(input) : undefined;
  return readBinary(input) ?? (isText(input) ? readReplay(decodeText(input)) : undefined);
}

function readBinary(data: Uint8Array): Reading | undefined {
  if (isRmv(data)) return readRmv(data);
  if (isAvf(data)) return readAvf(data);
  if (isEvf(data)) return readEvf(data);
  if (data[0] === 0x11 && data[1] === 0x4d) {
    throw new DigfieldError(
      "invalid-file",
      "This is an MVF replay, from Minesweeper Clone, which cannot be read. Convert it to RAWVF first.",
    );
  }
  return undefined;
}
