import { type Match, type MatchOptions, type Position, Table, type Tile } from "@digfield/play";
import type { LitElement, ReactiveController } from "lit";
import type { BoardMove, GameDisplay } from "../board/game-display.ts";
import { JobQueue } from "../worker/queue.ts";
import { Clock } from "./clock.ts";
import { Coach, type Question } from "./coach.ts";
import { Dealer, needsSlowDeal } from "./dealer.ts";
import type { GameChange, GameRefusal } from "./events.ts";
import { openingMessage } from "./frame.ts";
import { Playback, recordingOf } from "./playback.ts";

/** The game in hand, with its clock, its dealer, its coach and a replay's playback. It draws nothing. */
export class GameController implements ReactiveController {
  table: Table | undefined;
  /** Why the settings give no board. */
  problem = "";
  playback: Playback | undefined;
  private cancelReview: (() => void) | undefined;
  readonly clock = new Clock(() => this.host.requestUpdate());
  private readonly queue = new JobQueue();
  readonly dealer = new Dealer(this.queue, () => this.host.requestUpdate());
  private readonly coach = new Coach(
    this.queue,
    (change) => this.updateTable(change),
    () => this.setTable(this.table),
  );
  /** Kept, since the clock redraws the game each second. */
  private cachedTiles: Tile[][] | undefined;

  constructor(readonly host: LitElement) {
    host.addController(this);
  }

  get board(): GameDisplay | null | undefined {
    return this.host.shadowRoot?.querySelector("digfield-board");
  }

  get match(): Match | undefined {
    return this.table?.match;
  }

  get message(): string {
    return this.table?.message ?? this.problem;
  }

  /** What the player is waiting for, in words, or `""`. */
  get busyText(): string {
    return this.dealer.busyText || this.coach.busyText;
  }

  /** What the figures on the board are, where that needs saying, or else `""`. */
  get caption(): string {
    return this.table ? this.coach.caption(this.table) : "";
  }

  /** The cells to draw. If their odds are wanted, this asks for them. */
  tiles(): Tile[][] | undefined {
    this.cachedTiles ??= this.table && this.coach.tiles(this.table);
    return this.cachedTiles;
  }

  hostConnected(): void {
    this.queue.resume();
    this.syncClock();
    this.host.requestUpdate();
  }

  hostDisconnected(): void {
    this.queue.pause();
    this.playback?.pause();
    this.syncClock();
  }

  /** Shows a game as it stands, a replay at its start, or a position with its odds and hint. */
  show(match: Match, seconds = 0): void {
    this.dealer.cancel();
    // The odds that came with a position must not give the next game away.
    let table = this.table?.match.playable ? this.table.with(match) : Table.of(match);
    if (!match.playable && match.status === "playing") table = table.showOdds(match.game.layers[0].name);
    if (recordingOf(match)) table = table.lookAt(0);
    table = table.say(openingMessage(match));
    this.setTable(table);
    if (!match.playable) this.coach.introduce(table);
    if (!this.playback) this.clock.reset(seconds);
    this.syncClock();
  }

  /** Deals a board and shows it, or else why there is none. It settles also when another game comes first. */
  dealAndShow(options: MatchOptions): Promise<void> {
    this.problem = "";
    return new Promise((resolve) =>
      this.dealer.deal(options, undefined, {
        dealt: (match) => resolve(this.show(match)),
        failed: ({ message }) => resolve(this.showProblem(message)),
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
      failed: ({ message }) => this.say(message),
    });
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

  playOrPause(): void {
    if (this.playback?.playing) this.playback.pause();
    else this.playback?.play();
  }

  ask(question: Question): void {
    this.playback?.pause();
    if (!this.table || this.dealer.busyText) return;
    const { match, mode } = this.table;
    const first = question === "solve" && mode === "play" ? undealtFirstCell(match) : undefined;
    if (first) this.dealFor(first, (dealt) => this.solveDealt(dealt));
    else this.coach[question](this.table);
  }

  seek(played: number): void {
    this.updateTable((table) => this.playback?.tableAt(table, played) ?? table.lookAt(played));
  }

  step(by: number): void {
    if (this.table?.mode === "solution") this.updateTable((table) => table.step(by));
    else if (this.table) this.seek(this.table.shown.played + by);
  }

  say(message: string): void {
    this.updateTable((table) => table.say(message));
  }

  /** Changes the table, which pauses a replay. The board's tab stop goes to the cell that the coach speaks of. */
  updateTable(change: (table: Table) => Table): void {
    this.playback?.pause();
    const before = this.table;
    const table = before && change(before);
    if (table === before) return;
    this.setTable(table);
    if (table?.focus && table.focus !== before?.focus) this.board?.select(table.focus);
  }

  play({ kind, position }: BoardMove): void {
    // A click during a deal was aimed at a board that is about to go, or at cells that are about to open.
    if (!this.table || this.dealer.busyText) return;
    const { match, mode } = this.table;
    if (kind === "reveal" && mode === "play" && needsSlowDeal(match, position)) {
      this.dealFor(position, (dealt) =>
        this.changeGame("move", (table) => table.with(dealt).play(kind, position)),
      );
      return;
    }
    if (this.changeGame("move", (table) => table.play(kind, position)) || mode !== "play") return;
    this.emit("digfield-refusal", { message: this.message });
  }

  /** Does what may change the game, and says whether it did. */
  private changeGame(cause: GameChange["cause"], change: (table: Table) => Table): boolean {
    if (this.dealer.busyText) return false;
    const before = this.match;
    this.updateTable(change);
    if (this.match === before) return false;
    const ending = this.match?.ending();
    if (ending) this.say(`${this.message} ${ending.title}. ${ending.text}`);
    this.syncClock();
    this.emitChange(cause);
    return true;
  }

  /** Has the worker search for the board of a first reveal. */
  private dealFor(position: Position, dealt: (match: Match) => void): void {
    if (this.match)
      this.dealer.dealFor(this.match, position, { dealt, failed: ({ message }) => this.say(message) });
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

  /** Ends any playback, and makes one ready if this match is a replay. */
  private resetPlayback(match: Match | undefined): void {
    this.playback?.stop();
    this.cancelReview?.();
    [this.playback, this.cancelReview] = [undefined, undefined];
    const recording = match && recordingOf(match);
    if (!recording) return;
    const playback = new Playback(match, recording, this.clock, (change) =>
      this.setTable(this.table && change(this.table)),
    );
    this.playback = playback;
    this.cancelReview = this.coach.reviewInBackground(match, (review) => playback.setReview(review));
    this.clock.reset(0);
  }

  private showProblem(message: string): void {
    this.problem = `This game cannot be dealt: ${message}`;
    this.setTable(undefined);
    this.clock.reset(0);
  }

  private syncClock(): void {
    if (this.playback) return;
    if (this.host.isConnected && this.match?.status === "playing" && this.match.played > 0)
      this.clock.start();
    else this.clock.stop();
  }

  private emitChange(cause: GameChange["cause"]): void {
    const { match, clock } = this;
    if (match) this.emit("digfield-change", { cause, match, seconds: clock.seconds });
  }

  private emit(type: string, detail: GameChange | GameRefusal): void {
    this.host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
  }
}

/** Where the solution of a no-guess board starts, if making that click on this thread would search for the board. */
function undealtFirstCell(match: Match): Position | undefined {
  const view = match.view();
  if (!match.playable || !("firstClick" in view) || view.firstClick !== "no-guess") return undefined;
  return "dealtFor" in match.save() ? undefined : match.hint()?.position;
}
