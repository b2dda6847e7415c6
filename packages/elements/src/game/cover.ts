import { html, nothing, type TemplateResult } from "lit";
import type { GameController } from "./controller.ts";

/** The longest interval between the two halves of a double click, by the usual system setting. */
const DOUBLE_CLICK_MS = 500;

/** Renders the cover of a paused board. A press on it leaves the focus where it is, so that the keys still work. */
export function cover(paused: boolean, controller: GameController): TemplateResult {
  const resume = ({ currentTarget, detail }: MouseEvent): void => {
    // The invisible shield takes the button's place, or the second half of a double click would make a move.
    const shield = (currentTarget as Element).nextElementSibling;
    shield?.animate({ visibility: ["visible", "visible"] }, DOUBLE_CLICK_MS);
    controller.setPaused(false);
    if (detail > 0) controller.host.focus({ preventScroll: true });
  };
  const words = controller.messages.element;
  return html`<div class="cover" part="cover" ?data-shown=${paused} @mousedown=${(event: Event) => event.preventDefault()}>
    ${paused ? html`<strong>${words.paused}</strong><button type="button" part="button" class="primary" title="${words.buttons.resume} (P)" @click=${resume}>${words.buttons.resume}</button>` : nothing}
    <div class="shield"></div>
  </div>`;
}

/** A listener for the board's keys. While the shield is up, it stops the second half of a double press on Resume. */
export const shieldKeys = {
  capture: true,
  handleEvent(event: KeyboardEvent): void {
    if (event.key !== "Enter" && event.key !== " ") return;
    const shield = (event.currentTarget as Element).parentElement?.querySelector(".shield");
    if (!shield?.getAnimations().length) return;
    event.preventDefault();
    event.stopPropagation();
  },
};
