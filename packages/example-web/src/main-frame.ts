import type { Match, MatchOptions, Setting, Settings } from "@digfield/play";
import { html, nothing, render, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { Commands } from "./commands.ts";
import { menusOf } from "./menus.ts";
import type { OpenDialog } from "./open-dialog.ts";
import { PageElement } from "./page-element.ts";
import { type Action, linkPopup, noLinkPopup, type Popup, popupDialog } from "./popups.ts";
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
    view: { state: true },
    popup: { state: true },
  };

  /** The match that is shown. Its catalogue is that of the whole page. */
  declare match: Match;
  /** The settings that the menus show: those of the match, or of the board that is being dealt. */
  declare settings: Settings;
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
    this.querySelector<HTMLDialogElement>("dialog.popup")?.showModal();
  }

  /** Closes the popup. It is called when the game changes, since the popup may be out of date. */
  closePopup(): void {
    this.querySelector<HTMLDialogElement>("dialog.popup")?.close();
  }

  async showLink(): Promise<void> {
    const address = await this.app.link();
    if (address === null) this.showPopup(noLinkPopup(this.match.messages));
    else if (address) this.showPopup(linkPopup(location.href.split("#")[0] + address, this.match));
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
    const { match, app } = this;
    const { messages } = match;
    return html`<header>
        <h1>${match.game.title}</h1>
        <menu-bar .menus=${menusOf(this)} @menu-open=${() => this.requestUpdate()} @menu-done=${() => app.game.focus()}></menu-bar>
        ${this.viewing ? html`<button type="button" @click=${() => app.stopViewing()}>${messages.page.backToGame}</button>` : nothing}
      </header>
      <main>${app.game}</main>
      <size-dialog .messages=${messages} @size-chosen=${({ detail }: CustomEvent<Settings>) => app.change(detail)}></size-dialog>
      <open-dialog .messages=${messages} @match-read=${this.onRead}></open-dialog>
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

  private onRead({ detail }: CustomEvent<Match>): void {
    for (const dialog of this.querySelectorAll("dialog")) dialog.close();
    this.app.open(detail);
  }

  private afterDialog(): void {
    // The `close` event fires late, and another dialog may be open by then.
    if (this.querySelector("dialog[open]")) return;
    this.popup = undefined;
    this.app.game.focus();
  }
}
