import type { LitElement, ReactiveController } from "lit";

/** Keeps the focus inside the game when a render removes or hides the part that has it. */
export class FocusKeeper implements ReactiveController {
  /** The part of the game that had the focus before this render. */
  private focused: Element | null | undefined;

  constructor(private readonly host: LitElement) {
    host.addController(this);
  }

  /** Focuses the board, or the Resume button while the board is covered. */
  focus(options?: FocusOptions): void {
    const { host } = this;
    const focusNow = (): void =>
      host.shadowRoot
        ?.querySelector<HTMLElement>("digfield-board:not([inert]), .cover button")
        ?.focus(options);
    focusNow();
    // The first board may not have been rendered yet.
    if (!host.shadowRoot?.querySelector("digfield-board")) host.updateComplete.then(focusNow);
  }

  hostUpdate(): void {
    this.focused = this.host.shadowRoot?.activeElement;
  }

  hostUpdated(): void {
    const { focused } = this;
    if (!focused) return;
    // The board is not measured, because that would force a layout after every move.
    const isGone = focused.matches("digfield-board")
      ? focused.matches("[inert]")
      : focused.getClientRects().length === 0;
    if (isGone) this.focus({ preventScroll: focused.matches("digfield-board, .primary") });
  }
}
