import { expect, test } from "vitest";
import { pictureFormatOf, read } from "../../src/formats/index.ts";

const bytesOf = (text: string): Uint8Array => Uint8Array.from(text, (character) => character.charCodeAt(0));

test.each([
  ["PNG", "\x89PNG\r\n\x1a\n"],
  ["JPEG", "\xff\xd8\xff\xe0"],
  ["GIF", "GIF87a"],
  ["WebP", "RIFF\x10\0\0\0WEBP"],
  ["HEIC", "\0\0\0\x18ftypmif1"],
  ["AVIF", "\0\0\0\x18ftypavif"],
  ["BMP", "BM\x46\0\0\0\0\0\0\0"],
  ["TIFF", "MM\0*\0\0\0\x08"],
])("a %s is named, and is not read as a board", (format, start) => {
  expect(pictureFormatOf(bytesOf(start))).toBe(format);
  expect(() => read(bytesOf(start))).toThrow(`This file is a picture (${format}).`);
});

test.each(["", "BM is my name", "RIFF\x10\0\0\0WAVE"])("%j is no picture", (text) => {
  expect(pictureFormatOf(bytesOf(text))).toBeUndefined();
});

test("an MBF board that starts as a TIFF does is a board", () => {
  const mines = Array.from({ length: 42 }, (_, column) => [column, 0]).flat();
  const board = Uint8Array.from([...bytesOf("MM\0*"), ...mines]);
  expect([pictureFormatOf(board), read(board).format]).toEqual([undefined, "mbf"]);
});
