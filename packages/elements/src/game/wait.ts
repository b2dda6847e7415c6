import { css, html, type TemplateResult } from "lit";

/** A wait that is shorter than this is never shown. */
const DELAY_MS = 250;
/** One that is shown stays at least this long, so that it does not flicker. */
const LEAST_MS = 500;

/** Tells the player that the game is working on something, once that has taken long enough to notice. */
export class Wait {
  private wanted = "";
  private shown = "";
  private timer: number | undefined;

  constructor(private readonly redraw: () => void) {}

  /** Sets what is being waited for, in words, or with `""` that nothing is. */
  set(words: string): void {
    this.wanted = words;
    if (this.shown) {
      if (this.timer === undefined) this.show();
    } else if (words) this.timer ??= window.setTimeout(() => this.show(), DELAY_MS);
    else this.stop();
  }

  stop(): void {
    clearTimeout(this.timer);
    [this.timer, this.shown] = [undefined, ""];
  }

  /** It is always there, since a live region that comes with its words is not announced. */
  render(): TemplateResult {
    return html`<div class="wait" aria-live="polite">${this.shown && html`<p part="wait">${this.shown}</p>`}</div>`;
  }

  private show(): void {
    this.timer = undefined;
    if (this.shown === this.wanted) return;
    this.shown = this.wanted;
    if (this.shown) this.timer = window.setTimeout(() => this.show(), LEAST_MS);
    this.redraw();
  }
}

/** The wait lies over the top of the game, so that nothing moves when it comes. */
export const waitStyles = css`
  :host {
    position: relative;
  }

  .wait {
    all: initial;
    position: absolute;
    z-index: 5;
    inset: 0.25em 0 auto;
    display: flex;
    justify-content: center;
    visibility: inherit;
    direction: ltr;
    color-scheme: inherit;
    pointer-events: none;
  }

  .wait p {
    display: flex;
    align-items: center;
    gap: 0.5em;
    margin: 0;
    padding: 0.25em 0.875em;
    border: 1px solid transparent;
    border-radius: 1em;
    background: var(--digfield-text, light-dark(#1d2025, #eceef1));
    color: var(--digfield-background, light-dark(#f7f6f2, #15171b));
    font: 0.875em / 1.45 var(--digfield-font, system-ui, sans-serif);
    white-space: nowrap;
  }

  .wait p::before {
    content: "";
    width: 0.625em;
    height: 0.625em;
    border: 2px solid;
    border-right-color: transparent;
    border-radius: 50%;
  }

  @media (prefers-reduced-motion: no-preference) {
    .wait p::before {
      animation: turn 1s linear infinite;
    }
  }

  @keyframes turn {
    to {
      rotate: 1turn;
    }
  }
`;
