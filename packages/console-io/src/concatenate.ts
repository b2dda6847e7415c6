import { checkInputSize } from "@digfield/common";
import type { Chunk } from "./streams.ts";

/** Concatenates chunks. The size is checked after each one, because a source may be endless. */
export async function concatenate(subject: string, chunks: AsyncIterable<Chunk>): Promise<Uint8Array> {
  const parts: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    const bytes = typeof chunk === "string" ? Buffer.from(chunk) : chunk;
    size += bytes.length;
    checkInputSize(subject, size);
    parts.push(bytes);
  }
  return Buffer.concat(parts);
}
