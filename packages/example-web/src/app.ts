import type { GameChange, GameEdit } from "@digfield/elements";
import type { Editor, Match, MatchOptions, Messages, Settings } from "@digfield/play";
import { html, type TemplateResult } from "lit";
import type { Commands } from "./commands.ts";
import { DealRequests } from "./deal-requests.ts";
import { type Edited, EditedPosition } from "./edited-position.ts";
import type { Notice } from "./errors.ts";
import type { MainFrame } from "./main-frame.ts";
import { PageElement } from "./page-element.ts";
import { type Action, endingPopup, gameOverPopup, type Popup } from "./popups.ts";
import { Preferences } from "./preferences.ts";
import { Scorekeeper } from "./records/scorekeeper.ts";
import { listenForShortcuts } from "./shortcuts.ts";
import { historyEntry, leavePositionEntry } from "./storage/history-entry.ts";
import { type GameRecord, isUnfinished, newRecord } from "./storage/record.ts";
import { Tab } from "./storage/tab.ts";
import { StoredClock } from "./stored-clock.ts";
import { resumeActions } from "./unfinished-popup.ts";

/**
 * The root element. It creates the game and the main frame, chooses the board, saves each move and shows the
 * end-of-game popup. It lives as long as the page, so it never removes its listeners.
 */
export class App extends PageElement implements Commands {
  static override properties = {
    match: { state: true },
    suggestions: { state: true },
  };

  readonly game = document.createElement("digfield-game");
  readonly scorekeeper = new Scorekeeper();
  readonly preferences = new Preferences(this);
  declare private match: Match;
  private suggestions: Action[] = [];
  private readonly tab = new Tab();
  private readonly deals = new DealRequests(
    this.game,
    () => this.requestUpdate(),
    () => this.messages,
  );
  /** Whether a position or a replay is shown instead of the tab's game. Neither is saved. */
  private viewing = false;
  private readonly position = new EditedPosition();
  private readonly clock = new StoredClock(this.game, this.tab, () => this.viewing);

  override connectedCallback(): void {
    super.connectedCallback();
    // `popstate` fires for Back and Forward, even between entries with the same URL, and when a link is followed.
    addEventListener("popstate", () => this.onNavigate());
    this.game.messages = this.messages;
    listenForShortcuts(this.game);
    // The player is at the other tab, so this one stops its clock. A hidden page has done so already.
    addEventListener("storage", () => this.syncWithOtherTabs() && !document.hidden && this.game.pause());
    // A frozen page misses `storage` events.
    document.addEventListener("visibilitychange", () => document.hidden || this.syncWithOtherTabs());
    this.addEventListener("digfield-change", ({ detail }) => this.onChange(detail));
    this.addEventListener("digfield-help", ({ detail }) => this.viewing || this.save(detail.match));
    this.addEventListener("digfield-edit", ({ detail }) => this.onEdit(detail));
    this.addEventListener("digfield-refusal", () => this.popup(gameOverPopup(this.match, this.game)));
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
    await this.start({ game });
  }

  /** Starts a new board, with the defaults for the settings that are not in `options`. */
  async start(options: MatchOptions): Promise<void> {
    const match = await this.deals.create(options);
    if (match) this.showNew(match);
  }

  /** Returns the unfinished games other than the one that is shown, most recently played first. */
  unfinished(): GameRecord[] {
    const waiting = this.isAway ? this.tab.find(this.tab.game.id) : undefined;
    return [...(waiting && isUnfinished(waiting) ? [waiting] : []), ...this.tab.others()];
  }

  resume(id: string): void {
    const record = this.tab.find(id);
    if (record) this.showStored(record);
    else {
      this.suggestions = [];
      this.game.say(this.messages.page.storage.gone);
    }
    this.game.focus();
  }

  /** Shows the match from a file or a paste. */
  open(read: Match): void {
    const match = read.withMessages(this.messages);
    if (match.playable && !match.isReplay) this.openGame(match);
    else this.view(match);
    this.game.focus();
  }

  /** Opens a position in the editor. The tab's game goes underneath, so that the editor's button returns to it. */
  edit(edited: Edited, entry: "new" | "current" = "new"): void {
    this.clock.store();
    this.position.begin(edited, entry);
    const { match, milliseconds } = this.tab.restore();
    [this.match, this.viewing, this.suggestions] = [match.withMessages(this.messages), false, []];
    this.game.load(this.match, milliseconds / 1000);
    this.game.edit(edited.editor);
    this.focusWhen(this.game.updateComplete);
  }

  get lastEdited(): Edited | undefined {
    return this.position.last;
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

  /** The catalogue of the whole page. A stored match is in English until it is shown. */
  get messages(): Messages {
    return this.preferences.messages;
  }

  protected override willUpdate(): void {
    if (this.game.messages === this.messages) return;
    this.game.messages = this.messages;
    this.match &&= this.match.withMessages(this.messages);
    // They belong to the message, which the game now replaces.
    this.suggestions = [];
  }

  protected override render(): TemplateResult {
    // Until the first board is dealt, the game shows only its busy indicator.
    if (!this.match) return html`<main>${this.game}</main>`;
    return html`<main-frame .app=${this} .match=${this.match} .settings=${this.deals.settingsOf(this.match)}
      .suggestions=${this.suggestions} .viewing=${this.isAway} .editor=${this.editor}></main-frame>`;
  }

  protected override updated(): void {
    if (this.match) document.title = `${(this.editor ?? this.match).game.title} · Digfield`;
  }

  /** The game's editor, which takes up a new language only after this element has rendered. */
  private get editor(): Editor | undefined {
    return this.game.editor?.withMessages(this.messages);
  }

  /** Whether the tab's game is out of sight. */
  private get isAway(): boolean {
    return this.viewing || this.game.editor !== undefined;
  }

  private get frame(): MainFrame | null {
    return this.querySelector("main-frame");
  }

  private async focusWhen(dealt: Promise<unknown>): Promise<void> {
    await dealt;
    await this.updateComplete;
    await this.frame?.updateComplete;
    this.game.focus();
  }

  /** Shows the game of the current history entry, or else the game for the board in the URL. */
  private async onNavigate(): Promise<void> {
    this.frame?.closePopup();
    this.frame?.closeSizeDialog();
    this.position.end();
    const edited = this.position.inAddress();
    if (edited) return this.edit(edited, "current");
    const link = location.hash;
    const own = this.tab.gameForHistoryEntry();
    if (own) return this.showStored(own, { link });
    const { match, notice } = await this.deals.follow(historyEntry()?.address ?? link);
    if (!match) return;
    const record = this.tab.gameFor(match);
    if (record.match !== match) return this.reopen(record, match, link);
    this.show(newRecord(this.scorekeeper.recognize(match)), notice, link);
    this.announceEnd();
  }

  /** Shows an imported save or board. */
  private openGame(match: Match): void {
    const record = this.tab.gameFor(match);
    if (record.match === match) this.show(record, { text: match.narration() });
    else this.reopen(record, match, "");
  }

  /** Shows a new board. If it replaces an unfinished game of the same kind, that game counts as abandoned. */
  private showNew(match: Match, link?: string): void {
    const left = this.tab.game;
    const isAbandoned = !this.isAway && left?.match.game.name === match.game.name && isUnfinished(left);
    this.show(newRecord(match), undefined, link);
    if (isAbandoned) this.report(this.scorekeeper.count(left, this.messages));
    this.announceEnd();
  }

  private showStored(record: GameRecord, { message, link }: { message?: string; link?: string } = {}): void {
    const match = record.match.withMessages(this.messages);
    const text = message ?? this.messages.match.resumed(match.game.title);
    const ending = match.ending();
    this.show(record, { text: ending ? `${text} ${ending.title}.` : text }, link);
    this.scorekeeper.judge(record);
  }

  /** Shows the game that was already started on a board, with a button to start that board again. */
  private reopen(record: GameRecord, board: Match, link: string): void {
    this.showStored(record, { link });
    const startAgain = (): void => {
      this.showNew(board.withHelp("retry"), link);
      this.game.focus();
    };
    if (record.match.length > board.length)
      this.suggestions = [{ label: this.messages.page.resume.startAgain, run: startAgain }];
  }

  /** Shows a game. If it has no moves yet, buttons offer to resume the last unfinished game of each kind. */
  private show(record: GameRecord, notice?: Notice, link?: string): void {
    const { milliseconds, stamp, imported } = record;
    const match = record.match.withMessages(this.messages);
    const words = this.messages.page.resume;
    this.leavePosition();
    this.tab.setGame(record, link);
    [this.match, this.viewing] = [match, false];
    this.game.load(match, milliseconds / 1000);
    const others = match.length === 0 ? this.tab.others() : [];
    this.suggestions = resumeActions(others, (id) => this.resume(id), this.messages);
    // The usual opening message is long enough to push those buttons off a phone's screen.
    if (others.length > 0) this.game.say(`${notice?.text ?? words.newBoard} ${words.offer}`, notice?.detail);
    else if (notice) this.game.say(notice.text, notice.detail);
    // Odds that stay on are help on this board too.
    const shown = this.game.match ?? match;
    // A file may be the only copy of its board, and after a retry a reload would find the earlier game on the board.
    const isNewToStore = !stamp && !record.unsaved && (imported || match.help.length > 0);
    if (isNewToStore || shown.help.length > match.help.length) this.save(shown, milliseconds);
  }

  private view(match: Match): void {
    this.clock.store();
    this.leavePosition();
    this.tab.setGame(this.tab.game);
    [this.match, this.viewing] = [match, true];
    this.suggestions = [];
    this.game.load(match);
    this.game.play();
  }

  private leavePosition(): void {
    this.position.end();
    leavePositionEntry();
  }

  private onEdit({ cause, editor }: GameEdit): void {
    const { match } = this.game;
    if (cause !== "close") this.position.update(editor);
    else if (match && !match.playable) [this.match, this.viewing] = [match, true];
    else this.stopViewing();
    this.requestUpdate();
  }

  /** Shows any moves that another tab has made in this game, unless it is about to be replaced. Returns whether it did. */
  private syncWithOtherTabs(): boolean {
    if (this.isAway || this.dealing) return false;
    if (!this.tab.syncWithOtherTabs()) {
      this.clock.catchUp();
      return false;
    }
    this.frame?.closePopup();
    this.showStored(this.tab.game, {
      message: this.messages.page.storage.continuedElsewhere,
    });
    return true;
  }

  private onChange({ cause, match, milliseconds }: GameChange): void {
    if (cause === "new") {
      this.showNew(match);
      return;
    }
    // A move or an undo in a replay turns it into the player's own game.
    if (this.viewing) this.tab.setGame({ ...newRecord(match), imported: true });
    [this.suggestions, this.viewing] = [[], false];
    this.save(match, milliseconds);
    const news =
      cause === "move" && match.status !== "playing"
        ? this.scorekeeper.count(this.tab.game, this.messages)
        : {};
    this.report(news);
    if (!match.isReplay) this.announceEnd(news.best);
  }

  private save(match: Match, milliseconds = this.game.milliseconds): void {
    this.match = match;
    this.report({ warning: this.tab.saveMove(match, milliseconds).join(" ") });
  }

  /** Adds to the game's message. A best result goes first, where a small screen shows it. */
  private report({ best, warning }: { best?: string; warning?: string }): void {
    if (best || warning) this.game.say([best, this.game.message, warning].filter(Boolean).join(" "));
  }

  private announceEnd(best = ""): void {
    this.popup(endingPopup(this.match, this.game, best));
  }

  private async popup(popup: Popup | undefined): Promise<void> {
    if (!popup || this.match.game.playedForSpeed) return;
    await this.updateComplete;
    this.frame?.showPopup(popup);
  }
}
