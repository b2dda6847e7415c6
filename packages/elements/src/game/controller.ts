import {
  type Clicks,
  explainError,
  type Match,
  type MatchOptions,
  type Messages,
  type Position,
  Table,
  type Tile,
} from "@digfield/play";
import { en } from "@digfield/play/locales";
import type { LitElement, ReactiveController } from "lit";
import type { BoardMove } from "../board/events.ts";
import type { GameDisplay } from "../board/game-display.ts";
import { JobQueue } from "../worker/queue.ts";
import { Coach, type Question } from "./coach.ts";
import { Dealer, firstCellOf, needsSlowDeal, undealtFirstCell } from "./dealer.ts";
import type { GameChange, GameHelp, GameRefusal } from "./events.ts";
import { endingMessage, openingMessage } from "./messages.ts";
import { MoveTimer } from "./move-timer.ts";
import { Playback, recordingOf } from "./playback.ts";

/** The state of a `<digfield-game>`: its match, clock, dealer, coach and replay. The element does the rendering. */
export class GameController implements ReactiveController {
  table: Table | undefined;
  messages: Messages = en;
  /** Why no board could be dealt from the settings, if none could. */
  private dealError: Error | undefined;
  /** The English end of the last message that had one. */
  private lastDetail = "";
  playback: Playback | undefined;
  private cancelReview: (() => void) | undefined;
  readonly timer: MoveTimer;
  private readonly queue = new JobQueue();
  readonly dealer = new Dealer(
    this.queue,
    () => this.host.requestUpdate(),
    () => this.messages,
  );
  private readonly coach = new Coach(
    this.queue,
    (change) => this.updateTable(change),
    () => this.setTable(this.table),
    (error) => this.sayError(error),
  );
  /** Cached, because the clock causes a render every second. */
  private cachedTiles: Tile[][] | undefined;

  constructor(readonly host: LitElement) {
    host.addController(this);
    this.timer = new MoveTimer(host);
  }

  get board(): GameDisplay | null | undefined {
    return this.host.shadowRoot?.querySelector("digfield-board");
  }

  get match(): Match | undefined {
    return this.table?.match;
  }

  get message(): string {
    if (this.table || !this.dealError) return this.table?.message ?? "";
    const { text, detail } = explainError(this.dealError, this.messages);
    return `${this.messages.element.cannotDeal} ${text} ${detail}`.trim();
  }

  /** The end of the message that is in English although the catalogue is not, or `""`. */
  get englishDetail(): string {
    const detail =
      !this.table && this.dealError ? explainError(this.dealError, this.messages).detail : this.lastDetail;
    return this.message.endsWith(detail) ? detail : "";
  }

  /** The text for the busy indicator, or `""` if nothing is running. */
  get busyText(): string {
    const task = this.dealer.isBusy ? "deal" : this.coach.busyWith;
    return task ? this.messages.element.busy[task] : "";
  }

  /** A caption that explains the odds on the board, or `""` if they need none. */
  get caption(): string {
    return this.table ? this.coach.caption(this.table) : "";
  }

  /** Returns the tiles to draw, and requests their odds if those are switched on. */
  tiles(): Tile[][] | undefined {
    this.cachedTiles ??= this.table && this.coach.tiles(this.table);
    return this.cachedTiles;
  }

  hostConnected(): void {
    this.queue.resume();
    this.host.requestUpdate();
  }

  hostDisconnected(): void {
    this.queue.pause();
    this.playback?.pause();
  }

  /** Changes the catalogue. The game, the clock, the odds, the shown move and a review are kept, and a hint is closed. */
  setMessages(messages: Messages): void {
    if (messages === this.messages) return;
    this.messages = messages;
    if (!this.table) return;
    const wasPlaying = this.playback?.playing;
    const { mode, shown } = this.table.mode === "solution" ? this.table.dismiss() : this.table;
    const match = this.table.match.withMessages(messages);
    const table = this.table.with(match, endingMessage(match) || openingMessage(match));
    const { milliseconds } = this.timer.clock;
    this.setTable(mode === "play" ? table : table.lookAt(shown.played));
    if (this.playback) this.timer.clock.reset(milliseconds);
    if (!match.playable) this.coach.introduce(table);
    else if (wasPlaying) this.playback?.play();
    else if (mode === "review") this.coach.review(this.table);
  }

  /** Shows a game at its current move, a replay at its start, or a position with its odds and a hint. */
  show(given: Match, milliseconds = 0): void {
    const match = given.withMessages(this.messages);
    this.dealer.cancel();
    // Odds that were switched on for a position must not stay on and spoil the next game.
    let table = this.table?.match.playable ? this.table.with(match) : Table.of(match);
    if (!match.playable && match.status === "playing") table = table.showOdds(match.game.layers[0].name);
    if (match.isReplay && recordingOf(match)) table = table.lookAt(0);
    table = table.say(openingMessage(match));
    this.setTable(table);
    if (!match.playable) this.coach.introduce(table);
    // The clock never shows less than the time of the last move.
    if (!this.playback) this.timer.clock.reset(Math.max(milliseconds, match.recording?.milliseconds ?? 0));
    this.timer.follow(match);
    const opening = match.length === 0 && match.playable ? firstCellOf(match) : undefined;
    if (opening) this.host.updateComplete.then(() => this.table?.shows(match) && this.board?.select(opening));
  }

  /** Deals a board and shows it, or shows the error. It also resolves if another game is loaded meanwhile. */
  dealAndShow(options: MatchOptions): Promise<void> {
    this.dealError = undefined;
    return new Promise((resolve) =>
      this.dealer.deal(options, undefined, {
        dealt: (match) => resolve(this.show(match)),
        failed: (error) => resolve(this.showProblem(error)),
        cancelled: resolve,
      }),
    );
  }

  newGame(): void {
    if (!this.match) return;
    this.dealer.deal({}, this.match, {
      dealt: (match) => {
        this.show(match);
        this.emitChange("new");
      },
      failed: (error) => this.sayError(error),
    });
  }

  retry(): void {
    const again = this.match?.retry();
    if (!again || again === this.match || this.dealer.isBusy) return;
    this.show(again);
    this.emitChange("new");
  }

  undo(): void {
    this.changeGame("undo", (table) => table.undo());
  }

  redo(): void {
    this.changeGame("redo", (table) => table.redo());
  }

  /** Closes the hint, solution or review, or returns from an earlier position. */
  dismiss(): void {
    this.updateTable((table) => table.dismiss());
  }

  /** Pauses or resumes the replay, or else the game. */
  setPaused(paused: boolean): void {
    if (!this.playback) this.timer.setPaused(paused);
    else if (paused) this.playback.pause();
    else this.playback.play();
  }

  playOrPause(): void {
    this.setPaused(this.playback ? this.playback.playing : !this.timer.paused);
  }

  countClick(button: keyof Clicks): void {
    if (this.table?.mode === "play" && !this.dealer.isBusy) this.timer.countClick(button);
  }

  ask(question: Question): void {
    this.playback?.pause();
    this.timer.setPaused(false);
    if (!this.table || this.dealer.isBusy) return;
    const { match, mode } = this.table;
    const first = question === "solve" && mode === "play" ? undealtFirstCell(match) : undefined;
    if (first) this.dealFor(first, (dealt) => this.solveDealt(dealt));
    else this.coach[question](this.table);
  }

  seek(played: number): void {
    const replay = this.match?.isReplay ? this.playback : undefined;
    this.updateTable((table) => replay?.tableAt(table, played) ?? table.lookAt(played));
  }

  step(by: number): void {
    if (this.table?.mode === "solution") this.updateTable((table) => table.step(by));
    else if (this.table) this.seek(this.table.shown.played + by);
  }

  say(message: string, englishDetail = ""): void {
    this.lastDetail = englishDetail;
    this.updateTable((table) => table.say(englishDetail ? `${message} ${englishDetail}` : message));
  }

  private sayError(error: Error): void {
    const { text, detail } = explainError(error, this.messages);
    this.say(text, detail);
  }

  /** Updates the table and pauses any replay. If the coach points at a new cell, the board selects it. */
  updateTable(change: (table: Table) => Table): void {
    this.playback?.pause();
    const before = this.table;
    const table = before && change(before);
    if (table === before) return;
    this.setTable(table);
    if (table?.focus && table.focus !== before?.focus) this.board?.select(table.focus);
    const help = table?.match.help.find((kind) => kind !== "undo" && !before?.match.help.includes(kind));
    if (table && help) this.emit("digfield-help", { help, match: table.match });
  }

  play({ kind, position }: BoardMove): void {
    // A click during a deal is ignored: it was aimed at a board that is about to change.
    if (!this.table || this.dealer.isBusy) return;
    const { match, mode } = this.table;
    if (kind === "reveal" && mode === "play" && needsSlowDeal(match, position)) {
      this.dealFor(position, (dealt) =>
        this.changeGame("move", (table) => table.with(dealt).play(kind, position, this.timer.timing())),
      );
      return;
    }
    const timing = this.timer.timing();
    if (this.changeGame("move", (table) => table.play(kind, position, timing)) || mode !== "play") return;
    this.emit("digfield-refusal", { message: this.message });
  }

  /** Applies a move, an undo or a redo, and returns whether the match changed. */
  private changeGame(cause: GameChange["cause"], change: (table: Table) => Table): boolean {
    if (this.dealer.isBusy) return false;
    const before = this.match;
    this.updateTable(change);
    if (this.match === before) return false;
    const ending = this.match && endingMessage(this.match);
    if (ending) this.say(`${this.message} ${ending}`);
    this.timer.follow(this.match);
    this.emitChange(cause);
    return true;
  }

  /** Asks the worker to search for a no-guess board that starts at this cell. */
  private dealFor(position: Position, dealt: (match: Match) => void): void {
    if (this.match)
      this.dealer.dealFor(this.match, position, { dealt, failed: (error) => this.sayError(error) });
  }

  private solveDealt(match: Match): void {
    this.updateTable((table) => table.with(match, table.message));
    if (this.table) this.coach.solve(this.table);
  }

  private setTable(table: Table | undefined): void {
    const before = this.table;
    [this.table, this.cachedTiles] = [table, undefined];
    if (table?.match !== this.playback?.match) this.resetPlayback(table?.match);
    if (table) this.playback?.sync(table, before);
    this.coach.cancelStale(table);
    this.host.requestUpdate();
  }

  /** Stops any playback, and prepares a new one if this match can be watched. */
  private resetPlayback(match: Match | undefined): void {
    this.playback?.stop();
    this.cancelReview?.();
    [this.playback, this.cancelReview] = [undefined, undefined];
    const recording = match && recordingOf(match);
    if (!recording) return;
    const playback = new Playback(match, recording, this.timer.clock, (change) => {
      this.setTable(this.table && change(this.table));
      // A board that scrolls follows the moves, unless that would drag the focus along or leave a review's highlight.
      const last = playback.playing && !this.table?.focus && this.table?.shown.moves().at(-1);
      if (last && !this.board?.matches(":focus-within")) this.board?.select(last.position);
    });
    this.playback = playback;
    this.timer.clock.reset(0);
    if (match.isReplay)
      this.cancelReview = this.coach.reviewInBackground(match, (review) => playback.setReview(review));
  }

  private showProblem(error: Error): void {
    this.dealError = error;
    this.setTable(undefined);
    this.timer.clock.reset(0);
    this.timer.follow(undefined);
  }

  private emitChange(cause: GameChange["cause"]): void {
    const { match } = this;
    const { seconds, milliseconds } = this.timer.clock;
    if (match)
      this.emit("digfield-change", { cause, match, seconds, milliseconds: Math.floor(milliseconds) });
  }

  private emit(type: string, detail: GameChange | GameHelp | GameRefusal): void {
    this.host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
  }
}
