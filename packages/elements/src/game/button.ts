import { html, nothing, type TemplateResult } from "lit";
import { ClickCounter } from "../click-counter.ts";

export interface ButtonOptions {
  label: string;
  /** A symbol or a shorter text to show instead of the label. */
  sign?: string;
  /** The keyboard shortcut, for the tooltip. */
  key?: string;
  /** A class for the styles. */
  look?: "primary" | "square" | "wide";
  run(): void;
  /** Sets `aria-disabled`. Unlike with `disabled`, the button keeps the focus, and a press explains why it is off. */
  disabled?: boolean;
  /**
   * Hides the button and leaves its place empty, so that no other button moves under the pointer. It stays visible, as
   * a disabled button, for as long as it has the focus.
   */
  absent?: boolean;
  /** The state of a toggle button. It is undefined for an ordinary button. */
  pressed?: boolean;
  /** Whether a double click or a held key counts as several presses. */
  repeats?: boolean;
}

const clicks = new ClickCounter();

export function button(options: ButtonOptions): TemplateResult {
  const { label, sign, key, look, run, disabled, absent, pressed, repeats } = options;
  return html`<button type="button" part="button" class=${look ?? nothing} ?data-absent=${absent}
    aria-label=${sign ? label : nothing} title=${key ? `${label} (${key})` : label}
    aria-disabled=${disabled || absent || nothing} aria-pressed=${pressed ?? nothing}
    @pointerdown=${(event: PointerEvent) => clicks.down(event)}
    @click=${(event: MouseEvent) => (clicks.count(event) < 2 || repeats) && run()}
    @keydown=${(event: KeyboardEvent) => !repeats && event.repeat && event.key === "Enter" && event.preventDefault()}
  >${sign ?? label}</button>`;
}
