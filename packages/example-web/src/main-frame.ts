import type { Match, Settings } from "@digfield/play";
import { html, nothing, render, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { type Commands, type Dialogs, menusOf } from "./menus.ts";
import type { OpenDialog } from "./open-dialog.ts";
import { PageElement } from "./page-element.ts";
import { type Action, helpPopup, linkPopup, NO_LINK, type Popup, popupDialog } from "./popups.ts";
import type { SizeDialog } from "./size-dialog.ts";
import type { Theme } from "./storage/theme.ts";
import { unfinishedPopup } from "./unfinished-popup.ts";

/** The window: the menu bar, the game and the dialogs. */
export class MainFrame extends PageElement {
  static override properties = {
    match: { attribute: false },
    settings: { attribute: false },
    suggestions: { attribute: false },
    viewing: { attribute: false },
    theme: { attribute: false },
    popup: { state: true },
  };

  declare match: Match;
  /** The settings that the menus show: the match's, or those of the board that is being dealt. */
  declare settings: Settings;
  declare commands: Commands;
  /** Buttons to go under the game's message. */
  suggestions: Action[] = [];
  /** Whether a position or a replay is in front of the tab's game. */
  viewing = false;
  theme: Theme = "system";
  private popup: Popup | undefined;

  private readonly dialogs: Dialogs = {
    size: (settings, title) =>
      this.querySelector<SizeDialog>("size-dialog")?.show(this.match, this.settings, settings, title),
    unfinished: () =>
      this.showPopup(unfinishedPopup(this.commands.unfinished(), (id) => this.commands.resume(id))),
    open: () => this.querySelector<OpenDialog>("open-dialog")?.show(),
    link: () => this.showLink(),
    help: () => this.showPopup(helpPopup(this.match.game)),
  };

  constructor() {
    super();
    // A dialog's close event does not bubble, but it can be caught on its way down.
    this.addEventListener("close", () => this.afterDialog(), true);
  }

  async showPopup(popup: Popup): Promise<void> {
    this.popup = popup;
    await this.updateComplete;
    this.querySelector<HTMLDialogElement>("dialog.popup")?.showModal();
  }

  /** Closes the popup, which may tell of a game that has changed. */
  closePopup(): void {
    this.querySelector<HTMLDialogElement>("dialog.popup")?.close();
  }

  closeSizeDialog(): void {
    this.querySelector<SizeDialog>("size-dialog")?.close();
  }

  protected override render(): TemplateResult {
    const { match, commands } = this;
    return html`<header>
        <h1>${match.game.title}</h1>
        <menu-bar .menus=${menusOf(match, this.settings, this.theme, commands, this.dialogs)} @menu-done=${() => commands.game.focus()}></menu-bar>
        ${this.viewing ? html`<button type="button" @click=${() => commands.stopViewing()}>Back to your game</button>` : nothing}
      </header>
      <main>${commands.game}</main>
      <size-dialog @size-chosen=${({ detail }: CustomEvent<Settings>) => commands.change(detail)}></size-dialog>
      <open-dialog @match-read=${this.onRead}></open-dialog>
      ${this.popup ? keyed(this.popup, popupDialog(this.popup)) : nothing}`;
  }

  protected override updated(): void {
    const buttons = this.suggestions.map(
      ({ label, run }) => html`<button type="button" @click=${run}>${label}</button>`,
    );
    render(
      buttons.length > 0 ? html`<div class="suggestions">${buttons}</div>` : nothing,
      this.commands.game,
    );
  }

  private async showLink(): Promise<void> {
    const address = await this.commands.link();
    if (address === null) this.showPopup(NO_LINK);
    else if (address) this.showPopup(linkPopup(location.href.split("#")[0] + address, this.match));
  }

  private onRead({ detail }: CustomEvent<Match>): void {
    for (const dialog of this.querySelectorAll("dialog")) dialog.close();
    this.commands.open(detail);
  }

  private afterDialog(): void {
    // The event comes late, and another dialog may be up by then.
    if (this.querySelector("dialog[open]")) return;
    this.popup = undefined;
    this.commands.game.focus();
  }
}
