// What the picture worker does. The main thread does the same where no worker can be started.
import { DigfieldError, type PictureReading, readPicture } from "@digfield/truefalse/picture";

export { MAX_PIXELS } from "@digfield/truefalse/picture";

/** Safari on a phone refuses a canvas of much more than this, so the pixels are fetched in strips. */
const STRIP_PIXELS = 4_000_000;

/** A board as it was read, with the part of the picture that its cells cover. */
export type Reading = Omit<PictureReading, "bounds"> & { picture: ImageBitmap };

/** It is plain data, because an error loses its class on the way from a worker. */
export type Outcome = { reading: Reading } | { problem: "undecodable" | "blank" | "noBoard" | "failed" };

/**
 * Answers the page's messages. The worker's generated script calls it, so no source imports it.
 * @public
 */
export function serve(): void {
  self.onmessage = async ({ data }) => {
    const outcome = await work(data);
    postMessage(outcome, { transfer: "reading" in outcome ? [outcome.reading.picture] : [] });
  };
}

/** Decodes and reads a picture. It never rejects. */
export async function work(file: Blob): Promise<Outcome> {
  const bitmap = await createImageBitmap(file).catch(() => undefined);
  if (!bitmap) return { problem: "undecodable" };
  try {
    const { bounds, ...board } = readPicture(pixelsOf(bitmap));
    const [x, y, width, height] = [bounds.x, bounds.y, bounds.width, bounds.height].map(Math.round);
    return { reading: { ...board, picture: await createImageBitmap(bitmap, x, y, width, height) } };
  } catch (error) {
    if (!(error instanceof DigfieldError)) return { problem: "failed" };
    // Only the English message tells these two causes apart.
    return { problem: /\bblank\b/.test(error.message) ? "blank" : "noBoard" };
  } finally {
    bitmap.close();
  }
}

function pixelsOf(bitmap: ImageBitmap): ImageData {
  const { width, height } = bitmap;
  const image = new ImageData(width, height);
  const rows = Math.min(height, Math.ceil(STRIP_PIXELS / width));
  const context = new OffscreenCanvas(width, rows).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("The browser has no canvas of this size.");
  // Transparent parts are read as white, as a viewer shows them.
  context.fillStyle = "#fff";
  for (let top = 0; top < height; top += rows) {
    context.fillRect(0, 0, width, rows);
    context.drawImage(bitmap, 0, -top);
    image.data.set(context.getImageData(0, 0, width, Math.min(rows, height - top)).data, top * width * 4);
  }
  return image;
}
