import { DigfieldError } from "@digfield/grid";
import { MAX_INPUT } from "@digfield/grid/internal";

/** The encoding of text that starts with these bytes. Without a byte-order mark, zero bytes give UTF-16 away. */
function encodingOf([first, second, third, fourth]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first && second === 0 && fourth === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second && third === 0)) return "utf-16be";
  return "utf-8";
}

/** Decodes a whole file: UTF-8, UTF-16, or failing those the one-byte text of older Windows programs. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: encoding === "utf-8" }).decode(bytes);
  } catch {
    return Buffer.from(bytes).toString("latin1");
  }
}

/** Makes a function that decodes a stream chunk by chunk, wherever the chunks split a character. */
export function streamDecoder(): (chunk: string | Uint8Array) => string {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  return (chunk) => {
    if (typeof chunk === "string") return chunk;
    decoder ??= new TextDecoder(encodingOf(chunk));
    return decoder.decode(chunk, { stream: true });
  };
}

/** Refuses a size in bytes that is past the limit for a file or a line. */
export function checkSize(what: string, bytes: number): void {
  if (bytes > MAX_INPUT)
    throw new DigfieldError("limit-exceeded", `${what} is longer than the limit of 32 MB.`);
}

/** Joins and decodes chunks until they run out. Its size is checked as it grows, since a source may be endless. */
export async function gather(
  what: string,
  next: () => Promise<string | Uint8Array | undefined>,
): Promise<string> {
  const parts: Uint8Array[] = [];
  let size = 0;
  for (let chunk = await next(); chunk !== undefined; chunk = await next()) {
    const bytes = typeof chunk === "string" ? Buffer.from(chunk) : chunk;
    size += bytes.length;
    checkSize(what, size);
    parts.push(bytes);
  }
  return decodeText(Buffer.concat(parts));
}
