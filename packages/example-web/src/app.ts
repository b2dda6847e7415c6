import { DigfieldError, randomSeed } from "@digfield/grid";
import { html, type TemplateResult } from "lit";
import {
  type Address,
  type FieldSettings,
  FRESH,
  GAMES,
  type GameName,
  parseAddress,
  type Settings,
} from "./address.ts";
import { Clock, formatTime } from "./clock.ts";
import { FieldMatch } from "./field-match.ts";
import type { CellAction } from "./game-display.ts";
import type { MainFrame, Note } from "./main-frame.ts";
import type { Match } from "./match.ts";
import type { Commands } from "./menus.ts";
import { PageElement } from "./page-element.ts";
import { type Stored, storedGame, storedTheme, storeGame, storeTheme, type Theme } from "./storage.ts";
import { YardMatch } from "./yard-match.ts";

/** The entry point: it holds the game in hand, gives it to the window, and carries out what the player asks. */
export class App extends PageElement implements Commands {
  static override properties = {
    match: { state: true },
    note: { state: true },
    seconds: { state: true },
    theme: { state: true },
  };

  declare private match: Match;
  declare private note: Note;
  private seconds = 0;
  private theme = storedTheme();
  private readonly clock = new Clock((seconds) => {
    this.seconds = seconds;
  });
  /** The other game, as the player left it. */
  private setAside: Stored | undefined;
  private warnedOfStorage = false;
  private listening: AbortController | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.listening = new AbortController();
    addEventListener("hashchange", () => this.follow(location.hash), this.listening);
    addEventListener("keydown", (event) => this.onKey(event), this.listening);
    this.follow(location.hash);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.listening?.abort();
    this.clock.stop();
  }

  newGame(): void {
    this.start(this.match.address);
  }

  change(change: Partial<FieldSettings>): void {
    this.start({ ...FRESH, ...this.match.address, ...change, game: "truefalse" });
  }

  switchTo(game: GameName): void {
    if (game === this.match.address.game) return;
    const waiting = this.setAside;
    this.setAside = { match: this.match, seconds: this.clock.seconds };
    if (waiting?.match.address.game === game && waiting.match.moveCount > 0) this.resume(waiting);
    else
      this.start(
        game === "bonedig" ? { game } : waiting?.match.address.game === game ? waiting.match.address : FRESH,
      );
  }

  undo(): void {
    if (this.match.moveCount > 0) this.advance(this.match.undo(), "Took back the last move.");
  }

  setTheme(theme: Theme): void {
    this.theme = theme;
    storeTheme(theme);
  }

  protected override render(): TemplateResult {
    return html`<main-frame .commands=${this} .match=${this.match} .seconds=${this.seconds} .note=${this.note} .theme=${this.theme}
      @cell-action=${({ detail }: CustomEvent<CellAction>) => this.act(detail)}></main-frame>`;
  }

  protected override updated(): void {
    document.documentElement.dataset.theme = this.theme;
    document.title = `${this.match.title} · Digfield`;
  }

  private get frame(): MainFrame | null {
    return this.querySelector("main-frame");
  }

  /** Opens the board that the page's address names, or else an ordinary one. */
  private follow(hash: string): void {
    let message: string | undefined;
    if (hash.length > 1) {
      try {
        const { seed, ...settings } = parseAddress(hash);
        this.deal(
          { ...settings, seed: seed ?? randomSeed() },
          seed ? undefined : "This link has no seed, so the board is a new one.",
        );
        return;
      } catch (error) {
        if (!(error instanceof DigfieldError)) throw error;
        message = `This link is broken: ${error.message} Here is a new game instead.`;
      }
    }
    this.deal({ ...FRESH, seed: randomSeed() }, message, GAMES);
  }

  private start(settings: Settings): void {
    this.deal({ ...settings, seed: randomSeed() });
    this.leaveLink();
  }

  /** Shows a new board. Storage is left alone until its first move, so the game there can still be offered. */
  private deal(address: Address, message?: string, offered: readonly GameName[] = [address.game]): void {
    this.match = address.game === "bonedig" ? YardMatch.deal(address) : FieldMatch.deal(address);
    this.clock.reset(0);
    const offers = offered.flatMap((game) => storedGame(game) ?? []);
    const offer = offers.length > 0 ? "You have an unfinished game." : undefined;
    this.note = {
      text: [message, offer].filter(Boolean).join(" ") || this.match.invitation,
      actions: offers.map((stored) => ({
        label: `Resume ${stored.match.title}`,
        run: () => this.resume(stored),
      })),
    };
    if (this.match.status !== "playing") this.announceEnd();
  }

  private resume({ match, seconds }: Stored): void {
    this.match = match;
    this.clock.reset(seconds);
    if (match.status === "playing") this.clock.start();
    this.note = { text: `Back in your game of ${match.title}.` };
    this.leaveLink();
    this.frame?.focusBoard();
  }

  /** Takes a link out of the address bar once its board is gone. */
  private leaveLink(): void {
    if (location.hash) history.replaceState(null, "", location.href.split("#")[0]);
  }

  private act({ kind, at }: CellAction): void {
    if (this.match.status !== "playing") {
      this.popup("The game is over", "Start a new game, or undo your last move.");
      return;
    }
    const { match, report } = this.match.act(kind, at);
    if (match === this.match) this.note = { text: report };
    else this.advance(match, report);
  }

  private advance(match: Match, report: string): void {
    this.match = match;
    this.note = { text: report };
    if (match.status === "playing") this.clock.start();
    else this.clock.stop();
    if (!storeGame({ match, seconds: this.clock.seconds }) && !this.warnedOfStorage) {
      this.warnedOfStorage = true;
      this.note = { text: `${report} This browser will not keep the game if you reload.` };
    }
    if (match.status !== "playing") this.announceEnd();
  }

  private announceEnd(): void {
    const time = `Your time was ${formatTime(this.clock.seconds)}.`;
    this.popup(this.match.status === "won" ? "You won" : "You lost", `${this.match.verdict()} ${time}`);
  }

  private async popup(title: string, text: string): Promise<void> {
    await this.updateComplete;
    const undo = this.match.status === "lost" ? [{ label: "Undo", run: () => this.undo() }] : [];
    this.frame?.showPopup({
      title,
      body: html`<p>${text}</p>`,
      actions: [...undo, { label: "New game", run: () => this.newGame() }],
    });
  }

  /** Single letters work only while the focus is in the game, so that they never get in the way of typing. */
  private onKey(event: KeyboardEvent): void {
    if (event.defaultPrevented || event.altKey || event.shiftKey || document.querySelector("dialog[open]"))
      return;
    const key = (event.ctrlKey || event.metaKey ? "ctrl+" : "") + event.key.toLowerCase();
    const inGame = event.target instanceof Element && event.target.closest("main") !== null;
    if (key === "ctrl+z" || (inGame && key === "u")) this.undo();
    else if (inGame && key === "n") this.newGame();
    else return;
    event.preventDefault();
  }
}
