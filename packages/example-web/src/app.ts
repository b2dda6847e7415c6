import type { GameChange } from "@digfield/elements";
import type { Match, Settings } from "@digfield/play";
import { html, type TemplateResult } from "lit";
import type { Commands } from "./commands.ts";
import { DealRequests } from "./deal-requests.ts";
import type { MainFrame } from "./main-frame.ts";
import { PageElement } from "./page-element.ts";
import { type Action, endPopup, timeOf } from "./popups.ts";
import { listenForShortcuts } from "./shortcuts.ts";
import { historyEntry } from "./storage/history-entry.ts";
import { type GameRecord, isUnfinished, newRecord } from "./storage/record.ts";
import { Tab } from "./storage/tab.ts";
import { storedTheme, storeTheme, type Theme } from "./storage/theme.ts";

/**
 * The root element. It creates the game and the main frame, chooses the board, saves each move and shows the
 * end-of-game popup. It lives as long as the page, so it never removes its listeners.
 */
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
  /** Whether a position or a replay is shown instead of the tab's game. Neither is saved. */
  private viewing = false;

  constructor() {
    super();
    // The time is recorded at each render, because the clock is already reset when a new game is reported.
    this.game.addController({ hostUpdated: () => this.recordTime() });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // `popstate` fires for Back and Forward, even between entries with the same URL, and when a link is followed.
    addEventListener("popstate", () => this.onNavigate());
    listenForShortcuts(this.game);
    addEventListener("storage", () => this.syncWithOtherTabs());
    addEventListener("pagehide", () => this.storeClock());
    // A phone may kill a hidden page without warning, and a frozen page misses `storage` events.
    const onVisibility = (): void => (document.hidden ? this.storeClock() : this.syncWithOtherTabs());
    document.addEventListener("visibilitychange", onVisibility);
    this.addEventListener("digfield-change", ({ detail }) => this.onChange(detail));
    this.addEventListener("digfield-refusal", () => this.onRefusal());
    this.focusWhen(this.onNavigate());
  }

  /** Starts a new board, and keeps every setting that is not in `change` (T11). */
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

  /** Returns the unfinished games other than the one that is shown, most recently played first. */
  unfinished(): GameRecord[] {
    const waiting = this.viewing ? this.tab.find(this.tab.game.id) : undefined;
    return [...(waiting && isUnfinished(waiting) ? [waiting] : []), ...this.tab.others()];
  }

  resume(id: string): void {
    const record = this.tab.find(id);
    if (record) this.showStored(record);
    else {
      this.suggestions = [];
      this.game.say("That game is no longer saved.");
    }
    this.game.focus();
  }

  /** Shows the match from a file or a paste. */
  open(match: Match): void {
    if (match.playable && !match.isReplay) this.openGame(match);
    else this.view(match);
    this.game.focus();
  }

  /** Returns from a position or a replay to the tab's game. */
  stopViewing(): void {
    this.tab.syncWithOtherTabs();
    this.showStored(this.tab.game);
    this.game.focus();
  }

  get dealing(): boolean {
    return this.deals.waiting;
  }

  /** Resolves to the board's address, as {@link DealRequests.linkTo} does. */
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
    // Until the first board is dealt, the game shows only its busy indicator.
    if (!this.match) return html`<main>${this.game}</main>`;
    return html`<main-frame .app=${this} .match=${this.match} .settings=${this.deals.settingsOf(this.match)}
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

  /** Shows the game of the current history entry, or else the game for the board in the URL. */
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

  /** Shows an imported save or board. It is stored at once, because this may be the only copy. */
  private openGame(match: Match): void {
    const record = this.tab.gameFor(match);
    if (record.match === match) {
      this.show(record, match.narration());
      this.save(match, 0);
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

  /** Shows the game that was already started on a board, with a button to start that board again. */
  private reopen(record: GameRecord, board: Match, link: string): void {
    this.showStored(record, { link });
    const startAgain = (): void => {
      this.show(newRecord(board), undefined, link);
      // It is saved at once, or a reload would find the earlier game on this board.
      this.save(board, 0);
      this.game.focus();
    };
    if (record.match.length > board.length)
      this.suggestions = [{ label: "Start this board again", run: startAgain }];
  }

  /** Shows a game. If it has no moves yet, buttons offer to resume the last unfinished game of each kind. */
  private show(record: GameRecord, message?: string, link?: string): void {
    const { match, seconds } = record;
    this.tab.setGame(record, link);
    [this.match, this.viewing] = [match, false];
    this.game.load(match, seconds);
    const others = match.length === 0 ? this.tab.others() : [];
    this.suggestions = others
      .filter((one) => one === others.find((other) => other.match.game === one.match.game))
      .map(({ id, match }) => ({ label: `Resume ${match.game.title}`, run: () => this.resume(id) }));
    // The usual opening message is long enough to push those buttons off a phone's screen.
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

  /** Shows any moves that another tab has made in this game, unless it is about to be replaced. */
  private syncWithOtherTabs(): void {
    if (this.viewing || this.dealing || !this.tab.syncWithOtherTabs()) return;
    this.frame?.closePopup();
    this.showStored(this.tab.game, {
      message: "This game was continued in another tab. This is its latest position.",
    });
  }

  private recordTime(): void {
    if (!this.viewing) this.tab.setSeconds(this.game.seconds);
  }

  private storeClock(): void {
    this.recordTime();
    this.tab.storeClock();
  }

  private onChange({ cause, match, seconds }: GameChange): void {
    if (cause === "new") {
      this.showNew(match);
      return;
    }
    // A move or an undo in a replay turns it into the player's own game.
    if (this.viewing) this.tab.setGame(newRecord(match));
    [this.match, this.suggestions, this.viewing] = [match, [], false];
    this.save(match, seconds);
    if (!match.isReplay) this.announceEnd();
  }

  private save(match: Match, seconds: number): void {
    const notices = this.tab.saveMove(match, seconds);
    if (notices.length > 0) this.game.say([this.game.message, ...notices].join(" "));
  }

  private onRefusal(): void {
    if (this.match.playable && this.match.status !== "playing")
      this.popup("The game is over", "Start a new game, or undo your last move.");
  }

  private announceEnd(): void {
    const ending = this.match.ending();
    if (ending) this.popup(ending.title, `${ending.text} Your time was ${timeOf(this.game)}.`);
  }

  private async popup(title: string, text: string): Promise<void> {
    if (this.match.game.playedForSpeed) return;
    await this.updateComplete;
    this.frame?.showPopup(endPopup(title, text, this.match, this.game));
  }
}
