import { type Help, type Match, type Messages, Table, type Tile, type Tool } from "@digfield/play";
import { en } from "@digfield/play/locales";
import type { LitElement } from "lit";
import type { GameDisplay } from "../board/game-display.ts";
import type { Solver } from "../worker/solver.ts";
import { Coach } from "./coach.ts";
import { firstCellOf } from "./dealer.ts";
import type { GameChange, GameHelp, GameRefusal } from "./events.ts";
import { endingMessage, openingMessage } from "./messages.ts";
import { MoveTimer } from "./move-timer.ts";
import { withOnly } from "./offered-tools.ts";
import { isGameFault } from "./own-game.ts";
import { Playback, recordingOf } from "./playback.ts";
import { problemOf } from "./shown-errors.ts";

/** What a `<digfield-game>` shows: its table, clock, coach and replay. It tells the page of each change. */
export class GameState {
  table: Table | undefined;
  messages: Messages = en;
  /** The error to show in place of the board. */
  fault: Error | undefined;
  /** The English end of the last message that had one. */
  lastDetail = "";
  playback: Playback | undefined;
  readonly timer: MoveTimer;
  readonly coach: Coach;
  private cancelReview: (() => void) | undefined;
  /** Cached, because the clock causes a render every second. */
  private cachedTiles: Tile[][] | undefined;

  constructor(
    readonly host: LitElement,
    solver: Solver,
    readonly offers: (tool: Tool) => boolean,
  ) {
    this.timer = new MoveTimer(host);
    this.coach = new Coach(solver, this);
  }

  get board(): GameDisplay | null | undefined {
    return this.host.shadowRoot?.querySelector("digfield-board");
  }

  get match(): Match | undefined {
    return this.table?.match;
  }

  /** Whether this is the current position of the game, although a hint may since have been recorded in a newer match. */
  holds(match: Match): boolean {
    return this.match !== undefined && Table.of(this.match, "").shows(match);
  }

  /** Returns the tiles to draw, and requests their odds if those are switched on. */
  tiles(): Tile[][] | undefined {
    this.cachedTiles ??= this.table && this.coach.tiles(this.table);
    return this.cachedTiles;
  }

  /** Changes the catalogue. The game, the clock, the odds, the shown move and a review are kept, and a hint is closed. */
  setMessages(messages: Messages): void {
    const before = this.table;
    if (messages === this.messages) return;
    this.messages = messages;
    if (!before) return;
    this.attempt(() => {
      const wasPlaying = this.playback?.playing;
      const { mode, shown } = before.mode === "solution" ? before.dismiss() : before;
      const match = before.match.withMessages(messages);
      const current = before.with(match, endingMessage(match) || openingMessage(match));
      const table = mode === "play" ? current : current.lookAt(shown.played);
      const { milliseconds } = this.timer.clock;
      this.setTable(table);
      if (this.playback) this.timer.clock.reset(milliseconds);
      if (!match.playable) this.coach.introduce(table);
      else if (wasPlaying) this.playback?.play();
      else if (mode === "review") this.coach.review(table);
    });
  }

  /** Shows a game at its current move, a replay at its start, or a position with its odds and a hint. */
  show(given: Match, milliseconds = 0): void {
    this.fault = undefined;
    this.attempt(() => {
      const match = given.withMessages(this.messages);
      // Odds that were switched on for a position must not stay on and spoil the next game.
      const keepsOdds = this.table?.match.playable && this.offers("odds");
      let table = this.table && keepsOdds ? this.table.with(match) : Table.of(match);
      if (!match.playable && match.status === "playing" && this.offers("odds"))
        table = table.showOdds(match.game.layers[0].name);
      if (match.isReplay && recordingOf(match)) table = table.lookAt(0);
      table = table.say(openingMessage(match));
      this.setTable(table);
      if (!match.playable) this.coach.introduce(table);
      // The clock never shows less than the time of the last move.
      if (!this.playback) this.timer.clock.reset(Math.max(milliseconds, match.recording?.milliseconds ?? 0));
      this.timer.follow(match);
      const opening = match.length === 0 && match.playable ? firstCellOf(match) : undefined;
      if (opening)
        this.host.updateComplete.then(() => this.table?.shows(match) && this.board?.select(opening));
    });
  }

  /** Removes the game, and shows an error in its place if there is one. */
  clear(fault?: Error): void {
    this.fault = fault;
    this.setTable(undefined);
    this.timer.clock.reset(0);
    this.timer.follow(undefined);
  }

  /** Runs code that may call a game's definition. By default, a fault in that is shown in place of the board. */
  attempt<Result>(run: () => Result, failed = (error: Error) => this.report(error)): Result | undefined {
    try {
      return run();
    } catch (error) {
      if (!isGameFault(error)) throw error;
      failed(error);
      return undefined;
    }
  }

  /** Shows an error as the message. A fault in the game's definition hides the board, but the page can still save the match. */
  report(error: Error): void {
    if (!isGameFault(error)) {
      const { message, englishDetail } = problemOf(error, this.messages);
      this.say(message, englishDetail);
      return;
    }
    this.fault = error;
    this.playback?.stop();
    this.coach.cancelStale(undefined);
    this.timer.follow(undefined);
    this.host.requestUpdate();
  }

  /** @param englishDetail - The end of the message, if that is in English whatever the catalogue is. */
  say(message: string, englishDetail = ""): void {
    this.lastDetail = englishDetail;
    this.updateTable((table) => table.say(message));
  }

  /**
   * Updates the table and pauses any replay. If the coach points at a new cell, the board selects it.
   * @param help - The help that the player asked for, if the change gives any.
   */
  updateTable(change: (table: Table) => Table, help?: Help): void {
    this.playback?.pause();
    const before = this.table;
    const table = before && this.attempt(() => change(before));
    if (!before || !table || table === before) return;
    this.setTable(table);
    if (table.focus && table.focus !== before.focus) this.board?.select(table.focus);
    const { match } = table;
    const added = match.help.find((kind) => kind !== "undo" && !before.match.help.includes(kind));
    const used = help && match.status === "playing" && match.help.includes(help) ? help : added;
    if (used) this.emit("digfield-help", { help: used, match });
  }

  /** Applies a move, an undo or a redo, and returns whether the match changed. */
  changeGame(cause: GameChange["cause"], change: (table: Table) => Table): boolean {
    const before = this.match;
    this.updateTable((table) => {
      const changed = change(table);
      const ending = changed.match !== before && endingMessage(changed.match);
      return ending ? changed.say(`${changed.message} ${ending}`) : changed;
    });
    if (this.match === before) return false;
    this.timer.follow(this.match);
    this.emitChange(cause);
    return true;
  }

  /** Closes what the tools that are no longer offered have opened, and cancels their questions. */
  applyTools(): void {
    const { table, playback } = this;
    if (!table || this.fault) return;
    if (!this.offers("review")) {
      this.cancelReview?.();
      this.cancelReview = undefined;
      playback?.forgetReview();
    } else if (playback) this.reviewInBackground(playback);
    this.attempt(() => this.setTable(this.table && withOnly(this.table, this.offers)));
  }

  redraw(): void {
    this.setTable(this.table);
  }

  emitChange(cause: GameChange["cause"]): void {
    const { match, table } = this;
    const { seconds, milliseconds } = this.timer.clock;
    if (!match || this.fault) return;
    this.emit("digfield-change", { cause, match, seconds, milliseconds: Math.floor(milliseconds) });
    // Odds that stay on are help on the new board too.
    if (cause === "new" && table?.layer !== undefined) this.emit("digfield-help", { help: "odds", match });
  }

  emitRefusal(): void {
    if (this.table && !this.fault) this.emit("digfield-refusal", { message: this.table.message });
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
      this.attempt(() => this.setTable(this.table && change(this.table)));
      // A board that scrolls follows the moves, unless that would drag the focus along or leave a review's highlight.
      const last = playback.playing && !this.table?.focus && this.table?.shown.moves().at(-1);
      if (last && !this.board?.matches(":focus-within")) this.board?.select(last.position);
    });
    this.playback = playback;
    this.timer.clock.reset(0);
    this.reviewInBackground(playback);
  }

  private reviewInBackground(playback: Playback): void {
    if (playback.match.isReplay && this.offers("review"))
      this.cancelReview ??= this.coach.reviewInBackground(playback.match, (review) =>
        playback.setReview(review),
      );
  }

  private emit(type: string, detail: GameChange | GameHelp | GameRefusal): void {
    this.host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
