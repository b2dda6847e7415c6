// Where the cells are. They are located from the rulers, because a large board does not draw them all.
import type { Shape } from "@digfield/grid";

/** How many cells are drawn past each edge. A browser scrolls on another thread, a little ahead of the drawing. */
const MARGIN = 2;
/** Rows and columns are drawn in blocks of this many, so that most frames of a scroll draw nothing. */
const BLOCK = 4;

/** A rectangle of cells, given by its first and last row and column. */
export interface Bounds {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

/** The height of a regular hexagon that stands on a corner, as a multiple of its width. */
export const HEX_HEIGHT = 2 / Math.sqrt(3);

/** A board's size and shape. */
export interface Layout {
  rows: number;
  columns: number;
  shape: Shape | undefined;
}

/** Returns the distance from one row to the next, in pitches. Rows of hexagons interlock. */
function rowStepOf({ shape }: Layout): number {
  return shape?.neighbours === "hex" ? HEX_HEIGHT * 0.75 : 1;
}

/** Returns the width and the height of some rows and columns, in pitches. */
export function extentOf({ rows, columns, shape }: Layout): { across: number; down: number } {
  if (shape?.neighbours !== "hex") return { across: columns, down: rows };
  return { across: columns + 0.5, down: (rows * 0.75 + 0.25) * HEX_HEIGHT };
}

/** Returns the custom properties by which both elements size a board. `--rim` is the margin for a wrapped edge. */
export function layoutStyle(layout: Layout): string {
  const { rows, columns, shape } = layout;
  const { across, down } = extentOf(layout);
  return `--rows:${rows};--columns:${columns};--across:${across};--down:${down};--row-step:${rowStepOf(layout)};--rim:${shape?.wrap ? 10 : 0}px`;
}

/** The part of a board that can be seen beside its rulers, in CSS pixels from the corner of the first cell. */
export interface Viewport {
  x: number;
  y: number;
  width: number;
  height: number;
  /** The distance from one cell to the next in a row. */
  pitch: number;
  /** The distance from one row to the next. */
  rowPitch: number;
}

/** Measures a board's scrolling pane. Returns undefined if it is hidden or detached. */
export function viewportOf(pane: HTMLElement, layout: Layout): Viewport | undefined {
  const [top, left] = [".top", ".left"].map((ruler) => pane.querySelector<HTMLElement>(ruler));
  if (!top?.offsetWidth || !left) return undefined;
  const pitch = top.offsetWidth / extentOf(layout).across;
  return {
    x: pane.scrollLeft + left.offsetWidth - top.offsetLeft,
    y: pane.scrollTop + top.offsetHeight - left.offsetTop,
    width: pane.clientWidth - left.offsetWidth,
    height: pane.clientHeight - top.offsetHeight,
    pitch,
    rowPitch: pitch * rowStepOf(layout),
  };
}

/** Returns the cells that are in view, and those near them. */
export function cellsInView(viewport: Viewport, { rows, columns }: Layout): Bounds {
  const { x, y, width, height, pitch, rowPitch } = viewport;
  const first = (start: number): number => Math.max(Math.floor((start - MARGIN) / BLOCK) * BLOCK, 0);
  const last = (end: number, count: number): number =>
    Math.min(Math.ceil((end + MARGIN) / BLOCK) * BLOCK, count) - 1;
  return {
    top: first(y / rowPitch),
    left: first(x / pitch),
    bottom: last((y + height) / rowPitch, rows),
    right: last((x + width) / pitch, columns),
  };
}
