import { LitElement } from "lit";

/** A Lit element without a shadow root, so that the page's style sheets and ARIA id references apply inside it. */
export class PageElement extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected emit<Detail>(type: string, detail: Detail): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
  }
}
