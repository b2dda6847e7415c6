import { Editor, type Match, type MatchOptions, type Setting, type Settings } from "@digfield/play";
import { html, nothing, render, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { formatPositionAddress } from "./address.ts";
import type { Commands } from "./commands.ts";
import type { Edited } from "./edited-position.ts";
import { menusOf } from "./menus.ts";
import type { OpenDialog } from "./open-dialog.ts";
import { PageElement } from "./page-element.ts";
import {
  type Action,
  boardLinkPopup,
  noLinkPopup,
  type Popup,
  popupDialog,
  positionLinkPopup,
} from "./popups.ts";
import type { RecordsDialog } from "./records/records-dialog.ts";
import type { SizeDialog } from "./size-dialog.ts";
import { storedViewOptions, storeViewOptions, type ViewOptions } from "./storage/view-options.ts";
import { applyView } from "./view-menu.ts";

/** The application window, which holds the menu bar, the game and the dialogs. */
export class MainFrame extends PageElement {
  static override properties = {
    match: { attribute: false },
    settings: { attribute: false },
    suggestions: { attribute: false },
    viewing: { attribute: false },
    editor: { attribute: false },
    view: { state: true },
    popup: { state: true },
  };

  /** The match that is shown. Its catalogue is that of the whole page. */
  declare match: Match;
  /** The settings that the menus show: those of the match, or of the board that is being dealt. */
  declare settings: Settings;
  /** The position that is being edited, which is shown instead of the match. */
  declare editor: Editor | undefined;
  declare app: Commands;
  /** Buttons to go under the game's message. */
  suggestions: Action[] = [];
  /** Whether a position or a replay is shown instead of the tab's game. */
  viewing = false;
  view = storedViewOptions();
  private popup: Popup | undefined;

  constructor() {
    super();
    // A dialog's `close` event does not bubble, so this listens in the capture phase.
    this.addEventListener("close", () => this.afterDialog(), true);
  }

  changeView(change: Partial<ViewOptions>): void {
    this.view = { ...this.view, ...change };
    storeViewOptions(change);
  }

  async showPopup(popup: Popup): Promise<void> {
    this.popup = popup;
    await this.updateComplete;
    // The browser returns the focus to where it was when the dialog opened.
    this.app.game.focus({ preventScroll: true });
    this.querySelector<HTMLDialogElement>("dialog.popup")?.showModal();
  }

  /** Closes the popup. It is called when the game changes, since the popup may be out of date. */
  closePopup(): void {
    this.querySelector<HTMLDialogElement>("dialog.popup")?.close();
  }

  async showLink(): Promise<void> {
    const { match, editor } = this;
    const page = location.href.split("#")[0];
    if (editor || !match.playable)
      return this.showPopup(
        positionLinkPopup(page + formatPositionAddress(editor ?? Editor.of(match)), match.messages),
      );
    const address = await this.app.link();
    if (address === null) this.showPopup(noLinkPopup(this.match.messages));
    else if (address) this.showPopup(boardLinkPopup(page + address, this.match));
  }

  showOpenDialog(): void {
    this.querySelector<OpenDialog>("open-dialog")?.showModal();
  }

  showRecords(): void {
    this.querySelector<RecordsDialog>("records-dialog")?.show(this.match);
  }

  showSizeDialog(settings: Setting[], title: string): void {
    this.querySelector<SizeDialog>("size-dialog")?.show(this.match, this.settings, settings, title);
  }

  closeSizeDialog(): void {
    this.querySelector<SizeDialog>("size-dialog")?.close();
  }

  protected override render(): TemplateResult {
    const { match, app, editor } = this;
    const { messages } = match;
    const reading = editor && app.lastEdited?.reading;
    const picture = html`<picture-panel .messages=${messages} .game=${app.game} .reading=${reading} .unsure=${editor?.unsure}></picture-panel>`;
    return html`<header ?data-editing=${editor}>
        <h1>${(editor ?? match).game.title}</h1>
        <menu-bar .menus=${menusOf(this)} @menu-open=${() => this.requestUpdate()} @menu-done=${() => app.game.focus()}></menu-bar>
        ${this.viewing ? html`<button type="button" @click=${() => app.stopViewing()}>${messages.page.backToGame}</button>` : nothing}
      </header>
      <main>${reading ? picture : nothing}${app.game}</main>
      <size-dialog .messages=${messages} @size-chosen=${({ detail }: CustomEvent<Settings>) => app.change(detail)}></size-dialog>
      <open-dialog .messages=${messages} @match-read=${this.onRead} @position-read=${this.onRead}></open-dialog>
      <records-dialog .scorekeeper=${app.scorekeeper}
        @practice-chosen=${({ detail }: CustomEvent<MatchOptions>) => app.start(detail)}></records-dialog>
      ${this.popup ? keyed(this.popup, popupDialog(this.popup, messages)) : nothing}`;
  }

  protected override updated(): void {
    applyView(this.app.game, this.view);
    const buttons = this.suggestions.map(
      ({ label, run }) => html`<button type="button" @click=${run}>${label}</button>`,
    );
    render(buttons.length > 0 ? html`<div class="suggestions">${buttons}</div>` : nothing, this.app.game);
  }

  private onRead({ detail }: CustomEvent<Match | Edited>): void {
    for (const dialog of this.querySelectorAll("dialog")) dialog.close();
    if ("editor" in detail) this.app.edit(detail);
    else this.app.open(detail);
  }

  private afterDialog(): void {
    // The `close` event fires late. By then another dialog may be open, or the player may have moved the focus.
    if (this.querySelector("dialog[open]")) return;
    this.popup = undefined;
    if (document.activeElement?.matches("body, dialog, dialog *")) this.app.game.focus();
  }
}
