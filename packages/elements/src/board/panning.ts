import type { LitElement, ReactiveController } from "lit";
import type { Block, Spotlight } from "./spotlight.ts";

/** Pans a board that is larger than its room, and notes in `data-more` the sides on which there is more. */
export class Panning implements ReactiveController {
  private readonly host: LitElement;
  private sizes: ResizeObserver | undefined;
  private pane: HTMLElement | null = null;
  private wanted = false;
  private lit: Spotlight | undefined;
  private relit = false;
  /** The width of a cell when the board last panned, to tell when it has zoomed. */
  private width = 0;

  constructor(host: LitElement) {
    this.host = host;
    host.addController(this);
  }

  hostConnected(): void {
    this.sizes = new ResizeObserver(() => this.measure());
    this.watch();
  }

  hostDisconnected(): void {
    this.sizes?.disconnect();
  }

  hostUpdated(): void {
    if (this.pane !== this.find(".pane")) this.watch();
    if (this.wanted || this.relit) this.pan();
    [this.wanted, this.relit] = [false, false];
  }

  /** Brings the cursor into view, once it is drawn. */
  follow(): void {
    this.wanted = true;
  }

  /** Brings the cells that the coach points at into view, once they are drawn, unless they are the same as before. */
  light(lit: Spotlight | undefined): void {
    this.relit ||= JSON.stringify(lit) !== JSON.stringify(this.lit);
    this.lit = lit;
  }

  /** Tells the board's styles how many cells the coach points at. */
  get style(): string {
    const { top = 0, left = 0, bottom = 0, right = 0 } = this.lit?.all ?? {};
    return `--lit-rows:${bottom - top + 1};--lit-columns:${right - left + 1}`;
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
    this.sizes?.disconnect();
    this.pane = this.find(".pane");
    for (const box of [this.pane, this.find('[role="grid"]')])
      if (box) this.sizes?.observe(box, { box: "border-box" });
  }

  private pan(): void {
    const cursor = this.find('[tabindex="0"]');
    if (!cursor) return;
    this.measure();
    const zoomed = this.width > 0 && cursor.offsetWidth !== this.width;
    this.width = cursor.offsetWidth;
    if (this.wanted || zoomed) this.bring(cursor, cursor);
    if (!this.relit || !this.lit) return;
    if (!this.bringBlock(this.lit.all)) this.bringBlock(this.lit.core, 3.25);
    if (this.wanted) this.bring(cursor, cursor, 0);
  }

  private bringBlock({ top, left, bottom, right }: Block, around?: number): boolean {
    const cellAt = (row: number, column: number): Element | undefined =>
      this.find(`[data-row="${row}"]`)?.children[column];
    return this.bring(cellAt(top, left), cellAt(bottom, right), around);
  }

  /**
   * Shows a block by its corners, with so many cells around it as far as they fit, and says whether the block does.
   * `scrollIntoView` would move the page too.
   */
  private bring(from: Element | undefined, to: Element | undefined, around = 1.25): boolean {
    const { pane } = this;
    const [first, last, corner] = [from, to, this.find(".corner")].map((part) =>
      part?.getBoundingClientRect(),
    );
    if (!pane || !first || !last || !corner) return false;
    const shift = (start: number, end: number, room: number): number => {
      const margin = Math.min(first.width * around, (room - (end - start)) / 2);
      return Math.min(start - margin, 0) + Math.max(end + margin - room, 0);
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
