import {
  conflictIn,
  DigfieldError,
  type Match,
  type Setting,
  type Settings,
  type SettingValue,
  slowStep,
} from "@digfield/play";
import { html, type TemplateResult } from "lit";
import { InputError, type Notice, noticeOf, readEntered } from "./errors.ts";
import { FormDialog } from "./form-dialog.ts";

/** The dialog for a board's size (T14). It fires `size-chosen` only when valid settings are confirmed. */
export class SizeDialog extends FormDialog {
  static override properties = {
    settings: { state: true },
    heading: { state: true },
    problem: { state: true },
  };

  private settings: Setting[] = [];
  private problem: { field: number; notice: Notice } | undefined;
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
    const words = this.messages.page.size;
    const limits = this.settings.map(
      ({ label, range, summary }) => `${label}: ${range ? words.range(range.least, range.most) : summary}. `,
    );
    const field = ({ label, range }: Setting, index: number): TemplateResult => html`<label>${label}
      <input inputmode=${range ? "numeric" : "text"} autocomplete="off" aria-describedby="size-help size-problem" aria-invalid=${this.problem?.field === index}>
    </label>`;
    const fields = html`<p id="size-help">${limits}${words.startsNewBoard}</p>
      <div class="fields">${this.settings.map(field)}</div>
      ${this.renderProblem("size", this.problem?.notice)}`;
    return this.renderForm("size", this.heading, words.confirm, fields);
  }

  protected submit(): void {
    const inputs = this.querySelectorAll("input");
    const change: Record<string, SettingValue> = {};
    // If each value is valid but their combination is not, the error is attached to the last field.
    let field = 0;
    try {
      for (const [index, setting] of this.settings.entries()) {
        field = index;
        change[setting.name] = readEntered(setting, inputs[index].value, this.messages);
      }
      const conflict = conflictIn(this.match.game, this.match.settings, change, this.messages);
      if (conflict) {
        field = this.settings.findIndex(({ name }) => name === "rows");
        throw new InputError(this.messages.page.size.conflict(conflict));
      }
      // A trial deal finds errors while the player can still correct them. A slow deal is left to the worker.
      if (slowStep(change, this.match) !== "deal") this.match.another(change);
      this.close();
      this.emit<Settings>("size-chosen", change);
    } catch (error) {
      if (!(error instanceof DigfieldError)) throw error;
      this.problem = { field, notice: noticeOf(error, this.messages) };
      inputs[field].focus();
      inputs[field].select();
    }
  }
}
