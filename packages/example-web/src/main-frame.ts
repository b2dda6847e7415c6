import type { Position } from "@digfield/grid";
import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { formatAddress } from "./address.ts";
import { formatTime } from "./clock.ts";
import { type Coaching, coachedTiles } from "./coach.ts";
import type { GameDisplay } from "./game-display.ts";
import type { Match, Tile } from "./match.ts";
import { type Commands, type Dialogs, menusOf } from "./menus.ts";
import { PageElement } from "./page-element.ts";
import { type Action, helpPopup, linkPopup, type Popup } from "./popups.ts";
import type { Size, SizeDialog } from "./size-dialog.ts";
import type { Theme } from "./storage.ts";
import { toolsOf } from "./tools.ts";

/** What the window says beside the board. Each new one is announced, even if its words are the same. */
export interface Note {
  text: string;
  actions?: Action[];
}

/** The window: the menu bar, the counters, the display and the dialogs. */
export class MainFrame extends PageElement {
  static override properties = {
    match: { attribute: false },
    coaching: { attribute: false },
    seconds: { attribute: false },
    note: { attribute: false },
    theme: { attribute: false },
    popup: { state: true },
  };

  declare match: Match;
  declare commands: Commands;
  coaching: Coaching = {};
  seconds = 0;
  note: Note = { text: "" };
  theme: Theme = "system";
  private popup: Popup | undefined;
  private tiles: Tile[][] = [];

  private readonly dialogs: Dialogs = {
    size: (current) => this.querySelector<SizeDialog>("size-dialog")?.show(current),
    link: () => this.showPopup(linkPopup(location.href.split("#")[0] + formatAddress(this.match.address))),
    help: () => this.showPopup(helpPopup(this.match.address.game)),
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

  focusBoard(at?: Position): void {
    this.querySelector<GameDisplay>("game-display")?.focusCell(at);
  }

  /** The clock redraws the window each second, and the odds are not worked out again for that. */
  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("match") || changed.has("coaching")) this.tiles = coachedTiles(this.match, this.coaching);
  }

  protected override render(): TemplateResult {
    const { match, coaching, commands, note, tiles } = this;
    const shown = coaching.lesson?.position ?? match;
    const counters = [...shown.counters(), { label: "Time", value: formatTime(this.seconds) }];
    return html`<header>
        <h1>${match.title}</h1>
        <menu-bar .menus=${guard([match, this.theme], () => menusOf(match, this.theme, commands, this.dialogs))} @menu-chosen=${() => this.focusBoard()}></menu-bar>
      </header>
      <main style="--shape:${tiles[0].length / tiles.length}">
        <dl class="counters">${counters.map(({ label, value }) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`)}</dl>
        <game-display label="${match.title} board" .tiles=${tiles}></game-display>
        <div class="toolbox">${toolsOf(match, coaching, commands).map((row) => this.buttons(row))}</div>
        <div class="note" role="group" aria-label="Messages" tabindex="0">
          <p role="status" aria-live="polite">${keyed(note, html`<span>${note.text}</span>`)}</p>
          ${note.actions?.length ? this.buttons(note.actions) : nothing}
        </div>
      </main>
      <size-dialog @size-chosen=${({ detail }: CustomEvent<Size>) => commands.change(detail)}></size-dialog>
      ${this.popup ? keyed(this.popup, this.dialog(this.popup)) : nothing}`;
  }

  /** A button that has nothing to do keeps the focus, which a `disabled` one would drop. */
  private buttons(actions: Action[]): TemplateResult {
    return html`<div class="tools">${actions.map(
      ({ label, run, disabled, pressed }) =>
        html`<button type="button" aria-disabled=${disabled || nothing} aria-pressed=${pressed ?? nothing} @click=${() => disabled || run()}>${label}</button>`,
    )}</div>`;
  }

  private dialog({ title, body, actions = [] }: Popup): TemplateResult {
    return html`<dialog class="popup" aria-labelledby="popup-title" aria-describedby="popup-body">
      <form method="dialog">
        <h2 id="popup-title">${title}</h2>
        <div id="popup-body">${body}</div>
        <div class="buttons">
          ${actions.map(({ label, run }) => html`<button @click=${run}>${label}</button>`)}
          <button class="primary" autofocus>Close</button>
        </div>
      </form>
    </dialog>`;
  }

  private afterDialog(): void {
    // The event comes late, and another dialog may be up by then.
    if (this.querySelector("dialog[open]")) return;
    this.popup = undefined;
    this.focusBoard();
  }
}
