import { DigfieldError, type Match, readFile } from "@digfield/play";
import { html, nothing, type TemplateResult } from "lit";
import { parseAddress } from "./address.ts";
import { PageElement } from "./page-element.ts";

const MAX_MEGABYTES = 32;
/** The most characters that are put in the box. It holds the largest board, and a browser is slow with far more. */
const MAX_TEXT_LENGTH = 4_000_000;
/** A position of up to this many cells is checked before it is shown. A larger one is left to the game's worker. */
const MAX_CHECKED_CELLS = 1000;
/** One of this page's links, alone or in a sentence. It captures the part from the `#` on. */
const LINK = /^[^#\r\n]*(#(?:[\w-]+=[^\s&]*&)*(?:seed|game)=\S*)[^\r\n]*$/;

/**
 * Reads a file or a text: one that is chosen or typed in its dialog, or dropped or pasted anywhere on the page. It
 * emits `match-read`, or follows a link. Otherwise it opens with the text in its box, and says what is wrong. It shows
 * no file's name, which often holds a player's.
 */
export class OpenDialog extends PageElement {
  static override properties = {
    problem: { state: true },
    readings: { state: true },
    asksMines: { state: true },
  };

  private problem = "";
  /** The ways in which the text in the box can be read, where there are several. */
  private readings: NonNullable<DigfieldError["readings"]> = [];
  private asksMines = false;
  /** The file that is being read. Whatever comes after it takes its place. */
  private loading: File | undefined;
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
    const readings = this.readings.map(
      ({ label, header }) =>
        html`<button type="button" @click=${() => this.choose(header)}>${label}</button>`,
    );
    return html`<dialog class="open" aria-labelledby="open-title" aria-describedby="open-help" @close=${this.onClose}>
      <form @submit=${this.onSubmit}>
        <h2 id="open-title">Open or paste</h2>
        <p id="open-help">A replay, a board, a position, a save or a link. It stays in this browser.</p>
        <button type="button" @click=${() => this.querySelector<HTMLElement>("[type=file]")?.click()}>Choose a file…</button>
        <input type="file" hidden @change=${this.onChoose}>
        <label>Or paste it here
          <textarea rows="5" wrap="off" autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false"
            aria-describedby="open-problem" @input=${this.onEdit}></textarea>
        </label>
        <p id="open-problem" class="problem" role="alert">${this.problem}</p>
        ${readings.length > 0 ? html`<div class="readings" role="group" aria-label="Read it as">${readings}</div>` : nothing}
        ${
          this.asksMines
            ? html`<div class="fields"><label>Mines
              <input name="mines" inputmode="numeric" autocomplete="off" aria-describedby="open-problem">
            </label></div>`
            : nothing
        }
        <div class="buttons">
          <button type="button" @click=${this.close}>Cancel</button>
          <button class="primary">Open</button>
        </div>
      </form>
    </dialog>`;
  }

  private get box(): HTMLTextAreaElement {
    return this.querySelector("textarea") as HTMLTextAreaElement;
  }

  private get minesField(): HTMLInputElement | null {
    return this.querySelector("[name=mines]");
  }

  private close(): void {
    this.querySelector("dialog")?.close();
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
    if (!file || (text && file.type.startsWith("image/"))) this.explain(this.open(text), text);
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
    this.readings = [];
  }

  private onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    this.openBox();
  }

  private choose(header: string): void {
    this.box.value = `${header}\n${this.box.value}`;
    this.openBox();
  }

  private openBox(): void {
    const mines = this.minesField?.value.trim();
    if (mines && !/^\d{1,9}$/.test(mines)) this.refuse("The mines must be a whole number, such as 99.");
    else this.explain(this.open(this.box.value, mines ? Number(mines) : undefined));
  }

  private onClose({ target }: Event): void {
    // The event comes late, and the dialog may be up again by then.
    if ((target as HTMLDialogElement).open) return;
    this.forget();
    this.querySelector("form")?.reset();
  }

  private forget(): void {
    [this.problem, this.readings, this.asksMines, this.loading] = ["", [], false, undefined];
  }

  private async load(file: File): Promise<void> {
    if (file.size > MAX_MEGABYTES * 2 ** 20)
      return this.refuse(`This file is larger than ${MAX_MEGABYTES} MB, so it is not a game's.`);
    this.loading = file;
    const bytes = await file.arrayBuffer().catch(() => undefined);
    if (this.loading !== file) return;
    if (!bytes)
      return this.refuse("The browser could not read this. It may be a folder, or have been moved.");
    const error = this.open(new Uint8Array(bytes));
    // Only a board in text can be mended by hand.
    const isBoard = error?.code === "invalid-text" || error?.code === "impossible-board";
    const text = isBoard ? await textOf(file) : undefined;
    if (this.loading === file) this.explain(error, text);
  }

  /** Opens a link, a text or the bytes of a file. Returns the error if it cannot. */
  private open(input: string | Uint8Array, mines?: number): DigfieldError | undefined {
    try {
      const address = typeof input === "string" ? LINK.exec(input.slice(0, 10_000).trim())?.[1] : undefined;
      if (address) this.follow(address);
      else this.emit("match-read", checked(readFile(input, { mines })));
      return undefined;
    } catch (error) {
      if (error instanceof DigfieldError) return error;
      throw error;
    }
  }

  private follow(address: string): void {
    // A broken link throws here, while it can still be mended.
    parseAddress(address);
    this.close();
    location.assign(address);
  }

  /** Shows an error, if there is one. `text` is what was read, where that came from outside the box. */
  private explain(error: DigfieldError | undefined, text?: string): void {
    if (!error) return;
    const fitsInBox = text === undefined || text.length <= MAX_TEXT_LENGTH;
    if (text !== undefined) this.box.value = fitsInBox ? text : "";
    const lacksMines = fitsInBox && error.missing === "mines";
    this.asksMines ||= lacksMines;
    this.readings = (fitsInBox && error.readings) || [];
    this.refuse(
      lacksMines
        ? "This position does not say how many mines it has. Count the flagged ones too."
        : error.message,
    );
  }

  private async refuse(problem: string): Promise<void> {
    // An alert is heard only if it changes while it is in view.
    this.problem = "";
    this.show();
    await this.updateComplete;
    this.problem = problem;
    const next = this.querySelector<HTMLElement>(".readings button") ?? this.minesField;
    next?.focus();
    if (next === this.minesField) this.minesField?.select();
  }
}

/** Returns the match. Throws `impossible-board` for a position that no layout fits. */
function checked(match: Match): Match {
  if (match.playable || match.tiles().flat().length > MAX_CHECKED_CELLS) return match;
  try {
    match.analysis();
  } catch (error) {
    // A position that is too wide for the solver can still be shown.
    if (!(error instanceof DigfieldError) || error.code === "impossible-board") throw error;
  }
  return match;
}

/** Resolves to a file's text. Unlike `file.text()`, a reader knows UTF-16 by its byte-order mark. */
function textOf(file: File): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result ?? ""));
    reader.readAsText(file);
  });
}
