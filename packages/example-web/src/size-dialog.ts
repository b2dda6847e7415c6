import {
  conflictIn,
  DigfieldError,
  type Match,
  readSetting,
  type Setting,
  type Settings,
  type SettingValue,
  slowStep,
} from "@digfield/play";
import { html, type TemplateResult } from "lit";
import { FormDialog } from "./form-dialog.ts";

/** The dialog for a board's size (T14). It fires `size-chosen` only when valid settings are confirmed. */
export class SizeDialog extends FormDialog {
  static override properties = {
    settings: { state: true },
    heading: { state: true },
    problem: { state: true },
  };

  private settings: Setting[] = [];
  private problem: { field: number; message: string } | undefined;
  private heading = "";
  declare private match: Match;

  /** Opens the dialog with a field for each of `settings`, filled in from `values`. */
  async show(match: Match, values: Settings, settings: Setting[], heading: string): Promise<void> {
    [this.match, this.settings, this.heading, this.problem] = [match, settings, heading, undefined];
    await this.updateComplete;
    const inputs = this.querySelectorAll("input");
    for (const [index, { name }] of settings.entries()) inputs[index].value = String(values[name]);
    this.showModal();
    inputs[0].select();
  }

  protected override render(): TemplateResult {
    const limits = this.settings.map(({ label, range, summary }) =>
      range ? `${label}: ${range.least} to ${range.most}. ` : `${label}: ${summary}. `,
    );
    const field = ({ label, range }: Setting, index: number): TemplateResult => html`<label>${label}
      <input inputmode=${range ? "numeric" : "text"} autocomplete="off" aria-describedby="size-help size-problem" aria-invalid=${this.problem?.field === index}>
    </label>`;
    const fields = html`<p id="size-help">${limits}This starts a new board.</p>
      <div class="fields">${this.settings.map(field)}</div>
      <p id="size-problem" class="problem" role="alert">${this.problem?.message}</p>`;
    return this.renderForm("size", this.heading, "OK", fields);
  }

  protected submit(): void {
    const inputs = this.querySelectorAll("input");
    const change: Record<string, SettingValue> = {};
    // If each value is valid but their combination is not, the error is attached to the last field.
    let field = 0;
    try {
      for (const [index, setting] of this.settings.entries()) {
        field = index;
        change[setting.name] = readSetting(setting, inputs[index].value, setting.label);
      }
      const conflict = conflictIn(this.match.game, this.match.settings, change);
      if (conflict) {
        field = this.settings.findIndex(({ name }) => name === "rows");
        throw new DigfieldError("invalid-option", `This size does not fit the shape: ${conflict}.`);
      }
      // A trial deal finds errors while the player can still correct them. A slow deal is left to the worker.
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
}
