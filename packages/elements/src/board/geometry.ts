// Where the cells are. They are located from the rulers, because a large board does not draw them all.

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

export interface Shape {
  rows: number;
  columns: number;
}

/** The part of a board that can be seen beside its rulers, in CSS pixels from the corner of the first cell. */
export interface Viewport {
  x: number;
  y: number;
  width: number;
  height: number;
  /** The distance from one cell to the next. */
  pitch: number;
}

/** Measures a board's scrolling pane. Returns undefined if it is hidden or detached. */
export function viewportOf(pane: HTMLElement, { columns }: Shape): Viewport | undefined {
  const [top, left] = [".top", ".left"].map((ruler) => pane.querySelector<HTMLElement>(ruler));
  if (!top?.offsetWidth || !left) return undefined;
  return {
    x: pane.scrollLeft + left.offsetWidth - top.offsetLeft,
    y: pane.scrollTop + top.offsetHeight - left.offsetTop,
    width: pane.clientWidth - left.offsetWidth,
    height: pane.clientHeight - top.offsetHeight,
    pitch: top.offsetWidth / columns,
  };
}

/** Returns the cells that are in view, and those near them. */
export function cellsInView(viewport: Viewport, { rows, columns }: Shape): Bounds {
  const { x, y, width, height, pitch } = viewport;
  const first = (start: number): number => Math.max(Math.floor((start / pitch - MARGIN) / BLOCK) * BLOCK, 0);
  const last = (start: number, length: number, count: number): number =>
    Math.min(Math.ceil(((start + length) / pitch + MARGIN) / BLOCK) * BLOCK, count) - 1;
  return { top: first(y), left: first(x), bottom: last(y, height, rows), right: last(x, width, columns) };
}
