import { css, html, type LitElement, type ReactiveController, type TemplateResult } from "lit";

/** The indicator appears only after this delay. */
const DELAY_MS = 250;
/** Once shown, it stays at least this long, so that it does not flicker. */
const MINIMUM_MS = 500;

/** Shows a spinner and a message while the game waits for its worker or its server. */
export class BusyIndicator implements ReactiveController {
  private wanted = "";
  private shown = "";
  private timer: number | undefined;

  constructor(private readonly host: LitElement) {
    host.addController(this);
  }

  /** Sets the message, or hides the indicator if the text is empty. */
  set(text: string): void {
    if (!this.host.isConnected) return;
    this.wanted = text;
    if (this.shown) {
      if (this.timer === undefined) this.show();
    } else if (text) this.timer ??= window.setTimeout(() => this.show(), DELAY_MS);
    else this.stop();
  }

  hostDisconnected(): void {
    this.stop();
  }

  private stop(): void {
    clearTimeout(this.timer);
    [this.timer, this.shown] = [undefined, ""];
  }

  /** The live region is always rendered, because screen readers ignore one that is added together with its text. */
  render(locale: string): TemplateResult {
    return html`<div class="root busy" lang=${locale} aria-live="polite">${this.shown && html`<p part="wait">${this.shown}</p>`}</div>`;
  }

  private show(): void {
    this.timer = undefined;
    if (this.shown === this.wanted) return;
    this.shown = this.wanted;
    if (this.shown) this.timer = window.setTimeout(() => this.show(), MINIMUM_MS);
    this.host.requestUpdate();
  }
}

/** The indicator overlays the top of the game, so that it causes no layout shift. */
export const busyStyles = css`
  :host {
    position: relative;
  }

  .busy {
    position: absolute;
    z-index: 5;
    inset: 0.25em 0 auto;
    display: flex;
    justify-content: center;
    pointer-events: none;
  }

  /* Until there is a game to cover, the indicator gives the element its size. */
  .root:not(:has(*)) + .busy {
    position: static;
  }

  .busy p {
    display: flex;
    align-items: center;
    gap: 0.5em;
    margin: 0;
    padding: 0.25em 0.875em;
    border: 1px solid transparent;
    border-radius: 1em;
    background: var(--text);
    color: var(--page);
    font-size: 0.875em;
    white-space: nowrap;
  }

  .busy p::before {
    content: "";
    width: 0.625em;
    height: 0.625em;
    border: 2px solid;
    border-right-color: transparent;
    border-radius: 50%;
  }

  @media (prefers-reduced-motion: no-preference) {
    .busy p::before {
      animation: turn 1s linear infinite;
    }
  }

  @keyframes turn {
    to {
      rotate: 1turn;
    }
  }
`;
