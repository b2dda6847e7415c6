import type { Match, Messages, Recording, Review, Table } from "@digfield/play";
import type { Clock } from "./clock.ts";
import { formatFigures } from "./messages.ts";

/** The state of a replay that rendering needs. */
export interface ReplayState {
  recording: Recording;
  playing: boolean;
  /** The number of moves played before each key move. It is empty until the review is ready. */
  moments: number[];
}

/** Plays the moves of a replay file or a finished game at their recorded times, using the game's clock. */
export class Playback implements ReplayState {
  moments: number[] = [];
  private review: Review | undefined;
  /** The summary of the review, in the language of the match. */
  private summary = "";
  /** Whether each move is shown with its verdict. This is true until the player closes the review. */
  private reviewing = true;
  /** The number of moves shown so far. */
  private played = 0;
  private timer: number | undefined;

  /** @param show - Updates the table without moving the focus. */
  constructor(
    readonly match: Match,
    readonly recording: Recording,
    private readonly clock: Clock,
    private readonly show: (change: (table: Table) => Table) => void,
  ) {}

  get playing(): boolean {
    return this.timer !== undefined;
  }

  /** Stores the review, so that each move is shown with its verdict from now on. */
  setReview(review: Review): void {
    this.review = review;
    this.show((table) => {
      const { moments, summary = "" } = table.review(review);
      [this.moments, this.summary] = [moments, summary];
      // A hint that is showing is left in place.
      return table.mode === "replay" && table.dismiss() === table
        ? this.tableAt(table, this.played).say(table.message)
        : table;
    });
  }

  /** Drops the review's markers and verdicts. */
  forgetReview(): void {
    [this.review, this.moments, this.summary] = [undefined, [], ""];
  }

  /** Returns the table after `played` moves. A review stops before the last move, so the end shows the match itself. */
  tableAt(table: Table, played: number): Table {
    const { match, review, recording } = this;
    if (played < match.played)
      return (review && this.reviewing && table.mode !== "review" ? table.review(review) : table).lookAt(
        played,
      );
    return table.with(match, `${this.words.replayEnded} ${formatFigures(recording)} ${this.summary}`.trim());
  }

  /** Sets the clock when the player seeks, and tracks whether the review is open. */
  sync({ mode, shown }: Table, before: Table | undefined): void {
    if (mode === "review") this.reviewing = true;
    else if (mode === "replay" && before?.mode === "review" && before.match === this.match)
      this.reviewing = false;
    if (mode === "solution" || shown.played === this.played) return;
    this.played = shown.played;
    this.clock.reset(this.timeOf(this.played));
  }

  /** Plays from the current move, or from the start if the replay has ended. */
  play(): void {
    if (this.playing) return;
    if (this.played === this.match.played) {
      this.played = 0;
      this.clock.reset(0);
    }
    this.clock.start();
    this.schedule();
    const source = this.played === 0 && this.match.isReplay ? `${this.match.narration()} ` : "";
    const message = `${source}${this.words.replayPlaying}`;
    this.show((table) => this.tableAt(table, this.played).say(message));
  }

  /** Pauses, and announces the next move. */
  pause(): void {
    if (!this.playing) return;
    this.stop();
    this.show((table) => {
      const paused = this.tableAt(table, this.played);
      return paused.say(`${this.words.replayPaused} ${paused.message}`);
    });
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.clock.stop();
  }

  private get words(): Messages["element"] {
    return this.match.messages.element;
  }

  private schedule(): void {
    const due = this.timeOf(this.played + 1) - this.clock.milliseconds;
    // `setTimeout` overflows on a delay of weeks, and a file may contain any time.
    this.timer = window.setTimeout(() => this.catchUp(), Math.min(due, 60_000));
  }

  /** Shows every move that is due, since a timer may fire late. */
  private catchUp(): void {
    const [now, end] = [this.clock.milliseconds, this.match.played];
    while (this.played < end && this.timeOf(this.played + 1) <= now) this.played++;
    if (this.played < end) {
      this.schedule();
      this.show((table) => this.tableAt(table, this.played).say(table.message));
    } else {
      this.stop();
      this.clock.reset(this.timeOf(end));
      this.show((table) => this.tableAt(table, end));
    }
  }

  /** Returns the time of a move in milliseconds. */
  private timeOf(played: number): number {
    return this.recording.times[played - 1] ?? 0;
  }
}

/** Returns the recording of a match that can be watched: a replay file or a finished game, with no move undone. */
export function recordingOf(match: Match): Recording | undefined {
  return isReviewable(match) && match.played === match.length ? match.recording : undefined;
}

/** Whether a match can be reviewed: it has moves, and it is either finished or a replay. */
export function isReviewable({ status, played, isReplay }: Match): boolean {
  return played > 0 && (status !== "playing" || isReplay);
}
