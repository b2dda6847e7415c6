import { expect, test } from "vitest";
import { decodeText, isText } from "../../src/text/decode.ts";

const TEXT = "mines é\r\n\u001b[0m1\t.";

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a byte-order mark", Buffer.from(`\ufeff${TEXT}`)],
  ["UTF-16LE with a byte-order mark", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
  ["UTF-16BE with a byte-order mark", Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16()],
])("%s is decoded", (_, bytes) => {
  expect([isText(bytes), decodeText(bytes)]).toEqual([true, TEXT]);
});

test("a byte that is not valid UTF-8 is replaced, and the rest is kept", () => {
  const bytes = Buffer.from(TEXT, "latin1");
  expect([isText(bytes), decodeText(bytes)]).toEqual([true, TEXT.replace("é", "\ufffd")]);
});

test("binary data is not text, and neither is UTF-16 without a byte-order mark", () => {
  const files = [
    Uint8Array.of(3, 2, 0, 1, 2, 0),
    Uint8Array.of(9, 0, 9, 0, 1, 0),
    Buffer.from(TEXT, "utf16le"),
  ];
  expect(files.map(isText)).toEqual([false, false, false]);
});
