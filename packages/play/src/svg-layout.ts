// Where the cells of a picture go, and what outline they have.
import type { Position, Shape } from "@digfield/grid";

/** The distance between the centres of two cells in a row. */
const CELL = 40;
const GAP = 2;
export const LABEL_MARGIN = 22;
/** The space on each side of the frame of a wrapped board. */
const FRAME_PADDING = 4;
const CAPTION_LINE = 16;
/** Enough for the longest caption. */
const CAPTION_WIDTH = 170;

const NEIGHBOUR_CAPTIONS: Record<string, string | undefined> = {
  orthogonal: "Neighbours share an edge",
  knight: "Neighbours are knight's moves",
};

/** The geometry of one picture. */
export interface SvgLayout {
  width: number;
  height: number;
  centre(at: Position): { x: number; y: number };
  /** Returns a cell's outline, centred on the origin. */
  outline(attributes: string, inset?: number): string;
  /** The attributes of a cell's border. On a shaped board it tells a pale cell from a hole or the margin. */
  border: string;
  /** How far right and up from a cell's centre a small mark goes. */
  corner: number;
  /** The rectangle around the cells of a wrapped board. */
  frame?: { x: number; y: number; width: number; height: number };
  /** The rules that the outlines do not show, as lines below the board. */
  captions: { text: string; y: number }[];
}

export function svgLayout(rows: number, columns: number, shape?: Shape): SvgLayout {
  const { neighbours, wrap } = shape ?? {};
  const isHex = neighbours === "hex";
  // Hexagons stand on a point, and their rows interlock.
  const [cellHeight, rowPitch] = isHex
    ? [(2 * CELL) / Math.sqrt(3), (Math.sqrt(3) * CELL) / 2]
    : [CELL, CELL];
  const stagger = isHex && rows > 1 ? CELL / 2 : 0;
  const [across, down] = [columns * CELL + stagger, Math.ceil(cellHeight + (rows - 1) * rowPitch)];
  const padding = wrap ? FRAME_PADDING : 0;
  const start = LABEL_MARGIN + padding;
  const [right, bottom] = [across, down].map((length) => start + length + 2 * padding + GAP);
  const captions = [
    Array.isArray(neighbours) ? "Neighbours are custom offsets" : NEIGHBOUR_CAPTIONS[neighbours ?? "square"],
    wrap ? "Opposite edges meet" : undefined,
  ].filter((text) => text !== undefined);
  return {
    width: Math.max(right, captions.length > 0 ? CAPTION_WIDTH : 0),
    height: bottom + captions.length * CAPTION_LINE,
    centre: ({ row, column }) => ({
      x: start + (column + 0.5) * CELL + (row % 2) * stagger,
      y: rounded(start + cellHeight / 2 + row * rowPitch),
    }),
    outline: isHex ? hexagon : square,
    border: shape ? ' stroke="#c5c8cd"' : "",
    corner: isHex ? 9 : 11,
    frame: wrap
      ? { x: LABEL_MARGIN, y: LABEL_MARGIN, width: across + 2 * padding, height: down + 2 * padding }
      : undefined,
    captions: captions.map((text, line) => ({ text, y: bottom + (line + 0.4) * CAPTION_LINE })),
  };
}

function square(attributes: string, inset = 0): string {
  const half = (CELL - GAP) / 2 - inset;
  return `<rect x="${-half}" y="${-half}" width="${2 * half}" height="${2 * half}" rx="4" ${attributes}/>`;
}

function hexagon(attributes: string, inset = 0): string {
  const radius = (CELL - GAP - 2 * inset) / Math.sqrt(3);
  const points = [0, 1, 2, 3, 4, 5].map((corner) =>
    [Math.sin, Math.cos].map((part) => rounded(radius * part((corner * Math.PI) / 3))).join(),
  );
  return `<polygon points="${points.join(" ")}" ${attributes}/>`;
}

function rounded(length: number): number {
  return Math.round(length * 100) / 100;
}
