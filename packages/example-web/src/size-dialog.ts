import { DigfieldError } from "@digfield/grid";
import { MAX_SIDE, MIN_SIDE } from "@digfield/truefalse";
import { html, type TemplateResult } from "lit";
import { parseSide } from "./address.ts";
import { PageElement } from "./page-element.ts";

/** The detail of the `size-chosen` event. */
export interface Size {
  rows: number;
  columns: number;
}

const LABELS = ["Rows", "Columns"];

/** Asks for rows and columns (T14). It emits `size-chosen` only for a sound size that was confirmed. */
export class SizeDialog extends PageElement {
  static override properties = { problem: { state: true } };

  private problem: { label: string; message: string } | undefined;

  /** Opens the dialog on the current size. */
  show({ rows, columns }: Size): void {
    const inputs = this.querySelectorAll("input");
    [inputs[0].value, inputs[1].value] = [String(rows), String(columns)];
    this.problem = undefined;
    this.querySelector("dialog")?.showModal();
    inputs[0].select();
  }

  protected override render(): TemplateResult {
    const field = (label: string): TemplateResult => html`<label>${label}
      <input inputmode="numeric" autocomplete="off" aria-describedby="size-range size-problem" aria-invalid=${this.problem?.label === label}>
    </label>`;
    return html`<dialog aria-labelledby="size-title">
      <form @submit=${this.onSubmit}>
        <h2 id="size-title">Board size</h2>
        <p id="size-range">Each from ${MIN_SIDE} to ${MAX_SIDE}. This starts a new board.</p>
        <div class="fields">${LABELS.map(field)}</div>
        <p id="size-problem" class="problem" role="alert">${this.problem?.message}</p>
        <div class="buttons">
          <button type="button" @click=${this.close}>Cancel</button>
          <button class="primary">OK</button>
        </div>
      </form>
    </dialog>`;
  }

  private onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    const sides: number[] = [];
    for (const [index, input] of this.querySelectorAll("input").entries()) {
      try {
        sides.push(parseSide(LABELS[index], input.value));
      } catch (error) {
        if (!(error instanceof DigfieldError)) throw error;
        this.problem = { label: LABELS[index], message: error.message.replace(', not ""', "") };
        input.focus();
        input.select();
        return;
      }
    }
    this.close();
    this.emit<Size>("size-chosen", { rows: sides[0], columns: sides[1] });
  }

  private close(): void {
    this.querySelector("dialog")?.close();
  }
}
