import type { Clicks, Match, Messages, Table, Tool } from "@digfield/play";
import type { LitElement, ReactiveController } from "lit";
import type { BoardMove } from "../board/events.ts";
import { Editing } from "../editor/editing.ts";
import { type Question, toolOf } from "./coach.ts";
import type { GameSource } from "./game-source.ts";
import { GameState } from "./game-state.ts";
import { LocalSource } from "./local-source.ts";
import { type ListedTools, readTools } from "./offered-tools.ts";
import { isReviewable } from "./playback.ts";
import type { RemoteSource } from "./remote-source.ts";
import { authorProblem, type Problem, problemOf } from "./shown-errors.ts";

/**
 * The actions of a `<digfield-game>`. Every button, key and method comes through here, so this is where a tool that is
 * not offered is refused.
 */
export class GameController implements ReactiveController {
  readonly state: GameState;
  readonly local: LocalSource;
  readonly editing: Editing;
  /** The connection to a referee, while one holds the game. */
  remote: RemoteSource | undefined;
  /** The tools that were offered at the last render, as text. */
  private applied: string | undefined;

  constructor(readonly host: LitElement & { tools?: unknown }) {
    host.addController(this);
    this.state = new GameState(host, { ask: (...question) => this.source.ask(...question) }, (tool) =>
      this.offers(tool),
    );
    this.local = new LocalSource(this.state);
    this.editing = new Editing(this.state, this.local);
  }

  get messages(): Messages {
    return this.state.messages;
  }

  /** The error to show in place of the board, if there is one. */
  get problem(): Problem | undefined {
    const { fault, table, messages } = this.state;
    if (this.listed.problem) return authorProblem(this.listed.problem);
    if (this.editing.session) return undefined;
    if (!fault) return this.remote?.problem;
    return problemOf(fault, messages, table ? "" : messages.element.cannotDeal);
  }

  get message(): string {
    const edited = this.editing.session?.sentences.map(({ message }) => message).join(" ");
    return this.problem?.message ?? edited ?? this.state.table?.message ?? "";
  }

  /** The end of the message that is in English although the catalogue is not, or `""`. */
  get englishDetail(): string {
    const { lastDetail } = this.state;
    return this.message.endsWith(lastDetail) ? lastDetail : "";
  }

  /** The text for the busy indicator, or `""` if nothing is awaited. */
  get busyText(): string {
    if (this.editing.session) return this.editing.session.answers.busyText;
    const topic = this.state.coach.busyWith;
    return this.source.busyText || (topic ? this.messages.element.busy[topic] : "");
  }

  private get source(): GameSource {
    return this.remote ?? this.local;
  }

  /** It is read at each use, so that a method obeys a list that was set just before it. */
  private get listed(): ListedTools {
    return readTools(this.host.tools);
  }

  /** The table, if the player can act on it. A click during a deal was aimed at a board that is about to change. */
  private get table(): Table | undefined {
    return this.problem || this.source.isDealing || this.editing.session ? undefined : this.state.table;
  }

  hostConnected(): void {
    this.local.queue.resume();
    this.host.requestUpdate();
  }

  hostDisconnected(): void {
    this.local.queue.pause();
    this.state.playback?.pause();
  }

  /** Whether the page and the source allow a tool. If the game lacks it, the table says so when it is asked for. */
  offers(tool: Tool): boolean {
    return this.listed.tools.includes(tool) && this.source.tools.includes(tool);
  }

  /** Whether a tool gets its buttons. */
  has(tool: Tool): boolean {
    return this.offers(tool) && this.state.match?.game.tools.includes(tool) === true;
  }

  /** Whether earlier positions can be shown. During play they may show what the board has since hidden, as undo does. */
  canStepThrough(match: Match): boolean {
    return isReviewable(match) || this.offers("undo");
  }

  /** Brings the table into line with the tools, if those have changed. */
  applyTools(): void {
    const offered = this.listed.tools.filter((tool) => this.offers(tool)).join();
    if (offered === this.applied) return;
    this.state.applyTools();
    if (this.applied !== undefined) this.editing.session?.restart();
    this.applied = offered;
  }

  play(move: BoardMove): void {
    if (this.table) this.state.attempt(() => this.source.play(move));
  }

  countClick(button: keyof Clicks): void {
    if (this.table?.mode === "play") this.state.timer.countClick(button);
  }

  newGame(): void {
    if (!this.offers("new")) return;
    this.editing.close();
    this.state.attempt(() => this.source.newGame());
  }

  retry(): void {
    if (this.table && this.offers("new")) this.state.attempt(() => this.source.retry());
  }

  undo(): void {
    this.editing.session?.undo();
    if (this.table && this.offers("undo")) this.source.undo();
  }

  redo(): void {
    this.editing.session?.redo();
    if (this.table && this.offers("undo")) this.source.redo();
  }

  ask(question: Question): void {
    const { state, table } = this;
    if (question === "hint") this.editing.session?.walk(0);
    if (!table || !this.offers(toolOf(question, table))) return;
    state.playback?.pause();
    state.timer.setPaused(false);
    const ask = (): void => {
      // The tools may have changed during the wait.
      const current = state.table;
      if (current && this.offers(toolOf(question, current))) state.coach[question](current);
    };
    state.attempt(() => this.source.prepare(ask, question === "solve"));
  }

  /** Shows one layer of odds, or none. */
  showOdds(layer: string | undefined): void {
    if (this.offers("odds")) this.update((table) => table.showOdds(layer), layer !== undefined);
  }

  nextOdds(): void {
    const { match, layer } = this.state.table ?? {};
    const isLast = layer === match?.game.layers.at(-1)?.name;
    if (this.offers("odds")) this.update((table) => table.nextOdds(), !isLast);
  }

  /** Moves through the steps of the proof or the solution that is open. It never opens one. */
  walk(by: number): void {
    this.update((table) => (table.walk || (by < 0 && this.offers("hint")) ? table.why(by) : table));
  }

  /** Goes to a review's next or previous key move. */
  jump(by: number): void {
    if (this.offers("review")) this.update((table) => table.jump(by));
  }

  seek(played: number): void {
    const { match, playback } = this.state;
    if (!match || !this.canStepThrough(match)) return;
    const replay = match.isReplay ? playback : undefined;
    this.update((table) => replay?.tableAt(table, played) ?? table.lookAt(played));
  }

  step(by: number): void {
    const { table } = this.state;
    if (table?.mode === "solution") this.walk(by);
    else if (table) this.seek(table.shown.played + by);
  }

  /** Closes the hint, solution or review, or returns from an earlier position. */
  dismiss(): void {
    this.update((table) => table.dismiss());
  }

  /** Pauses or resumes the replay, or else the game. */
  setPaused(paused: boolean): void {
    const { playback, timer } = this.state;
    if (this.problem || this.editing.session) return;
    if (!playback) timer.setPaused(paused);
    else if (paused) playback.pause();
    else playback.play();
  }

  playOrPause(): void {
    const { playback, timer } = this.state;
    this.setPaused(playback ? playback.playing : !timer.paused);
  }

  private update(change: (table: Table) => Table, showsOdds = false): void {
    if (!this.problem) this.state.updateTable(change, showsOdds ? "odds" : undefined);
  }
}
