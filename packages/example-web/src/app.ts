import { formatTime, type GameChange } from "@digfield/elements";
import { DigfieldError, type Match, type MatchOptions, type Settings } from "@digfield/play";
import { html, type TemplateResult } from "lit";
import { parseAddress } from "./address.ts";
import type { MainFrame } from "./main-frame.ts";
import type { Commands } from "./menus.ts";
import { PageElement } from "./page-element.ts";
import { type Action, endPopup } from "./popups.ts";
import { type Kept, newlyKept } from "./storage/record.ts";
import { Tab } from "./storage/tab.ts";
import { storedTheme, storeTheme, type Theme } from "./storage/theme.ts";

/** The entry point: it makes the game and its window, chooses the board, keeps it in storage and tells its end. */
export class App extends PageElement implements Commands {
  static override properties = { match: { state: true }, offers: { state: true }, theme: { state: true } };

  readonly game = document.createElement("digfield-game");
  declare private match: Match;
  private offers: Action[] = [];
  private theme = storedTheme();
  private readonly tab = new Tab();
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
    addEventListener("hashchange", () => this.follow(location.hash), this.listening);
    addEventListener("keydown", (event) => this.onKey(event), this.listening);
    addEventListener("storage", (event) => this.catchUp(event), this.listening);
    addEventListener("pagehide", () => this.storeClock(), this.listening);
    // A phone may end a hidden page without a word, and a page that was frozen has missed its storage events.
    const onVisibility = (): void => (document.hidden ? this.storeClock() : this.catchUp());
    document.addEventListener("visibilitychange", onVisibility, this.listening);
    this.addEventListener("digfield-change", ({ detail }) => this.onChange(detail), this.listening);
    this.addEventListener("digfield-refusal", () => this.onRefusal(), this.listening);
    const own = this.tab.recall();
    if (own) this.comeBack(own);
    this.focusWhen(own ? undefined : this.follow(location.hash));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.listening?.abort();
  }

  change(change: Settings): void {
    this.dealAndStart(change, this.match);
  }

  switchTo(game: string): void {
    const last = this.tab.lastOf(game);
    if (this.viewing && this.tab.game.match.game.name === game) this.stopViewing();
    else if (last && this.tab.find(last.id)) this.resume(last.id);
    else this.dealAndStart(last ? {} : { game }, last?.match);
  }

  unfinished(): Kept[] {
    const waiting = this.viewing ? this.tab.find(this.tab.game.id) : undefined;
    return [...(waiting ? [waiting] : []), ...this.tab.others()];
  }

  resume(id: string): void {
    const kept = this.tab.find(id);
    if (kept) {
      this.leaveLink();
      this.comeBack(kept);
    } else {
      this.offers = [];
      this.game.say("That game is no longer kept. It may have ended in another tab.");
    }
    this.game.focus();
  }

  open(match: Match): void {
    if (match.playable && !match.recording) {
      this.leaveLink();
      this.show(newlyKept(match), match.narration());
      if (match.played > 0) this.store(match, 0);
    } else this.view(match);
    this.game.focus();
  }

  setTheme(theme: Theme): void {
    this.theme = theme;
    storeTheme(theme);
  }

  protected override render(): TemplateResult {
    // Until the first board is dealt, the game has only its wait to show.
    if (!this.match) return html`<main>${this.game}</main>`;
    return html`<main-frame .commands=${this} .match=${this.match} .offers=${this.offers} .theme=${this.theme}></main-frame>`;
  }

  protected override updated(): void {
    document.documentElement.dataset.theme = this.theme;
    if (this.match) document.title = `${this.match.game.title} · Digfield`;
  }

  private get frame(): MainFrame | null {
    return this.querySelector("main-frame");
  }

  private async focusWhen(dealt: Promise<void> | undefined): Promise<void> {
    await dealt;
    await this.updateComplete;
    await this.frame?.updateComplete;
    this.game.focus();
  }

  /** Starts a new game. What the options leave out is as in `like`, or has its default. */
  private async dealAndStart(options: MatchOptions, like?: Match): Promise<void> {
    try {
      const match = await this.game.deal(options, like);
      if (match) this.start(match);
    } catch (error) {
      this.game.say((error as Error).message);
    }
  }

  /** Opens the board that the page's address names, or else an ordinary one (T12). */
  private async follow(hash: string): Promise<void> {
    this.frame?.closeDialogs();
    let match: Match | undefined;
    let message: string | undefined;
    try {
      const options = hash ? parseAddress(hash) : {};
      if (hash && !options.seed) message = "This link has no seed, so the board is a new one.";
      match = await this.game.deal(options);
    } catch (error) {
      const cause = error instanceof DigfieldError ? "This link is broken. " : "";
      message = `${cause}${(error as Error).message} Here is a new game instead.`;
      match = await this.game.deal();
    }
    if (match) this.begin(match, message);
  }

  private start(match: Match): void {
    this.leaveLink();
    this.begin(match);
  }

  private begin(match: Match, message?: string): void {
    this.show(newlyKept(match), message);
    this.announceEnd();
  }

  private comeBack(kept: Kept, message = `Back in your game of ${kept.match.game.title}.`): void {
    const ending = kept.match.ending();
    this.show(kept, ending ? `${message} ${ending.title}.` : message);
  }

  /** Shows a game. Beside one that has no move yet, it offers the last unfinished game of each kind. */
  private show(kept: Kept, message?: string): void {
    const { match, seconds } = kept;
    this.tab.hold(kept);
    [this.match, this.viewing] = [match, false];
    this.game.load(match, seconds);
    const others = match.played === 0 ? this.tab.others() : [];
    this.offers = others
      .filter((one) => one === others.find((other) => other.match.game === one.match.game))
      .map(({ id, match }) => ({ label: `Resume ${match.game.title}`, run: () => this.resume(id) }));
    // The usual greeting is long enough to push the offers out of a phone's sight.
    if (others.length > 0) this.game.say(`${message ?? "New board."} You can resume a game.`);
    else if (message) this.game.say(message);
  }

  private view(match: Match): void {
    this.storeClock();
    [this.match, this.viewing] = [match, true];
    this.offers = [{ label: "Back to your game", run: () => this.stopViewing() }];
    this.game.load(match);
    this.game.play();
  }

  private stopViewing(): void {
    this.comeBack(this.tab.news() ?? this.tab.game);
    this.game.focus();
  }

  /** Shows the moves that another tab has made in this game. */
  private catchUp(event?: StorageEvent): void {
    const latest = this.viewing ? undefined : this.tab.news(event);
    if (!latest) return;
    this.frame?.closeDialogs();
    this.comeBack(latest, "This game went on in another tab, and here is where it stands.");
  }

  private noteTime(): void {
    if (!this.viewing) this.tab.tick(this.game.seconds);
  }

  private storeClock(): void {
    this.noteTime();
    this.tab.storeClock();
  }

  /** Takes a link out of the address bar once its board is gone. */
  private leaveLink(): void {
    if (location.hash) history.replaceState(null, "", location.href.split("#")[0]);
  }

  private onChange({ cause, match, seconds }: GameChange): void {
    if (cause === "new") {
      this.start(match);
      return;
    }
    if (this.viewing) {
      // The player has taken a replay over, which makes it a game of their own.
      this.leaveLink();
      this.tab.hold(newlyKept(match));
    }
    [this.match, this.offers, this.viewing] = [match, [], false];
    this.store(match, seconds);
    if (!match.recording) this.announceEnd();
  }

  private store(match: Match, seconds: number): void {
    const words = this.tab.play(match, seconds);
    if (words.length > 0) this.game.say([this.game.message, ...words].join(" "));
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
