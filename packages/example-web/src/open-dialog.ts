import { DigfieldError, type Match, readFile } from "@digfield/play";
import { html, nothing, type TemplateResult } from "lit";
import { PageElement } from "./page-element.ts";

const MOST_MEGABYTES = 32;

/**
 * Reads a file or a text: one that is chosen or typed in its dialog, or dropped or pasted anywhere on the page. It
 * emits `match-read`, or else opens to say what is wrong. It shows no file's name, which often holds a player's.
 */
export class OpenDialog extends PageElement {
  static override properties = { problem: { state: true }, lacksMines: { state: true } };

  private problem = "";
  private lacksMines = false;
  /** A position that came from outside the box, and waits for its number of mines. */
  private waiting: string | Uint8Array | undefined;
  /** The file that is being read. Whatever comes after it takes its place. */
  private reading: File | undefined;
  private listening: AbortController | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.listening = new AbortController();
    addEventListener(
      "dragover",
      (event) => this.isWanted(event, event.dataTransfer) && event.preventDefault(),
      this.listening,
    );
    addEventListener("drop", (event) => this.receive(event, event.dataTransfer), this.listening);
    addEventListener("paste", (event) => this.receive(event, event.clipboardData), this.listening);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.listening?.abort();
  }

  show(): void {
    const dialog = this.querySelector("dialog");
    if (dialog && !dialog.open) dialog.showModal();
  }

  protected override render(): TemplateResult {
    return html`<dialog class="open" aria-labelledby="open-title" aria-describedby="open-help" @close=${this.onClose}>
      <form @submit=${this.onSubmit}>
        <h2 id="open-title">Open or paste</h2>
        <p id="open-help">A replay, a board, a position or a save. It stays in this browser.</p>
        <button type="button" @click=${() => this.querySelector<HTMLElement>("[type=file]")?.click()}>Choose a file…</button>
        <input type="file" hidden @change=${this.onChoose}>
        <label>Or paste it here
          <textarea rows="5" wrap="off" autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false"
            aria-describedby="open-problem" @input=${this.onEdit}></textarea>
        </label>
        <p id="open-problem" class="problem" role="alert">${this.problem}</p>
        ${
          this.lacksMines
            ? html`<div class="fields"><label>Mines
              <input name="mines" inputmode="numeric" autocomplete="off" aria-describedby="open-problem">
            </label></div>`
            : nothing
        }
        <div class="buttons">
          <button type="button" @click=${() => this.querySelector("dialog")?.close()}>Cancel</button>
          <button class="primary">Open</button>
        </div>
      </form>
    </dialog>`;
  }

  private get minesField(): HTMLInputElement | null {
    return this.querySelector("[name=mines]");
  }

  /** Text that goes into a field is that field's. A file is always taken, or the browser would leave the page for it. */
  private isWanted({ target }: Event, data: DataTransfer | null): data is DataTransfer {
    const inField = target instanceof Element && target.matches("input, textarea");
    return data !== null && (data.types.includes("Files") || (data.types.includes("text/plain") && !inField));
  }

  private receive(event: Event, data: DataTransfer | null): void {
    if (!this.isWanted(event, data)) return;
    event.preventDefault();
    this.forget();
    // A spreadsheet copies its cells as text and as a picture too.
    const text = data.getData("text/plain");
    const [file, another] = data.files;
    if (!file || (text && file.type.startsWith("image/"))) this.read(text);
    else if (another) this.refuse("Open one file at a time.");
    else this.load(file);
  }

  private onChoose({ target }: Event): void {
    const input = target as HTMLInputElement;
    const file = input.files?.[0];
    // Otherwise the same file could not be chosen again.
    input.value = "";
    this.forget();
    if (file) this.load(file);
  }

  private onEdit(): void {
    this.waiting = undefined;
  }

  private onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    const text = this.querySelector("textarea")?.value ?? "";
    const mines = this.minesField?.value.trim();
    if (mines && !/^\d{1,9}$/.test(mines)) this.refuse("The mines must be a whole number, such as 99.");
    else this.read(this.waiting ?? text, mines ? Number(mines) : undefined);
  }

  private onClose({ target }: Event): void {
    // The event comes late, and the dialog may be up again by then.
    if ((target as HTMLDialogElement).open) return;
    this.forget();
    this.querySelector("form")?.reset();
  }

  private forget(): void {
    [this.problem, this.lacksMines, this.waiting, this.reading] = ["", false, undefined, undefined];
  }

  private async load(file: File): Promise<void> {
    if (file.size > MOST_MEGABYTES * 2 ** 20)
      return this.refuse(`This file is larger than ${MOST_MEGABYTES} MB, so it is not a game's.`);
    this.reading = file;
    const bytes = await file.arrayBuffer().catch(() => undefined);
    if (this.reading !== file) return;
    if (bytes) this.read(new Uint8Array(bytes));
    else this.refuse("The browser could not read this. It may be a folder, or have been moved.");
  }

  private read(input: string | Uint8Array, mines?: number): void {
    const outcome = attempt(input, mines);
    if (typeof outcome !== "string") {
      this.emit("match-read", outcome);
      return;
    }
    // The mines are what is missing if giving some gets the reader any further.
    const asks = mines === undefined && attempt(input, 0) !== outcome;
    this.lacksMines = asks || mines !== undefined;
    this.waiting = this.lacksMines ? input : undefined;
    this.refuse(
      asks ? "This position does not say how many mines it has. Count the flagged ones too." : outcome,
    );
  }

  private async refuse(problem: string): Promise<void> {
    // An alert is heard only if it changes while it is in view.
    this.problem = "";
    this.show();
    await this.updateComplete;
    this.problem = problem;
    this.minesField?.focus();
    this.minesField?.select();
  }
}

/** The match that was read, or why there is none. */
function attempt(input: string | Uint8Array, mines: number | undefined): Match | string {
  try {
    return readFile(input, mines === undefined ? {} : { mines });
  } catch (error) {
    if (error instanceof DigfieldError) return error.message;
    throw error;
  }
}
