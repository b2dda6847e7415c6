import type { LitElement, ReactiveController } from "lit";
import type { Bounds, Highlight } from "./highlight.ts";

/** Pans a board that is larger than its available, and notes in `data-more` the sides on which there is more. */
export class Panning implements ReactiveController {
  private readonly host: LitElement;
  private observer: ResizeObserver | undefined;
  private pane: HTMLElement | null = null;
  private cursorMoved = false;
  private highlight: Highlight | undefined;
  private highlightChanged = false;
  /** The width of a cell when the board last panned, to tell when it has zoomed. */
  private cellWidth = 0;

  constructor(host: LitElement) {
    this.host = host;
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

  /** Brings the cursor into view, once it is drawn. */
  showCursor(): void {
    this.cursorMoved = true;
  }

  /** Brings the cells that the coach points at into view, once they are drawn, unless they are the same as before. */
  showHighlight(highlight: Highlight | undefined): void {
    this.highlightChanged ||= JSON.stringify(highlight) !== JSON.stringify(this.highlight);
    this.highlight = highlight;
  }

  /** Tells the board's styles how many cells the coach points at. */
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
    // Rounding can leave a pixel or two of a board that fits.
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
   * Shows a block by its corners, with so many cells around it as far as they fit, and says whether the block does.
   * `scrollIntoView` would move the page too.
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
