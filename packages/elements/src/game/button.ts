import { html, nothing, type TemplateResult } from "lit";
import { ClickCounter } from "../click-counter.ts";

export interface ButtonOptions {
  label: string;
  /** What it shows, where there is no room for its label. */
  sign?: string;
  run(): void;
  /** Whether it has nothing to do. It keeps the focus, which a `disabled` button would cancel, and says why. */
  disabled?: boolean;
  /** Set for a button that turns something on and off. */
  pressed?: boolean;
  /** Whether a double click or a held key counts as many presses. */
  repeats?: boolean;
}

const clicks = new ClickCounter();

export function button({ label, sign, run, disabled, pressed, repeats }: ButtonOptions): TemplateResult {
  const name = sign ? label : nothing;
  return html`<button type="button" part="button" aria-label=${name} title=${name}
    aria-disabled=${disabled || nothing} aria-pressed=${pressed ?? nothing}
    @pointerdown=${(event: PointerEvent) => clicks.down(event)}
    @click=${(event: MouseEvent) => (clicks.count(event) < 2 || repeats) && run()}
    @keydown=${(event: KeyboardEvent) => !repeats && event.repeat && event.key === "Enter" && event.preventDefault()}
  >${sign ?? label}</button>`;
}
