import { type Pixels, readPicture } from "@digfield/truefalse/picture";
import { position, rowsOf, SKINS, screenshot } from "../../truefalse/test/picture/draw.ts";
import { cpuTime, figure, formatMs, median, table } from "./measure.ts";

const SCREENS = [
  [1920, 1080],
  [3840, 2160],
  [7680, 4320],
];

/** A window on a wallpaper of waves and grain, which has an edge at nearly every pixel. */
function desktop(width: number, height: number, window: Pixels): Pixels {
  const data = new Uint8ClampedArray(4 * width * height);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const [x, y] = [pixel % width, Math.floor(pixel / width)];
    const grain = Math.imul(pixel ^ (pixel >>> 7), 0x9e3779b1) >>> 28;
    data.fill(110 + 70 * Math.sin(x / 90 + 2 * Math.sin(y / 130)) + grain, 4 * pixel, 4 * pixel + 4);
  }
  for (let y = 0; y < window.height; y++)
    data.set(
      window.data.subarray(4 * y * window.width, 4 * (y + 1) * window.width),
      4 * ((y + 300) * width + 500),
    );
  return { width, height, data };
}

/** Times reading an expert board in its window, and on desktops of growing size. */
export function picture(runs = 5): void {
  const rows = position(1, 16, 30);
  const window = screenshot(rows, SKINS.bevelled, 24, 2);
  const images = [window, ...SCREENS.map(([width, height]) => desktop(width, height, window))];
  table(
    "Reading an expert board from a picture, in CPU time",
    ["pixels", "time", "ns a pixel"],
    images.map((image) => {
      if (String(rowsOf(readPicture(image))) !== String(rows)) throw new Error("A picture was misread.");
      const ms = median(Array.from({ length: runs }, () => cpuTime(() => readPicture(image))));
      return [
        `${image.width} by ${image.height}`,
        formatMs(ms),
        figure((ms * 1e6) / (image.width * image.height)),
      ];
    }),
  );
}
