import { expect, test } from "vitest";
import { decodeText, isText } from "../../src/index.ts";

test("text is told from other data, in any encoding", () => {
  const text = "mines é\r\n\u001b[0m1\t.";
  const files = ["utf8", "utf16le", "latin1"].map((encoding) => Buffer.from(text, encoding));
  expect(files.map((bytes) => [isText(bytes), decodeText(bytes)])).toEqual(new Array(3).fill([true, text]));
  expect([Uint8Array.of(3, 2, 0, 1, 2, 0), Uint8Array.of(9, 0, 9, 0, 1, 0)].map(isText)).toEqual([
    false,
    false,
  ]);
});
