import type { Messages } from "@digfield/play";
import { html, type PropertyDeclarations, type TemplateResult } from "lit";
import type { Notice } from "./errors.ts";
import { PageElement } from "./page-element.ts";

/** A modal dialog that holds a form with a title, a Cancel button and a submit button. */
export abstract class FormDialog extends PageElement {
  static override properties: PropertyDeclarations = { messages: { attribute: false } };

  declare messages: Messages;

  close(): void {
    this.querySelector("dialog")?.close();
  }

  showModal(): void {
    if (!this.isOpen) this.querySelector("dialog")?.showModal();
  }

  protected get isOpen(): boolean {
    return this.querySelector("dialog[open]") !== null;
  }

  protected abstract submit(): void;

  /** Renders the alert for what is wrong with the form. Its id is `<name>-problem`. */
  protected renderProblem(name: string, notice: Notice | undefined): TemplateResult {
    const detail = notice?.detail && html` <span lang="en">${notice.detail}</span>`;
    return html`<p id="${name}-problem" class="problem" role="alert">${notice?.text}${detail}</p>`;
  }

  /** Renders the dialog. `fields` must have an element with the id `<name>-help`, which describes it. */
  protected renderForm(
    name: string,
    title: string,
    submitLabel: string,
    fields: TemplateResult,
  ): TemplateResult {
    const onSubmit = (event: SubmitEvent): void => {
      event.preventDefault();
      this.submit();
    };
    return html`<dialog aria-labelledby="${name}-title" aria-describedby="${name}-help">
      <form @submit=${onSubmit}>
        <h2 id="${name}-title">${title}</h2>
        ${fields}
        <div class="buttons">
          <button type="button" @click=${this.close}>${this.messages.page.cancel}</button>
          <button class="primary">${submitLabel}</button>
        </div>
      </form>
    </dialog>`;
  }
}
