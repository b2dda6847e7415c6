import { mustBe } from "@digfield/common";
import { hasMbfLength, startsAsMbf } from "./boards/mbf.ts";
import { isBytes } from "./is-bytes.ts";

/** The formats that {@link pictureFormatOf} knows. */
export type PictureFormat = "PNG" | "JPEG" | "GIF" | "WebP" | "HEIC" | "AVIF" | "BMP" | "TIFF";

/** How each format starts, in hex. */
const SIGNATURES: [PictureFormat, RegExp][] = [
  ["PNG", /^89504e47/],
  ["JPEG", /^ffd8ff/],
  ["GIF", /^474946383[79]61/],
  ["WebP", /^52494646.{8}57454250/],
  // "ftyp", and then a brand: "hei*", "hev*" or "mif1", and "avi*".
  ["HEIC", /^.{8}66747970(686569|686576|6d696631)/],
  ["AVIF", /^.{8}66747970617669/],
  ["BMP", /^424d.{8}0{8}/],
  ["TIFF", /^(49492a00|4d4d002a)/],
];

/** Returns the format of a picture's file, by its first bytes, or `undefined` for any other file. It decodes nothing. */
export function pictureFormatOf(bytes: Uint8Array): PictureFormat | undefined {
  if (!isBytes(bytes)) throw mustBe("The file", "a Uint8Array", bytes);
  // MBF has no signature, so a board can start as a TIFF does.
  if (hasMbfLength(bytes) && startsAsMbf(bytes)) return undefined;
  const start = Array.from(bytes.subarray(0, 12), (byte) => byte.toString(16).padStart(2, "0")).join("");
  return SIGNATURES.find(([, signature]) => signature.test(start))?.[0];
}
