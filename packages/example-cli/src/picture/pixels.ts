// What a viewer does to decoded pixels, and the decoders leave undone.
import type { Pixels } from "@digfield/truefalse/picture";

/** Lays a picture on white, in place. The reader ignores alpha, and a transparent pixel may have any colour. */
export function onWhite({ width, height, data }: Pixels): Pixels {
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3];
    if (alpha === 255) continue;
    for (let part = at; part < at + 3; part++) data[part] = 255 - ((255 - data[part]) * alpha) / 255;
    data[at + 3] = 255;
  }
  return { width, height, data };
}

/** Turns and mirrors a picture as its EXIF orientation, from 1 to 8, asks. */
export function upright(stored: Pixels, orientation = 1): Pixels {
  if (orientation < 2 || orientation > 8) return stored;
  const swapsAxes = orientation > 4;
  const fromRight = [2, 3, 7, 8].includes(orientation);
  const fromBottom = [3, 4, 6, 7].includes(orientation);
  const [width, height] = swapsAxes ? [stored.height, stored.width] : [stored.width, stored.height];
  const data = new Uint8Array(stored.data.length);
  for (let y = 0, from = 0; y < stored.height; y++) {
    const down = fromBottom ? stored.height - 1 - y : y;
    for (let x = 0; x < stored.width; x++) {
      const across = fromRight ? stored.width - 1 - x : x;
      const to = 4 * (swapsAxes ? across * width + down : down * width + across);
      for (let part = 0; part < 4; part++) data[to + part] = stored.data[from++];
    }
  }
  return { width, height, data };
}
