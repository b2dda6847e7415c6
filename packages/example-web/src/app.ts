import { formatTime, type GameChange } from "@digfield/elements";
import { DigfieldError, GAMES, type Game, Match, type Settings } from "@digfield/play";
import { html, type TemplateResult } from "lit";
import { parseAddress } from "./address.ts";
import type { MainFrame } from "./main-frame.ts";
import type { Commands } from "./menus.ts";
import { PageElement } from "./page-element.ts";
import type { Action } from "./popups.ts";
import { type Stored, storedGame, storedTheme, storeGame, storeTheme, type Theme } from "./storage.ts";

/** The entry point: it makes the game and its window, chooses the board, keeps it in storage and tells its end. */
export class App extends PageElement implements Commands {
  static override properties = { match: { state: true }, offers: { state: true }, theme: { state: true } };

  readonly game = document.createElement("digfield-game");
  declare private match: Match;
  private offers: Action[] = [];
  private theme = storedTheme();
  /** Each game, by name, as the player last left it. */
  private readonly setAside = new Map<string, Stored>();
  private warnedOfStorage = false;
  private listening: AbortController | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.listening = new AbortController();
    addEventListener("hashchange", () => this.follow(location.hash), this.listening);
    addEventListener("keydown", (event) => this.onKey(event), this.listening);
    this.addEventListener("digfield-change", ({ detail }) => this.onChange(detail), this.listening);
    this.addEventListener("digfield-refusal", () => this.onRefusal(), this.listening);
    this.follow(location.hash);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.listening?.abort();
  }

  start(match: Match): void {
    this.deal(match);
    this.leaveLink();
  }

  change(change: Settings): void {
    try {
      this.start(this.match.another(change));
    } catch (error) {
      if (!(error instanceof DigfieldError)) throw error;
      this.game.say(error.message);
    }
  }

  switchTo(game: string): void {
    const waiting = this.setAside.get(game);
    if (waiting?.match.played) this.resume(waiting);
    else this.start(waiting?.match.another() ?? Match.create({ game }));
  }

  setTheme(theme: Theme): void {
    this.theme = theme;
    storeTheme(theme);
  }

  protected override render(): TemplateResult {
    return html`<main-frame .commands=${this} .match=${this.match} .offers=${this.offers} .theme=${this.theme}></main-frame>`;
  }

  protected override updated(): void {
    document.documentElement.dataset.theme = this.theme;
    document.title = `${this.match.game.title} · Digfield`;
  }

  private get frame(): MainFrame | null {
    return this.querySelector("main-frame");
  }

  /** Opens the board that the page's address names, or else an ordinary one (T12). */
  private follow(hash: string): void {
    this.frame?.closeDialogs();
    let message: string | undefined;
    if (hash.length > 1) {
      try {
        const options = parseAddress(hash);
        this.deal(
          Match.create(options),
          options.seed ? undefined : "This link has no seed, so the board is a new one.",
        );
        return;
      } catch (error) {
        if (!(error instanceof DigfieldError)) throw error;
        message = `This link is broken: ${error.message} Here is a new game instead.`;
      }
    }
    this.deal(Match.create(), message, GAMES);
  }

  /** Shows a new board. Storage is left alone until its first move, so the game there can still be offered. */
  private deal(match: Match, message?: string, offered: readonly Game[] = [match.game]): void {
    this.show({ match, seconds: 0 });
    this.offers = offered
      .flatMap(({ name }) => storedGame(name) ?? [])
      .map((stored) => ({ label: `Resume ${stored.match.game.title}`, run: () => this.resume(stored) }));
    const words = [message, this.offers.length > 0 && "You have an unfinished game."].filter(Boolean);
    if (words.length > 0) this.game.say(words.join(" "));
    this.announceEnd();
  }

  private resume(stored: Stored): void {
    this.show(stored);
    this.game.say(`Back in your game of ${stored.match.game.title}.`);
    this.leaveLink();
    this.game.focus();
  }

  private show({ match, seconds }: Stored): void {
    if (this.match)
      this.setAside.set(this.match.game.name, { match: this.match, seconds: this.game.seconds });
    [this.match, this.offers] = [match, []];
    this.game.load(match, seconds);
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
    [this.match, this.offers] = [match, []];
    if (!storeGame({ match, seconds }) && !this.warnedOfStorage) {
      this.warnedOfStorage = true;
      this.game.say(`${this.game.message} This browser will not keep the game if you reload.`);
    }
    this.announceEnd();
  }

  private onRefusal(): void {
    if (this.match.status !== "playing")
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
    const { game, match } = this;
    const undo = match.status === "lost" ? [{ label: "Undo", run: () => game.undo() }] : [];
    const review = match.played > 0 ? [{ label: "Review", run: () => game.review() }] : [];
    this.frame?.showPopup({
      title,
      body: html`<p>${text}</p>`,
      actions: [...review, ...undo, { label: "New game", run: () => game.newGame() }],
    });
  }
}
