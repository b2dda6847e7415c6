import { DigfieldError, type PictureFormat } from "@digfield/play";
import { MAX_PIXELS, type Pixels } from "@digfield/truefalse/picture";
import { imageMeta } from "image-meta";
import jpeg from "jpeg-js";
import { PNG } from "pngjs";
import { onWhite, upright } from "./pixels.ts";

/** The chunk that ends a PNG, with its length and its checksum. */
const PNG_END = Buffer.from("0000000049454e44ae426082", "hex");
const JPEG_SCAN = Buffer.from("ffda", "hex");
const JPEG_END = Buffer.from("ffd9", "hex");

/** jpeg-js counts up to 28 bytes a pixel, and its default limit is too low for `MAX_PIXELS`. */
const JPEG_MEGABYTES = (32 * MAX_PIXELS) / 2 ** 20;

/** Decodes a PNG or a JPEG as a viewer shows it, or throws `invalid-file` with the cause. */
export function decodePicture(bytes: Uint8Array, format: PictureFormat): Pixels {
  if (format !== "PNG" && format !== "JPEG")
    throw refusal(`This picture's format is ${format}. Save it as a PNG or a JPEG.`);
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  try {
    const { width, height, orientation } = imageMeta(file);
    if (width * height > MAX_PIXELS)
      throw refusal(
        `The picture is ${width} by ${height} pixels, and the limit is ${MAX_PIXELS / 1e6} million. Crop it to the board.`,
      );
    return format === "PNG" ? onWhite(decodePng(file)) : upright(decodeJpeg(file), orientation);
  } catch (error) {
    if (error instanceof DigfieldError) throw error;
    const isWhole =
      format === "PNG" ? file.includes(PNG_END) : file.lastIndexOf(JPEG_END) > file.lastIndexOf(JPEG_SCAN);
    if (!isWhole) throw refusal(`This ${format} is cut off. Save or copy it again.`);
    const cause = error instanceof Error ? error.message : error;
    throw refusal(`This ${format} is damaged, or of a kind that cannot be decoded (${cause}).`);
  }
}

/** Some phones and cropping tools leave bytes after the end, which pngjs would refuse. */
function decodePng(file: Buffer): Pixels {
  const end = file.indexOf(PNG_END);
  return PNG.sync.read(end < 0 ? file : file.subarray(0, end + PNG_END.length));
}

function decodeJpeg(file: Buffer): Pixels {
  return jpeg.decode(file, {
    useTArray: true,
    maxResolutionInMP: MAX_PIXELS / 1e6,
    maxMemoryUsageInMB: JPEG_MEGABYTES,
  });
}

function refusal(message: string): DigfieldError {
  return new DigfieldError("invalid-file", message);
}
