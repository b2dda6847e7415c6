import { checkRecord, checkWhole, DigfieldError, mustBe } from "@digfield/common";

/** The most pixels that {@link readPicture} takes. An 8K screen has 33 million. */
export const MAX_PIXELS = 40_000_000;

/** A decoded picture, such as a canvas's `ImageData`. */
export interface Pixels {
  /** The number of pixels in a row. */
  width: number;
  /** The number of rows. */
  height: number;
  /** Red, green, blue and alpha for each pixel, row by row from the top. Alpha is ignored. */
  data: Uint8ClampedArray | Uint8Array;
}

/** A rectangle in a picture, in pixels, which need not be whole. */
export interface Bounds {
  /** Its left edge. */
  x: number;
  /** Its top edge. */
  y: number;
  /** Its width. */
  width: number;
  /** Its height. */
  height: number;
}

export function checkPixels(image: Pixels): void {
  checkRecord("The image", image);
  const { width, height, data } = image;
  checkWhole("The image's width", width, 1, Number.MAX_SAFE_INTEGER);
  checkWhole("The image's height", height, 1, Number.MAX_SAFE_INTEGER);
  if (width * height > MAX_PIXELS)
    throw new DigfieldError(
      "invalid-file",
      `The picture is ${width} by ${height} pixels, and the limit is ${MAX_PIXELS / 1e6} million. Crop it to the board.`,
    );
  // `instanceof` would refuse an array from another frame.
  if (!ArrayBuffer.isView(data) || data.BYTES_PER_ELEMENT !== 1)
    throw mustBe("The image's data", "a Uint8ClampedArray or a Uint8Array", data);
  if (data.length !== 4 * width * height)
    throw mustBe("The length of the image's data", `${4 * width * height}, four bytes a pixel`, data.length);
}

/** A picture's brightness as one axis sees it, so that the code for columns serves for rows too. */
export interface Plane {
  values: Uint8Array;
  /** The pixels along the axis, and the step in `values` between two of them. */
  length: number;
  step: number;
  /** The same, across the axis. */
  breadth: number;
  stride: number;
}

export type Pair<T> = [x: T, y: T];

/** JPEG keeps brightness at full resolution and colour at half, so lines are found by brightness alone. */
export function planesOf({ width, height, data }: Pixels): Pair<Plane> {
  const values = new Uint8Array(width * height);
  for (let pixel = 0, at = 0; pixel < values.length; pixel++, at += 4)
    values[pixel] = (77 * data[at] + 150 * data[at + 1] + 29 * data[at + 2]) >> 8;
  return [
    { values, length: width, step: 1, breadth: height, stride: width },
    { values, length: height, step: width, breadth: width, stride: 1 },
  ];
}
