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
import { type Coaching, ODDS_NAMES, stepOf } from "./coach.ts";
import { FieldMatch } from "./field-match.ts";
import type { CellAction } from "./game-display.ts";
import type { MainFrame, Note } from "./main-frame.ts";
import type { Match, OddsKind, Review } from "./match.ts";
import type { Commands } from "./menus.ts";
import { PageElement } from "./page-element.ts";
import { onShortcut } from "./shortcuts.ts";
import { type Stored, storedGame, storedTheme, storeGame, storeTheme, type Theme } from "./storage.ts";
import { YardMatch } from "./yard-match.ts";

/** The entry point: it holds the game in hand, gives it to the window, and carries out what the player asks. */
export class App extends PageElement implements Commands {
  static override properties = {
    match: { state: true },
    coaching: { state: true },
    note: { state: true },
    seconds: { state: true },
    theme: { state: true },
  };

  declare private match: Match;
  declare private note: Note;
  private coaching: Coaching = {};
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
    addEventListener("keydown", (event) => onShortcut(event, this), this.listening);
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

  hint(): void {
    const lesson = this.match.hint();
    if (!lesson) return;
    this.coaching = { odds: this.coaching.odds, lesson };
    this.note = { text: lesson.text };
    this.frame?.focusBoard(lesson.lights[0].at);
  }

  showOdds(odds: OddsKind | undefined): void {
    this.coaching = { ...this.coaching, odds };
    const when =
      this.match.status === "playing" ? "on each hidden cell" : "in the review and in the next game";
    // The words of a lesson stay for as long as its lights do.
    if (!this.coaching.lesson)
      this.note = { text: odds ? `${ODDS_NAMES[odds]} are shown ${when}.` : "The odds are hidden." };
  }

  nextOdds(): void {
    const { oddsKinds } = this.match;
    this.showOdds(oddsKinds[this.coaching.odds ? oddsKinds.indexOf(this.coaching.odds) + 1 : 0]);
  }

  /** A lost game opens at the move that lost it, and a won game at its first. */
  review(): void {
    const { status, moveCount } = this.match;
    if (status === "playing" || moveCount === 0) return;
    const review = this.match.review();
    if (status === "lost") this.teach(review, moveCount - 1, review.summary);
    else this.teach(review, 0, `${review.lessons[0].text} In all: ${review.summary}`);
  }

  stepReview(by: number): void {
    const { review } = this.coaching;
    const step = stepOf(this.coaching) + by;
    if (review?.lessons[step]) this.teach(review, step, review.lessons[step].text);
  }

  endReview(): void {
    if (this.coaching.review) this.note = { text: this.coaching.review.summary };
    this.show(this.match);
  }

  setTheme(theme: Theme): void {
    this.theme = theme;
    storeTheme(theme);
  }

  protected override render(): TemplateResult {
    return html`<main-frame .commands=${this} .match=${this.match} .coaching=${this.coaching} .seconds=${this.seconds} .note=${this.note} .theme=${this.theme}
      @cell-action=${({ detail }: CustomEvent<CellAction>) => this.act(detail)}></main-frame>`;
  }

  protected override updated(): void {
    document.documentElement.dataset.theme = this.theme;
    document.title = `${this.match.title} · Digfield`;
  }

  private get frame(): MainFrame | null {
    return this.querySelector("main-frame");
  }

  /** Puts a match on the board. The odds stay on, where it has that kind. */
  private show(match: Match): void {
    this.match = match;
    this.coaching = { odds: match.oddsKinds.find((kind) => kind === this.coaching.odds) };
  }

  private teach(review: Review, step: number, text: string): void {
    this.coaching = { odds: this.coaching.odds, review, lesson: review.lessons[step] };
    this.note = { text: `Move ${step + 1} of ${review.lessons.length}. ${text}` };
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
    this.show(address.game === "bonedig" ? YardMatch.deal(address) : FieldMatch.deal(address));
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
    this.show(match);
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
    this.show(match);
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
    const review = this.match.moveCount > 0 ? [{ label: "Review", run: () => this.review() }] : [];
    this.frame?.showPopup({
      title,
      body: html`<p>${text}</p>`,
      actions: [...review, ...undo, { label: "New game", run: () => this.newGame() }],
    });
  }
}
