import { html, nothing, type TemplateResult } from "lit";
import { ClickCounter } from "../click-counter.ts";

export interface ButtonOptions {
  label: string;
  /** A symbol to show instead of the label, which then becomes the tooltip. */
  sign?: string;
  run(): void;
  /** Sets `aria-disabled`. Unlike with `disabled`, the button keeps the focus, and a press explains why it is off. */
  disabled?: boolean;
  /** The state of a toggle button. It is undefined for an ordinary button. */
  pressed?: boolean;
  /** Whether a double click or a held key counts as several presses. */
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
