import type { LitElement, ReactiveController } from "lit";

/** Pans a board that is larger than its room, and notes in `data-more` the sides on which there is more. */
export class Panning implements ReactiveController {
  private readonly host: LitElement;
  private sizes: ResizeObserver | undefined;
  private pane: HTMLElement | null = null;
  private wanted = false;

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
    if (this.wanted) this.bringCursor();
    this.wanted = false;
  }

  /** Brings the cursor into view, once it is drawn. */
  follow(): void {
    this.wanted = true;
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

  /** It shows the cursor's neighbours too. `scrollIntoView` would move the page as well. */
  private bringCursor(): void {
    const { pane } = this;
    const [cell, corner] = ['[tabindex="0"]', ".corner"].map((part) =>
      this.find(part)?.getBoundingClientRect(),
    );
    if (!pane || !cell || !corner) return;
    this.measure();
    const shift = (start: number, end: number, room: number): number => {
      const margin = Math.min(cell.width * 1.25, (room - cell.width) / 2);
      return Math.min(start - margin, 0) + Math.max(end + margin - room, 0);
    };
    pane.scrollBy(
      shift(cell.left - corner.right, cell.right - corner.right, pane.clientWidth - corner.width),
      shift(cell.top - corner.bottom, cell.bottom - corner.bottom, pane.clientHeight - corner.height),
    );
  }

  private find(selector: string): HTMLElement | null {
    return this.host.shadowRoot?.querySelector(selector) ?? null;
  }
}
