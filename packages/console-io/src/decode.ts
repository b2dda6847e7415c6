import { MAX_INPUT } from "@digfield/common";
import { getBOMEncoding } from "@digfield/common/decode";
import { DigfieldError } from "@digfield/grid";

/** Makes a function that decodes a stream chunk by chunk, wherever the chunks split a character. */
export function streamDecoder(): (chunk: string | Uint8Array) => string {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  return (chunk) => {
    if (typeof chunk === "string") return chunk;
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? "utf-8");
    return decoder.decode(chunk, { stream: true });
  };
}

/** Refuses a size in bytes that is past the limit for a file or a line. */
export function checkSize(what: string, bytes: number): void {
  if (bytes > MAX_INPUT)
    throw new DigfieldError("limit-exceeded", `${what} is longer than the limit of 32 MB.`);
}

/** Joins chunks until they run out. Its size is checked as it grows, since a source may be endless. */
export async function gather(
  what: string,
  next: () => Promise<string | Uint8Array | undefined>,
): Promise<Uint8Array> {
  const parts: Uint8Array[] = [];
  let size = 0;
  for (let chunk = await next(); chunk !== undefined; chunk = await next()) {
    const bytes = typeof chunk === "string" ? Buffer.from(chunk) : chunk;
    size += bytes.length;
    checkSize(what, size);
    parts.push(bytes);
  }
  return Buffer.concat(parts);
}
