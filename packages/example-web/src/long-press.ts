const HOLD_MS = 400;
/** How far a finger may drift, in pixels, and still be holding. */
const DRIFT = 12;

/** Tells a finger or a pen that is held down from one that taps. */
export class LongPress {
  /** Whether the latest press was held, in which case the click that ends it means nothing. */
  held = false;
  private pending: { timer: number; x: number; y: number; act: () => void } | undefined;

  down(event: PointerEvent, act: () => void): void {
    this.cancel();
    this.held = false;
    if (event.pointerType === "mouse") return;
    this.pending = {
      timer: setTimeout(() => this.finish(), HOLD_MS),
      x: event.clientX,
      y: event.clientY,
      act,
    };
  }

  move({ clientX, clientY }: PointerEvent): void {
    if (this.pending && Math.hypot(clientX - this.pending.x, clientY - this.pending.y) > DRIFT) this.cancel();
  }

  cancel(): void {
    clearTimeout(this.pending?.timer);
    this.pending = undefined;
  }

  /** Counts the press as held now. Android announces a long press itself, as a context menu. */
  finish(): void {
    const act = this.pending?.act;
    this.cancel();
    if (!act) return;
    this.held = true;
    act();
  }
}
