import { html, nothing, type TemplateResult } from "lit";
import { Clicks } from "../clicks.ts";

export interface Tool {
  label: string;
  /** What it shows, where there is no room for its label. */
  sign?: string;
  run(): void;
  /** Whether it has nothing to do. It keeps the focus, which a `disabled` button would drop, and says why. */
  idle?: boolean;
  /** Set for a button that turns something on and off. */
  pressed?: boolean;
  /** Whether a double click or a held key counts as many presses. */
  repeats?: boolean;
}

const clicks = new Clicks();

export function button({ label, sign, run, idle, pressed, repeats }: Tool): TemplateResult {
  const name = sign ? label : nothing;
  return html`<button type="button" part="button" aria-label=${name} title=${name}
    aria-disabled=${idle || nothing} aria-pressed=${pressed ?? nothing}
    @pointerdown=${(event: PointerEvent) => clicks.down(event)}
    @click=${(event: MouseEvent) => (clicks.count(event) < 2 || repeats) && run()}
    @keydown=${(event: KeyboardEvent) => !repeats && event.repeat && event.key === "Enter" && event.preventDefault()}
  >${sign ?? label}</button>`;
}
