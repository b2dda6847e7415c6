import { Random } from "@digfield/grid";
import type { PictureReading, Pixels } from "@digfield/truefalse/picture";

type Colour = number[];

/** The colour at a place, from 0 to 1 across and down a cell, or in pixels in a picture. */
export type Paint = (x: number, y: number) => Colour;

/** Bitmaps, unlike the reader's strokes. Each row is a base-32 digit whose five bits are its pixels. */
const GLYPHS: Record<string, string> = {
  1: "4c4444e",
  2: "eh1248v",
  3: "u11e11u",
  4: "26aiv22",
  5: "vgu11he",
  6: "68guhhe",
  7: "v124888",
  8: "ehhehhe",
  "?": "eh12404",
  F: "osvsggg",
  "*": "04evve4",
  O: "ehhhhhe",
  "%": "p9248ij",
};

function isInk(character: string, x: number, y: number, size: number): boolean {
  const column = Math.floor(((x - 0.5) / size) * 7 + 2.5);
  const bits = GLYPHS[character]?.[Math.floor(((y - 0.5) / size) * 7 + 3.5)];
  return (
    bits !== undefined && column >= 0 && column < 5 && ((Number.parseInt(bits, 32) >> (4 - column)) & 1) === 1
  );
}

const grey = (level: number): Colour => [level, level, level];
const depthOf = (x: number, y: number): number => Math.min(x, y, 1 - x, 1 - y);
const COLOURS = [
  [0, 0, 230],
  [0, 120, 0],
  [220, 0, 0],
  [0, 0, 110],
  [120, 0, 0],
  [0, 120, 120],
  grey(0),
  grey(90),
];

export interface Skin {
  window: Colour;
  /** A glyph's height, as a share of a cell's. */
  size: number;
  /** The colour of every glyph, if each digit does not have its own. */
  ink?: Colour;
  /** The glyph to draw for a cell, where it is not the usual one. `O` is a zero's digit, and `%` is like no other. */
  glyphs?: Record<string, string>;
  tile(open: boolean, x: number, y: number, row: number, column: number): Colour;
}

export const SKINS = {
  bevelled: {
    window: grey(192),
    size: 0.6,
    tile: (open, x, y) =>
      grey(open ? (Math.min(x, y) < 0.06 ? 128 : 192) : depthOf(x, y) > 0.12 ? 192 : x + y < 1 ? 255 : 128),
  },
  "dark, in one ink": {
    window: grey(20),
    size: 0.5,
    ink: grey(240),
    tile: (open, x, y) => (depthOf(x, y) < 0.05 ? grey(20) : open ? grey(50) : [70, 90, 130]),
  },
  checkered: {
    window: [70, 110, 50],
    size: 0.6,
    tile: (open, _x, _y, row, column) =>
      (open ? [230, 200, 160] : [160, 210, 90]).map((level) => level - 12 * ((row + column) % 2)),
  },
  stippled: {
    window: grey(255),
    size: 0.55,
    tile: (open, x, y) =>
      grey(
        depthOf(x, y) < 0.05 ? 0 : open ? 255 : 160 + 60 * ((Math.floor(16 * x) + Math.floor(16 * y)) % 2),
      ),
  },
  "on a gradient": {
    window: grey(235),
    size: 0.6,
    tile: (open, x, y, row, column) =>
      depthOf(x, y) < 0.04
        ? grey(60)
        : (open ? [215, 220, 235] : [130, 170, 250]).map((level) => level - (open ? 1 : 3) * (row + column)),
  },
  "without lines between open cells": {
    window: grey(120),
    size: 0.55,
    tile: (open, x, y) => (open || depthOf(x, y) < 0.07 ? grey(245) : [240, 170, 70]),
  },
} satisfies Record<string, Skin>;

/** Paints a picture with four samples a pixel, and noise of up to that many levels. */
export function picture(width: number, height: number, paint: Paint, noise = 0): Pixels {
  const random = new Random(1);
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  for (let at = 0; at < width * height; at++) {
    const [x, y] = [at % width, Math.floor(at / width)];
    const [a, b, c, d] = [
      paint(x + 0.25, y + 0.25),
      paint(x + 0.75, y + 0.25),
      paint(x + 0.25, y + 0.75),
      paint(x + 0.75, y + 0.75),
    ];
    const shift = noise && random.below(2 * noise + 1) - noise;
    for (let channel = 0; channel < 3; channel++)
      data[4 * at + channel] = (a[channel] + b[channel] + c[channel] + d[channel]) / 4 + shift;
  }
  return { width, height, data };
}

/** Where a board's corner is in its window. */
export const [LEFT, TOP] = [23, 41];

/** A board in its window. In its rows, `.` is hidden, `F` a flag, `?` a question mark and `*` a mine. */
export function board(rows: string[], skin: Skin, pitch: number): Paint {
  return (px, py) => {
    const [across, down] = [(px - LEFT) / pitch, (py - TOP) / pitch];
    const [column, row] = [Math.floor(across), Math.floor(down)];
    const character = rows[row]?.[column];
    if (character === undefined) return py < 14 ? [40, 70, 150] : skin.window;
    const [x, y] = [across - column, down - row];
    if (isInk(skin.glyphs?.[character] ?? character, x, y, skin.size))
      return skin.ink ?? COLOURS[Number(character) - 1] ?? (character === "F" ? [200, 0, 0] : grey(0));
    return skin.tile(!".F?".includes(character), x, y, row, column);
  };
}

export function screenshot(
  rows: string[],
  skin: Skin,
  pitch: number,
  noise = 0,
  paint = board(rows, skin, pitch),
): Pixels {
  return picture(
    Math.round(2 * LEFT + rows[0].length * pitch),
    Math.round(TOP + LEFT + rows.length * pitch),
    paint,
    noise,
  );
}

export function rowsOf({ cells }: PictureReading): string[] {
  const characters = { hidden: ".", flag: "F", mine: "*" };
  return cells.map((row) => row.map((cell) => (typeof cell === "number" ? cell : characters[cell])).join(""));
}

/**
 * A game in progress, with most of the mines among the cells that were tried flagged. Those are the left half, or else
 * this many at random.
 */
export function position(seed: number, rows: number, columns: number, tries?: number): string[] {
  const random = new Random(seed);
  const cells = Array.from({ length: rows * columns }, (_, cell) => cell);
  const around = (cell: number): number[] =>
    cells.filter(
      (other) =>
        Math.abs((other % columns) - (cell % columns)) < 2 &&
        Math.abs(Math.floor(other / columns) - Math.floor(cell / columns)) < 2,
    );
  const mines = cells.map(() => random.below(6) === 0);
  const shown = cells.map(() => ".");
  const open = (cell: number): void => {
    if (shown[cell] !== ".") return;
    shown[cell] = String(around(cell).filter((other) => mines[other]).length);
    if (shown[cell] === "0") around(cell).forEach(open);
  };
  const tried = tries
    ? Array.from({ length: tries }, () => random.below(cells.length))
    : cells.filter((cell) => cell % columns < columns / 2);
  for (const cell of tried) {
    if (!mines[cell]) open(cell);
    else if (random.below(4) > 0) shown[cell] = "F";
  }
  return Array.from({ length: rows }, (_, row) => shown.slice(row * columns, (row + 1) * columns).join(""));
}
