import { DigfieldError, Editor, type Match, type Messages, readFile } from "@digfield/play";
import { html, nothing, type TemplateResult } from "lit";
import { parseAddress, parsePositionAddress } from "./address.ts";
import { canReadClipboard, isText, readClipboard, type Transfer } from "./clipboard.ts";
import type { Edited } from "./edited-position.ts";
import { type Notice, noticeOf } from "./errors.ts";
import { FormDialog } from "./form-dialog.ts";
import { addressIn, isImpossible, textOf } from "./opened-input.ts";
import { isPicture, openPicture } from "./picture/open-picture.ts";

const MAX_MEGABYTES = 32;
/** The longest text that is put in the box. The largest board fits, and browsers are slow with much more. */
const MAX_TEXT_LENGTH = 4_000_000;

/**
 * Opens a file or text that is chosen or typed in the dialog, or dropped or pasted anywhere on the page. It fires
 * `match-read`, or `position-read` for what needs the editor, or follows a link. On an error, the dialog opens with the text and the reason. It never shows a file's
 * name, which often contains a player's name.
 */
export class OpenDialog extends FormDialog {
  static override properties = {
    problem: { state: true },
    readings: { state: true },
    asksMines: { state: true },
    busy: { state: true },
  };

  private problem: Notice | undefined;
  /** The possible interpretations of the text in the box, if it is ambiguous. */
  private readings: NonNullable<DigfieldError["readings"]> = [];
  private asksMines = false;
  /** Whether a picture is being read. */
  private busy = false;
  /** Cancels the file that is being read, as any later input does. */
  private loading = new AbortController();
  /** Whether the dialog has been open since the last input. Only then does its closing cancel that input. */
  private wasOpen = false;

  constructor() {
    super();
    addEventListener(
      "dragover",
      (event) => this.accepts(event, event.dataTransfer) && event.preventDefault(),
    );
    addEventListener("drop", (event) => this.receive(event, event.dataTransfer));
    addEventListener("paste", (event) => this.receive(event, event.clipboardData));
    this.addEventListener("close", () => this.onClose(), true);
  }

  override showModal(): void {
    this.wasOpen = true;
    super.showModal();
  }

  protected override render(): TemplateResult {
    const { words } = this;
    const { picture } = this.messages.page;
    // The readings come from an error, so they are in English.
    const readings = this.readings.map(
      ({ label, header }) =>
        html`<button type="button" lang="en" @click=${() => this.chooseReading(header)}>${label}</button>`,
    );
    const mines = html`<div class="fields"><label>${this.messages.minesweeper.mines.label}
      <input name="mines" inputmode="numeric" autocomplete="off" aria-describedby="open-problem">
    </label></div>`;
    const fields = html`<p id="open-help">${words.help}</p>
      <button type="button" @click=${() => this.querySelector<HTMLElement>("[type=file]")?.click()}>${words.chooseFile}</button>
      ${canReadClipboard() ? html`<button type="button" @click=${this.onPasteButton}>${picture.pasteButton}</button>` : nothing}
      <input type="file" hidden @change=${this.onChoose}>
      <label>${words.paste}
        <textarea rows="5" wrap="off" autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false"
          aria-describedby="open-problem" @input=${this.onEdit}></textarea>
      </label>
      <p class="busy" aria-live="polite">${this.busy ? html`<label>${picture.reading} <progress></progress></label>` : nothing}</p>
      ${this.renderProblem("open", this.problem)}
      ${readings.length > 0 ? html`<div class="readings" role="group" aria-label=${words.readings}>${readings}</div>` : nothing}
      ${this.asksMines ? mines : nothing}`;
    return this.renderForm("open", words.title, words.confirm, fields);
  }

  private get words(): Messages["page"]["open"] {
    return this.messages.page.open;
  }

  private get box(): HTMLTextAreaElement {
    return this.querySelector("textarea") as HTMLTextAreaElement;
  }

  private get minesField(): HTMLInputElement | null {
    return this.querySelector("[name=mines]");
  }

  /**
   * Whether to handle a drop or a paste. Text aimed at an input field is left to that field. A file is always handled,
   * because the browser would otherwise navigate to it.
   */
  private accepts(event: Event, data: DataTransfer | null): data is DataTransfer {
    // The editor's inputs are in a shadow tree.
    const [target] = event.composedPath();
    const inField = target instanceof Element && target.matches("input, textarea");
    return data !== null && (data.types.includes("Files") || (data.types.includes("text/plain") && !inField));
  }

  private receive(event: Event, data: DataTransfer | null): void {
    if (!this.accepts(event, data)) return;
    event.preventDefault();
    this.take({ text: data.getData("text/plain"), files: [...data.files] });
  }

  private async onPasteButton(): Promise<void> {
    const words = this.messages.page.picture;
    this.clearProblem();
    const { signal } = this.loading;
    const pasted = await readClipboard();
    if (signal.aborted) return;
    if (pasted?.text || pasted?.files.length) this.take(pasted);
    else this.showProblem({ text: pasted ? words.clipboardEmpty : words.clipboardRefused });
  }

  private take(transfer: Transfer): void {
    this.clearProblem();
    const { text } = transfer;
    const [file, another] = transfer.files;
    if (isText(transfer)) this.showError(this.open(text), text);
    else if (another) this.showProblem({ text: this.words.oneFile });
    else this.load(file);
  }

  private onChoose({ target }: Event): void {
    const input = target as HTMLInputElement;
    const file = input.files?.[0];
    // Otherwise the same file could not be chosen again.
    input.value = "";
    this.clearProblem();
    if (file) this.load(file);
  }

  /** Keeps the text in the box. The event fires late, so the dialog may be open again, or a file may have been dropped. */
  private onClose(): void {
    if (this.wasOpen && !this.isOpen) this.clearProblem();
  }

  private onEdit(): void {
    this.readings = [];
  }

  private chooseReading(header: string): void {
    this.box.value = `${header}\n${this.box.value}`;
    this.submit();
  }

  protected submit(): void {
    if (this.busy && !this.box.value.trim()) return;
    this.cancelLoading();
    const mines = this.minesField?.value.trim();
    if (mines && !/^\d{1,9}$/.test(mines)) this.showProblem({ text: this.words.invalidMines });
    else this.showError(this.open(this.box.value, mines ? Number(mines) : undefined));
  }

  private clearProblem(): void {
    [this.problem, this.readings, this.asksMines] = [undefined, [], false];
    this.cancelLoading();
  }

  private cancelLoading(): void {
    this.loading.abort();
    [this.loading, this.busy, this.wasOpen] = [new AbortController(), false, this.isOpen];
  }

  private async load(file: File): Promise<void> {
    if (file.size > MAX_MEGABYTES * 2 ** 20)
      return this.showProblem({ text: this.words.tooLarge(MAX_MEGABYTES) });
    const { signal } = this.loading;
    const buffer = await file.arrayBuffer().catch(() => undefined);
    if (signal.aborted) return;
    if (!buffer) return this.showProblem({ text: this.words.unreadable });
    const bytes = new Uint8Array(buffer);
    if (isPicture(bytes, file.type)) return this.loadPicture(bytes, signal);
    const error = this.open(bytes);
    // Only a board in a text format can be corrected in the box.
    const isBoard = error?.code === "invalid-text" || error?.code === "impossible-board";
    const text = isBoard ? await textOf(file) : undefined;
    if (!signal.aborted) this.showError(error, text);
  }

  private async loadPicture(bytes: Uint8Array<ArrayBuffer>, signal: AbortSignal): Promise<void> {
    this.showModal();
    this.busy = true;
    try {
      const reading = await openPicture(bytes, signal, this.messages);
      if (!reading) return;
      const { cells, unsure, groups } = reading;
      this.emit<Edited>("position-read", { editor: Editor.of({ cells }, { unsure, groups }), reading });
    } catch (error) {
      this.showProblem(noticeOf(error, this.messages));
    } finally {
      if (!signal.aborted) this.busy = false;
    }
  }

  /** Opens a link, some text or the bytes of a file. Returns the error if that fails. */
  private open(input: string | Uint8Array, mines?: number): DigfieldError | undefined {
    try {
      const address = typeof input === "string" ? addressIn(input) : undefined;
      if (address) this.followLink(address);
      else this.emitMatch(readFile(input, { mines }));
      return undefined;
    } catch (error) {
      if (error instanceof DigfieldError) return error;
      throw error;
    }
  }

  private emitMatch(match: Match): void {
    if (isImpossible(match)) this.emit<Edited>("position-read", { editor: Editor.of(match) });
    else this.emit("match-read", match);
  }

  private followLink(address: string): void {
    // A broken link throws here, while the player can still correct it.
    if (!parsePositionAddress(address, this.messages)) parseAddress(address, this.messages);
    this.close();
    location.assign(address);
  }

  /** Shows an error, if there is one. `text` is put in the box if the input came from a paste or a file. */
  private showError(error: DigfieldError | undefined, text?: string): void {
    if (!error) return;
    const fitsInBox = text === undefined || text.length <= MAX_TEXT_LENGTH;
    if (text !== undefined) this.box.value = fitsInBox ? text : "";
    const lacksMines = fitsInBox && error.missing === "mines";
    this.asksMines ||= lacksMines;
    this.readings = (fitsInBox && error.readings) || [];
    this.showProblem(lacksMines ? { text: this.words.lacksMines } : noticeOf(error, this.messages));
  }

  private async showProblem(problem: Notice): Promise<void> {
    // Screen readers announce an alert only if its text changes while it is visible.
    this.problem = undefined;
    this.showModal();
    await this.updateComplete;
    this.problem = problem;
    const next = this.querySelector<HTMLElement>(".readings button") ?? this.minesField;
    next?.focus();
    if (next === this.minesField) this.minesField?.select();
  }
}
