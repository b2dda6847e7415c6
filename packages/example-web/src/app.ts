import { formatTime, type GameChange } from "@digfield/elements";
import type { Match, Settings } from "@digfield/play";
import { html, type TemplateResult } from "lit";
import { DealRequests } from "./deal-requests.ts";
import type { MainFrame } from "./main-frame.ts";
import type { Commands } from "./menus.ts";
import { PageElement } from "./page-element.ts";
import { type Action, endPopup } from "./popups.ts";
import { historyEntry } from "./storage/history-entry.ts";
import { type GameRecord, isUnfinished, newRecord } from "./storage/record.ts";
import { Tab } from "./storage/tab.ts";
import { storedTheme, storeTheme, type Theme } from "./storage/theme.ts";

/** The entry point: it makes the game and its window, chooses the board, keeps it in storage and tells its end. */
export class App extends PageElement implements Commands {
  static override properties = {
    match: { state: true },
    suggestions: { state: true },
    theme: { state: true },
  };

  readonly game = document.createElement("digfield-game");
  declare private match: Match;
  private suggestions: Action[] = [];
  private theme = storedTheme();
  private readonly tab = new Tab();
  private readonly deals = new DealRequests(this.game, () => this.requestUpdate());
  /** Whether a position or a replay is shown. It is not stored, and the tab's game waits behind it. */
  private viewing = false;
  private listening: AbortController | undefined;

  constructor() {
    super();
    // The time is noted as it is drawn, since the game has reset its clock by the time it tells of a new board.
    this.game.addController({ hostUpdated: () => this.noteTime() });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.listening = new AbortController();
    // This comes for Back and Forward, even between entries with one address, and for a link that is followed.
    addEventListener("popstate", () => this.onNavigate(), this.listening);
    addEventListener("keydown", (event) => this.onKey(event), this.listening);
    addEventListener("storage", () => this.syncWithOtherTabs(), this.listening);
    addEventListener("pagehide", () => this.storeClock(), this.listening);
    // A phone may end a hidden page without a word, and a page that was frozen has missed its storage events.
    const onVisibility = (): void => (document.hidden ? this.storeClock() : this.syncWithOtherTabs());
    document.addEventListener("visibilitychange", onVisibility, this.listening);
    this.addEventListener("digfield-change", ({ detail }) => this.onChange(detail), this.listening);
    this.addEventListener("digfield-refusal", () => this.onRefusal(), this.listening);
    this.focusWhen(this.onNavigate());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.listening?.abort();
  }

  async change(change: Settings): Promise<void> {
    const match = await this.deals.change(this.match, change);
    if (match) this.showNew(match);
    else this.syncWithOtherTabs();
  }

  async switchTo(game: string): Promise<void> {
    const last = this.tab.lastOf(game);
    if (last) return this.showStored(last);
    const match = await this.deals.first(game);
    if (match) this.showNew(match);
  }

  unfinished(): GameRecord[] {
    const waiting = this.viewing ? this.tab.find(this.tab.game.id) : undefined;
    return [...(waiting && isUnfinished(waiting) ? [waiting] : []), ...this.tab.others()];
  }

  resume(id: string): void {
    const record = this.tab.find(id);
    if (record) this.showStored(record);
    else {
      this.suggestions = [];
      this.game.say("That game is no longer kept.");
    }
    this.game.focus();
  }

  open(match: Match): void {
    if (match.playable && !match.recording) this.openGame(match);
    else this.view(match);
    this.game.focus();
  }

  stopViewing(): void {
    this.tab.syncWithOtherTabs();
    this.showStored(this.tab.game);
    this.game.focus();
  }

  get dealing(): boolean {
    return this.deals.waiting;
  }

  async link(): Promise<string | null | undefined> {
    const address = await this.deals.linkTo(this.match);
    this.syncWithOtherTabs();
    return address;
  }

  setTheme(theme: Theme): void {
    this.theme = theme;
    storeTheme(theme);
  }

  protected override render(): TemplateResult {
    // Until the first board is dealt, the game has only its wait to show.
    if (!this.match) return html`<main>${this.game}</main>`;
    return html`<main-frame .commands=${this} .match=${this.match} .settings=${this.deals.settingsOf(this.match)}
      .suggestions=${this.suggestions} .viewing=${this.viewing} .theme=${this.theme}></main-frame>`;
  }

  protected override updated(): void {
    document.documentElement.dataset.theme = this.theme;
    if (this.match) document.title = `${this.match.game.title} · Digfield`;
  }

  private get frame(): MainFrame | null {
    return this.querySelector("main-frame");
  }

  private async focusWhen(dealt: Promise<void>): Promise<void> {
    await dealt;
    await this.updateComplete;
    await this.frame?.updateComplete;
    this.game.focus();
  }

  /** Shows the game of the current history entry, or else the one on the board that its address names. */
  private async onNavigate(): Promise<void> {
    this.frame?.closePopup();
    this.frame?.closeSizeDialog();
    const link = location.hash;
    const own = this.tab.gameForHistoryEntry();
    if (own) return this.showStored(own, { link });
    const { match, message } = await this.deals.follow(historyEntry()?.address ?? link);
    if (!match) return;
    const record = this.tab.gameFor(match);
    if (record.match !== match) return this.reopen(record, match, link);
    this.show(record, message, link);
    this.announceEnd();
  }

  /** Shows a save or a board, and stores it at once, as it may be the only copy. */
  private openGame(match: Match): void {
    const record = this.tab.gameFor(match);
    if (record.match === match) {
      this.show(record, match.narration());
      this.store(match, 0);
    } else this.reopen(record, match, "");
  }

  private showNew(match: Match): void {
    this.show(newRecord(match));
    this.announceEnd();
  }

  private showStored(record: GameRecord, { message, link }: { message?: string; link?: string } = {}): void {
    const text = message ?? `Back in your game of ${record.match.game.title}.`;
    const ending = record.match.ending();
    this.show(record, ending ? `${text} ${ending.title}.` : text, link);
  }

  /** Shows the game that was already begun on a board, and suggestions a second game on it. */
  private reopen(record: GameRecord, board: Match, link: string): void {
    this.showStored(record, { link });
    const startAgain = (): void => {
      this.show(newRecord(board), undefined, link);
      // A game that is not stored would be taken for the first one again.
      this.store(board, 0);
      this.game.focus();
    };
    if (record.match.length > board.length)
      this.suggestions = [{ label: "Start this board again", run: startAgain }];
  }

  /** Shows a game. Beside one that has no move yet, it suggestions the last unfinished game of each kind. */
  private show(record: GameRecord, message?: string, link?: string): void {
    const { match, seconds } = record;
    this.tab.setGame(record, link);
    [this.match, this.viewing] = [match, false];
    this.game.load(match, seconds);
    const others = match.length === 0 ? this.tab.others() : [];
    this.suggestions = others
      .filter((one) => one === others.find((other) => other.match.game === one.match.game))
      .map(({ id, match }) => ({ label: `Resume ${match.game.title}`, run: () => this.resume(id) }));
    // The usual greeting is long enough to push the suggestions out of a phone's sight.
    if (others.length > 0) this.game.say(`${message ?? "New board."} You can resume a game.`);
    else if (message) this.game.say(message);
  }

  private view(match: Match): void {
    this.storeClock();
    [this.match, this.viewing] = [match, true];
    this.suggestions = [];
    this.game.load(match);
    this.game.play();
  }

  /** Shows the moves that another tab has made in this game, unless something else is about to take its place. */
  private syncWithOtherTabs(): void {
    if (this.viewing || this.dealing || !this.tab.syncWithOtherTabs()) return;
    this.frame?.closePopup();
    this.showStored(this.tab.game, {
      message: "This game went on in another tab, and here is where it stands.",
    });
  }

  private noteTime(): void {
    if (!this.viewing) this.tab.setSeconds(this.game.seconds);
  }

  private storeClock(): void {
    this.noteTime();
    this.tab.storeClock();
  }

  private onChange({ cause, match, seconds }: GameChange): void {
    if (cause === "new") {
      this.showNew(match);
      return;
    }
    // The player has taken a replay over, which makes it a game of their own.
    if (this.viewing) this.tab.setGame(newRecord(match));
    [this.match, this.suggestions, this.viewing] = [match, [], false];
    this.store(match, seconds);
    if (!match.recording) this.announceEnd();
  }

  private store(match: Match, seconds: number): void {
    const notices = this.tab.saveMove(match, seconds);
    if (notices.length > 0) this.game.say([this.game.message, ...notices].join(" "));
  }

  private onRefusal(): void {
    if (this.match.playable && this.match.status !== "playing")
      this.popup("The game is over", "Start a new game, or undo your last move.");
  }

  /** The game's keys work while the focus is in it. Undo and redo with Ctrl work anywhere on the page. */
  private onKey(event: KeyboardEvent): void {
    const isUndo = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase() === "z";
    if (!isUndo || event.defaultPrevented || this.querySelector("dialog[open]")) return;
    event.preventDefault();
    if (event.shiftKey) this.game.redo();
    else this.game.undo();
  }

  private announceEnd(): void {
    const ending = this.match.ending();
    if (ending) this.popup(ending.title, `${ending.text} Your time was ${formatTime(this.game.seconds)}.`);
  }

  private async popup(title: string, text: string): Promise<void> {
    await this.updateComplete;
    this.frame?.showPopup(endPopup(title, text, this.match, this.game));
  }
}
