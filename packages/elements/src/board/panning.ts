import type { Position } from "@digfield/play";
import type { LitElement, ReactiveController } from "lit";
import { type Bounds, cellsInView, extentOf, type Layout, type Viewport, viewportOf } from "./geometry.ts";
import type { Highlight } from "./highlight.ts";

const NO_CELLS: Bounds = { top: 0, left: 0, bottom: -1, right: -1 };

/** Scrolls a board that is larger than its container. `data-more` lists the sides that have hidden cells. */
export class Panning implements ReactiveController {
  /** The cells that are in view or close to it. A hidden board keeps those that it last showed. */
  area = NO_CELLS;
  private observer: ResizeObserver | undefined;
  private pane: HTMLElement | null = null;
  private layout: Layout | undefined;
  private cursorMoved = false;
  private highlight: Highlight | undefined;
  private highlightChanged = false;
  /** The distance between cells at the last scroll, which is used to detect a zoom. */
  private pitch = 0;

  /** @param redraw - Called when scrolling or resizing has changed the area. */
  constructor(
    private readonly host: LitElement,
    private readonly redraw: () => void,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    // An observer reports in the frames of its own window, which may be hidden while the board's is not.
    const view = this.host.ownerDocument.defaultView ?? window;
    this.observer = new view.ResizeObserver(() => this.follow());
    this.watch();
  }

  hostDisconnected(): void {
    this.observer?.disconnect();
  }

  /** Does the scrolling that was asked for, after a render. The layout is undefined if no board is shown. */
  update(layout: Layout | undefined, cursor: Position): void {
    const reshaped = layout !== this.layout;
    const pans = this.cursorMoved || this.highlightChanged;
    this.layout = layout;
    if (this.pane !== this.find(".pane")) this.watch();
    if (reshaped) {
      // The old cells are removed first, or measuring would lay them out for nothing.
      this.area = NO_CELLS;
      this.redraw();
    }
    if (pans) this.pan(cursor);
    if (pans || reshaped) this.measure();
    [this.cursorMoved, this.highlightChanged] = [false, false];
  }

  /** Scrolls the cursor into view after the next render. */
  showCursor(): void {
    this.cursorMoved = true;
  }

  /** Scrolls the highlighted cells into view after the next render, unless the highlight is unchanged. */
  showHighlight(highlight: Highlight | undefined): void {
    this.highlightChanged ||= JSON.stringify(highlight) !== JSON.stringify(this.highlight);
    this.highlight = highlight;
  }

  /** The size of the highlighted area, as custom properties for the layout styles. */
  styleFor({ shape }: Layout): string {
    const { top = 0, left = 0, bottom = 0, right = 0 } = this.highlight?.all ?? {};
    const { across, down } = extentOf({ rows: bottom - top + 1, columns: right - left + 1, shape });
    return `--_digfield-lit-rows:${down};--_digfield-lit-columns:${across}`;
  }

  /** Follows a scroll or a change of size. Browsers report both before they paint, so no frame lacks its cells. */
  follow(): void {
    const before = JSON.stringify(this.area);
    this.measure();
    if (JSON.stringify(this.area) !== before) this.redraw();
  }

  /** Updates the shadows and the area, and returns the viewport unless the board is hidden. */
  private measure(): Viewport | undefined {
    if (!this.pane || !this.layout) return undefined;
    const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight, dataset } =
      this.pane;
    const hidden = {
      left: scrollLeft,
      top: scrollTop,
      right: scrollWidth - clientWidth - scrollLeft,
      bottom: scrollHeight - clientHeight - scrollTop,
    };
    // Rounding can leave a pixel or two of overflow on a board that fits.
    const sides = Object.entries(hidden).flatMap(([side, pixels]) => (pixels > 2 ? [side] : []));
    if (dataset.more !== sides.join(" ")) dataset.more = sides.join(" ");
    const viewport = viewportOf(this.pane, this.layout);
    if (viewport) this.area = cellsInView(viewport, this.layout);
    return viewport;
  }

  private watch(): void {
    this.observer?.disconnect();
    this.pane = this.find(".pane");
    for (const box of [this.pane, this.find('[role="grid"]')])
      if (box) this.observer?.observe(box, { box: "border-box" });
  }

  private pan({ row, column }: Position): void {
    const pitch = this.measure()?.pitch;
    if (!pitch) return;
    const cursor = { top: row, left: column, bottom: row, right: column };
    const zoomed = this.pitch > 0 && Math.round(pitch) !== Math.round(this.pitch);
    this.pitch = pitch;
    if (this.cursorMoved || zoomed) this.scrollTo(cursor);
    if (!this.highlightChanged || !this.highlight) return;
    if (!this.scrollTo(this.highlight.all)) this.scrollTo(this.highlight.conclusions, 3.25);
    if (this.cursorMoved) this.scrollTo(cursor, 0);
  }

  /**
   * Scrolls a rectangle of cells into view, with a margin of `around` cells where there is room. Returns whether the
   * rectangle fits. `scrollIntoView` is not used, because it would scroll the page too.
   */
  private scrollTo({ top, left, bottom, right }: Bounds, around = 1.25): boolean {
    const { pane, layout } = this;
    const viewport = pane && layout && viewportOf(pane, layout);
    if (!viewport) return false;
    const { x, y, width, height, pitch, rowPitch } = viewport;
    const extent = extentOf({ rows: bottom - top + 1, columns: right - left + 1, shape: layout.shape });
    const [across, down] = [extent.across * pitch, extent.down * pitch];
    const shift = (start: number, length: number, available: number): number => {
      const margin = Math.min(pitch * around, (available - length) / 2);
      return Math.min(start - margin, 0) + Math.max(start + length + margin - available, 0);
    };
    pane.scrollBy(shift(left * pitch - x, across, width), shift(top * rowPitch - y, down, height));
    return across <= width && down <= height;
  }

  private find(selector: string): HTMLElement | null {
    return this.host.shadowRoot?.querySelector(selector) ?? null;
  }
}
