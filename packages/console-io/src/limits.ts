import { MAX_INPUT } from "@digfield/common";
import { DigfieldError } from "@digfield/grid";
import type { Chunk } from "./streams.ts";

/** Throws `limit-exceeded` if a file or a line is too large. `subject` names it in the message. */
export function checkSize(subject: string, bytes: number): void {
  if (bytes > MAX_INPUT)
    throw new DigfieldError("limit-exceeded", `${subject} is longer than the limit of 32 MB.`);
}

/** Concatenates chunks. The size is checked after each one, because a source may be endless. */
export async function concatenate(subject: string, chunks: AsyncIterable<Chunk>): Promise<Uint8Array> {
  const parts: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    const bytes = typeof chunk === "string" ? Buffer.from(chunk) : chunk;
    size += bytes.length;
    checkSize(subject, size);
    parts.push(bytes);
  }
  return Buffer.concat(parts);
}
