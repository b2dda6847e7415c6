// Bytes as text, in the encodings that people's files have.

/** Node and every browser have this, though the language does not. */
declare const TextDecoder: new (
  encoding: string,
  options: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

/** How much of a file is looked at to tell text from other data. */
const SAMPLE = 4096;

/** The encoding of text that starts with these bytes. Without a byte-order mark, zero bytes give UTF-16 away. */
export function encodingOf([first, second, third, fourth]: Uint8Array): string {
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
    return new TextDecoder("utf-16le", { fatal: false }).decode(
      new Uint8Array(Uint16Array.from(bytes).buffer),
    );
  }
}

/** Whether a file is text. Other data has control characters, besides those of lines and of a terminal's record. */
export function isText(bytes: Uint8Array): boolean {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is looked for
  return !/[\u0000-\u0006\u000e-\u0019\u001c-\u001f]/.test(decodeText(bytes.subarray(0, SAMPLE)));
}
