import type { Match, MatchOptions, Messages, Records, Statistics } from "@digfield/play";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { download } from "../download.ts";
import { PageElement } from "../page-element.ts";
import type { Scorekeeper } from "./scorekeeper.ts";
import { statisticsView } from "./statistics-view.ts";

/** Shows the player's records, and exports or clears them. It fires `practice-chosen` with the options of a board. */
export class RecordsDialog extends PageElement {
  static override properties = {
    match: { state: true },
    chosen: { state: true },
    confirming: { state: true },
  };

  declare scorekeeper: Scorekeeper;
  /** The match that was shown when the dialog opened. It is undefined while the dialog is closed. */
  private match: Match | undefined;
  /** The key of the game and settings that the player has chosen to see. */
  private chosen = "";
  /** Whether the player is being asked before the records are cleared. */
  private confirming = false;

  /** The dialog lives as long as the page, so it never removes its listeners. */
  protected override firstUpdated(): void {
    addEventListener("storage", () => this.requestUpdate());
    this.scorekeeper.addEventListener("change", () => this.requestUpdate());
  }

  /** Opens the dialog at the records for a match's game and settings. */
  async show(match: Match): Promise<void> {
    [this.match, this.chosen, this.confirming] = [match, "", false];
    await this.updateComplete;
    this.querySelector("dialog")?.showModal();
  }

  protected override render(): TemplateResult {
    return html`<dialog class="records" aria-labelledby="records-title" @close=${this.onClose} @cancel=${this.onCancel}>
      ${this.match ? this.renderContent(this.match) : nothing}
    </dialog>`;
  }

  private renderContent(match: Match): TemplateResult {
    const { records, unreadable } = this.scorekeeper.read();
    const { messages } = match;
    const words = messages.records;
    const all = records.all(messages);
    if (this.confirming) return this.renderQuestion(all, unreadable, words);
    const current = records.of(match);
    const listed = [current, ...all.filter((other) => keyOf(other) !== keyOf(current))];
    const shown = listed.find((one) => keyOf(one) === this.chosen) ?? current;
    const option = (one: Statistics): TemplateResult =>
      html`<option value=${keyOf(one)} .selected=${live(one === shown)}>${one.game.title}, ${one.summary}</option>`;
    return html`<h2 id="records-title">${words.title}</h2>
      <select aria-label=${words.category} @change=${this.onChoose}>${listed.map(option)}</select>
      ${statisticsView(shown, (options) => this.practise(options), messages)}
      ${unreadable > 0 ? html`<p class="problem">${words.unreadable(unreadable)}</p>` : nothing}
      <div class="buttons">
        <button type="button" ?disabled=${all.length === 0} @click=${() => exportRecords(records)}>${words.export}</button>
        <button type="button" ?disabled=${all.length + unreadable === 0} @click=${() => this.ask(true)}>${words.clear}</button>
        <button type="button" class="primary" @click=${this.close}>${messages.element.buttons.close}</button>
      </div>`;
  }

  private renderQuestion(all: Statistics[], unreadable: number, words: Messages["records"]): TemplateResult {
    const games = all.reduce((sum, { played, helped }) => sum + played + helped, 0);
    return html`<h2 id="records-title">${words.clearTitle}</h2>
      <p id="records-question">${words.clearQuestion(games, unreadable > 0)}</p>
      <div class="buttons">
        <button type="button" class="danger" @click=${this.clear}>${words.clearAll}</button>
        <button type="button" class="primary" aria-describedby="records-title records-question" @click=${() => this.ask(false)}>${words.keep}</button>
      </div>`;
  }

  /** Shows or hides the question. The button that had the focus is replaced, so the focus moves to the safe one. */
  private async ask(confirming: boolean): Promise<void> {
    this.confirming = confirming;
    await this.updateComplete;
    this.querySelector<HTMLElement>(".primary")?.focus();
  }

  private clear({ detail: clicks }: MouseEvent): void {
    // The second click of a double-click on Clear may land here, and is no answer.
    if (clicks > 1) return;
    this.scorekeeper.clear();
    this.ask(false);
  }

  private practise(options: MatchOptions): void {
    this.close();
    this.emit("practice-chosen", options);
  }

  private close(): void {
    this.querySelector("dialog")?.close();
  }

  private onChoose({ target }: Event): void {
    this.chosen = (target as HTMLSelectElement).value;
  }

  /** Escape answers the question with no, and leaves the dialog open. */
  private onCancel(event: Event): void {
    if (!this.confirming) return;
    event.preventDefault();
    this.ask(false);
  }

  private onClose(): void {
    // The `close` event fires late, and the dialog may be open again by then.
    if (!this.querySelector("dialog[open]")) this.match = undefined;
  }
}

function keyOf({ options }: Statistics): string {
  return JSON.stringify(options);
}

function exportRecords(records: Records): void {
  download("digfield-records.json", `${JSON.stringify(records, null, 2)}\n`);
}
