import type { LitElement, ReactiveController } from "lit";
import type { Bounds, Highlight } from "./highlight.ts";

/** Scrolls a board that is larger than its container. `data-more` lists the sides that have hidden cells. */
export class Panning implements ReactiveController {
  private observer: ResizeObserver | undefined;
  private pane: HTMLElement | null = null;
  private cursorMoved = false;
  private highlight: Highlight | undefined;
  private highlightChanged = false;
  /** The width of a cell at the last scroll, which is used to detect a zoom. */
  private cellWidth = 0;

  constructor(private readonly host: LitElement) {
    host.addController(this);
  }

  hostConnected(): void {
    this.observer = new ResizeObserver(() => this.measure());
    this.watch();
  }

  hostDisconnected(): void {
    this.observer?.disconnect();
  }

  hostUpdated(): void {
    if (this.pane !== this.find(".pane")) this.watch();
    if (this.cursorMoved || this.highlightChanged) this.pan();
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
  get style(): string {
    const { top = 0, left = 0, bottom = 0, right = 0 } = this.highlight?.all ?? {};
    return `--highlight-rows:${bottom - top + 1};--highlight-columns:${right - left + 1}`;
  }

  measure(): void {
    if (!this.pane) return;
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
  }

  private watch(): void {
    this.observer?.disconnect();
    this.pane = this.find(".pane");
    for (const box of [this.pane, this.find('[role="grid"]')])
      if (box) this.observer?.observe(box, { box: "border-box" });
  }

  private pan(): void {
    const cursor = this.find('[tabindex="0"]');
    if (!cursor) return;
    this.measure();
    const zoomed = this.cellWidth > 0 && cursor.offsetWidth !== this.cellWidth;
    this.cellWidth = cursor.offsetWidth;
    if (this.cursorMoved || zoomed) this.scrollToCells(cursor, cursor);
    if (!this.highlightChanged || !this.highlight) return;
    if (!this.scrollToBounds(this.highlight.all)) this.scrollToBounds(this.highlight.conclusions, 3.25);
    if (this.cursorMoved) this.scrollToCells(cursor, cursor, 0);
  }

  private scrollToBounds({ top, left, bottom, right }: Bounds, around?: number): boolean {
    const cellAt = (row: number, column: number): Element | undefined =>
      this.find(`[data-row="${row}"]`)?.children[column];
    return this.scrollToCells(cellAt(top, left), cellAt(bottom, right), around);
  }

  /**
   * Scrolls a rectangle of cells into view, with a margin of `around` cells where there is room. Returns whether the
   * rectangle fits. `scrollIntoView` is not used, because it would scroll the page too.
   */
  private scrollToCells(from: Element | undefined, to: Element | undefined, around = 1.25): boolean {
    const { pane } = this;
    const [first, last, corner] = [from, to, this.find(".corner")].map((part) =>
      part?.getBoundingClientRect(),
    );
    if (!pane || !first || !last || !corner) return false;
    const shift = (start: number, end: number, available: number): number => {
      const margin = Math.min(first.width * around, (available - (end - start)) / 2);
      return Math.min(start - margin, 0) + Math.max(end + margin - available, 0);
    };
    const [width, height] = [pane.clientWidth - corner.width, pane.clientHeight - corner.height];
    pane.scrollBy(
      shift(first.left - corner.right, last.right - corner.right, width),
      shift(first.top - corner.bottom, last.bottom - corner.bottom, height),
    );
    return last.right - first.left <= width && last.bottom - first.top <= height;
  }

  private find(selector: string): HTMLElement | null {
    return this.host.shadowRoot?.querySelector(selector) ?? null;
  }
}
