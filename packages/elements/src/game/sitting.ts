import { type Match, type MatchOptions, type Position, Table, type Tile } from "@digfield/play";
import type { BoardMove } from "../board/game-display.ts";
import { Queue } from "../worker/queue.ts";
import { Clock } from "./clock.ts";
import { Coach, type Question } from "./coach.ts";
import { Dealer, dealsOn } from "./dealer.ts";
import type { GameChange, GameRefusal } from "./events.ts";
import { greeting } from "./frame.ts";
import { Playback, recordingOf } from "./playback.ts";

/** What a sitting needs of the element that shows it. */
export interface Stage {
  redraw(): void;
  /** Makes a cell the board's tab stop. */
  select(position: Position): void;
  emit(type: string, detail: GameChange | GameRefusal): void;
}

/** The game in hand, with its clock, its dealer, its coach and a replay's playback. It draws nothing. */
export class Sitting {
  table: Table | undefined;
  /** Why the settings give no board. */
  problem = "";
  playback: Playback | undefined;
  private stopStudy: (() => void) | undefined;
  readonly clock = new Clock(() => this.stage.redraw());
  private readonly queue = new Queue();
  readonly dealer = new Dealer(this.queue, () => this.stage.redraw());
  private readonly coach = new Coach(
    this.queue,
    (change) => this.look(change),
    () => this.lay(this.table),
  );
  /** Kept, since the clock redraws the game each second. */
  private drawn: Tile[][] | undefined;
  private running = false;

  constructor(private readonly stage: Stage) {}

  get match(): Match | undefined {
    return this.table?.match;
  }

  get message(): string {
    return this.table?.message ?? this.problem;
  }

  /** What the player is waiting for, in words, or `""`. */
  get waiting(): string {
    return this.dealer.waiting || this.coach.waiting;
  }

  /** What the figures on the board are, where that needs saying, or else `""`. */
  get caption(): string {
    return this.table ? this.coach.caption(this.table) : "";
  }

  /** The cells to draw. If their odds are wanted, this asks for them. */
  tiles(): Tile[][] | undefined {
    this.drawn ??= this.table && this.coach.tiles(this.table);
    return this.drawn;
  }

  /** Lets the clock and the worker run, or stops them. */
  run(running: boolean): void {
    this.running = running;
    if (running) this.queue.resume();
    else {
      this.queue.pause();
      this.playback?.pause();
    }
    this.setClock();
  }

  /** Shows a game as it stands, a replay at its start, or a position with its odds and hint. */
  show(match: Match, seconds = 0): void {
    this.dealer.drop();
    // The odds that came with a position must not give the next game away.
    let table = this.table?.match.playable ? this.table.with(match) : Table.of(match);
    if (!match.playable && match.status === "playing") table = table.showOdds(match.game.layers[0].name);
    if (recordingOf(match)) table = table.lookAt(0);
    table = table.say(greeting(match));
    this.lay(table);
    if (!match.playable) this.coach.introduce(table);
    if (!this.playback) this.clock.reset(seconds);
    this.setClock();
  }

  /** Deals a board and shows it, or else why there is none. It settles also when another game comes first. */
  begin(options: MatchOptions): Promise<void> {
    this.problem = "";
    return new Promise((settle) =>
      this.dealer.deal(options, undefined, {
        dealt: (match) => settle(this.show(match)),
        failed: ({ message }) => settle(this.showProblem(message)),
        dropped: settle,
      }),
    );
  }

  newGame(): void {
    if (!this.match) return;
    this.dealer.deal({}, this.match, {
      dealt: (match) => {
        this.show(match);
        this.announce("new");
      },
      failed: ({ message }) => this.say(message),
    });
  }

  ask(question: Question): void {
    this.playback?.pause();
    if (!this.table || this.dealer.waiting) return;
    const { match, mode } = this.table;
    const first = question === "solve" && mode === "play" ? undealtFirstCell(match) : undefined;
    if (first) this.dealFor(first, (dealt) => this.solveDealt(dealt));
    else this.coach[question](this.table);
  }

  seek(played: number): void {
    this.look((table) => this.playback?.at(table, played) ?? table.lookAt(played));
  }

  step(by: number): void {
    if (this.table?.mode === "solution") this.look((table) => table.step(by));
    else if (this.table) this.seek(this.table.shown.played + by);
  }

  say(message: string): void {
    this.look((table) => table.say(message));
  }

  /** Changes the table, which pauses a replay. The board's tab stop goes to the cell that the coach speaks of. */
  look(change: (table: Table) => Table): void {
    this.playback?.pause();
    const before = this.table;
    const table = before && change(before);
    if (table === before) return;
    this.lay(table);
    if (table?.focus && table.focus !== before?.focus) this.stage.select(table.focus);
  }

  play({ kind, position }: BoardMove): void {
    // A click during a deal was aimed at a board that is about to go, or at cells that are about to open.
    if (!this.table || this.dealer.waiting) return;
    const { match, mode } = this.table;
    if (kind === "reveal" && mode === "play" && dealsOn(match, position)) {
      this.dealFor(position, (dealt) =>
        this.advance("move", (table) => table.with(dealt).play(kind, position)),
      );
      return;
    }
    if (this.advance("move", (table) => table.play(kind, position)) || mode !== "play") return;
    this.stage.emit("digfield-refusal", { message: this.message });
  }

  /** Does what may change the game, and says whether it did. */
  advance(cause: GameChange["cause"], change: (table: Table) => Table): boolean {
    if (this.dealer.waiting) return false;
    const before = this.match;
    this.look(change);
    if (this.match === before) return false;
    const ending = this.match?.ending();
    if (ending) this.say(`${this.message} ${ending.title}. ${ending.text}`);
    this.setClock();
    this.announce(cause);
    return true;
  }

  /** Has the worker search for the board of a first reveal. */
  private dealFor(position: Position, dealt: (match: Match) => void): void {
    if (this.match)
      this.dealer.dealFor(this.match, position, { dealt, failed: ({ message }) => this.say(message) });
  }

  private solveDealt(match: Match): void {
    this.look((table) => table.with(match, table.message));
    if (this.table) this.coach.solve(this.table);
  }

  private lay(table: Table | undefined): void {
    const before = this.table;
    [this.table, this.drawn] = [table, undefined];
    if (table?.match !== this.playback?.match) this.cue(table?.match);
    if (table) this.playback?.follow(table, before);
    this.coach.follow(table);
    this.stage.redraw();
  }

  /** Ends any playback, and makes one ready if this match is a replay. */
  private cue(match: Match | undefined): void {
    this.playback?.stop();
    this.stopStudy?.();
    [this.playback, this.stopStudy] = [undefined, undefined];
    const recording = match && recordingOf(match);
    if (!recording) return;
    const playback = new Playback(match, recording, this.clock, (change) =>
      this.lay(this.table && change(this.table)),
    );
    this.playback = playback;
    this.stopStudy = this.coach.study(match, (review) => playback.learn(review));
    this.clock.reset(0);
  }

  private showProblem(message: string): void {
    this.problem = `This game cannot be dealt: ${message}`;
    this.lay(undefined);
    this.clock.reset(0);
  }

  private setClock(): void {
    if (this.playback) return;
    if (this.running && this.match?.status === "playing" && this.match.played > 0) this.clock.start();
    else this.clock.stop();
  }

  private announce(cause: GameChange["cause"]): void {
    const { match, clock } = this;
    if (match) this.stage.emit("digfield-change", { cause, match, seconds: clock.seconds });
  }
}

/** Where the solution of a no-guess board starts, if making that click on this thread would search for the board. */
function undealtFirstCell(match: Match): Position | undefined {
  const view = match.view();
  if (!match.playable || !("firstClick" in view) || view.firstClick !== "no-guess") return undefined;
  return "dealtFor" in match.save() ? undefined : match.hint()?.position;
}
