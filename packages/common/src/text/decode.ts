/*! Text is decoded by @exodus/bytes. Copyright (c) Exodus Movement, MIT License. */
// That library has only ES modules, so each package bundles it. This keeps our CommonJS builds working on Node 20.
// This file is a separate entry point, so that the library stays out of the chunks that the engines load.
import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

export { getBOMEncoding };

/** The number of bytes that {@link isText} examines. */
const SAMPLE_BYTES = 4096;

/**
 * Decodes a file as the WHATWG Encoding Standard does: as UTF-16 if a byte-order mark says so, and otherwise as UTF-8.
 * Invalid bytes become U+FFFD.
 */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

/** Returns whether a file is text. A binary file has control characters that neither editors nor terminals write. */
export function isText(bytes: Uint8Array): boolean {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is the purpose
  return !/[\u0000-\u0006\u000e-\u0019\u001c-\u001f]/.test(decodeText(bytes.subarray(0, SAMPLE_BYTES)));
}
