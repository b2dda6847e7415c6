import {
  DigfieldError,
  type Match,
  readSetting,
  type Setting,
  type Settings,
  type SettingValue,
  slowStep,
} from "@digfield/play";
import { html, type TemplateResult } from "lit";
import { PageElement } from "./page-element.ts";

/** Asks for a board's size (T14). It emits `size-chosen`, with the settings, only for a sound size that was confirmed. */
export class SizeDialog extends PageElement {
  static override properties = {
    settings: { state: true },
    heading: { state: true },
    problem: { state: true },
  };

  private settings: Setting[] = [];
  private problem: { field: number; message: string } | undefined;
  private heading = "";
  declare private match: Match;

  /** Opens the dialog on the values that these settings of a match's game have. */
  async show(match: Match, values: Settings, settings: Setting[], heading: string): Promise<void> {
    [this.match, this.settings, this.heading, this.problem] = [match, settings, heading, undefined];
    await this.updateComplete;
    const inputs = this.querySelectorAll("input");
    for (const [index, { name }] of settings.entries()) inputs[index].value = String(values[name]);
    this.querySelector("dialog")?.showModal();
    inputs[0].select();
  }

  protected override render(): TemplateResult {
    const limits = this.settings.map(({ label, range, summary }) =>
      range ? `${label}: ${range.least} to ${range.most}. ` : `${label}: ${summary}. `,
    );
    const field = ({ label, range }: Setting, index: number): TemplateResult => html`<label>${label}
      <input inputmode=${range ? "numeric" : "text"} autocomplete="off" aria-describedby="size-range size-problem" aria-invalid=${this.problem?.field === index}>
    </label>`;
    return html`<dialog aria-labelledby="size-title">
      <form @submit=${this.onSubmit}>
        <h2 id="size-title">${this.heading}</h2>
        <p id="size-range">${limits}This starts a new board.</p>
        <div class="fields">${this.settings.map(field)}</div>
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
    const inputs = this.querySelectorAll("input");
    const change: Record<string, SettingValue> = {};
    // If each value is sound and they still give no board, the last field takes the blame.
    let field = 0;
    try {
      for (const [index, setting] of this.settings.entries()) {
        field = index;
        change[setting.name] = readSetting(setting, inputs[index].value, setting.label);
      }
      // A trial deal finds what is wrong while it can still be mended here. A slow one is left to the worker.
      if (slowStep(change, this.match) !== "deal") this.match.another(change);
      this.close();
      this.emit<Settings>("size-chosen", change);
    } catch (error) {
      if (!(error instanceof DigfieldError)) throw error;
      this.problem = { field, message: error.message.replace(', not ""', "") };
      inputs[field].focus();
      inputs[field].select();
    }
  }

  close(): void {
    this.querySelector("dialog")?.close();
  }
}
