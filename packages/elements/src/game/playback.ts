import type { Match, Recording, Review, Table } from "@digfield/play";
import type { Clock } from "./clock.ts";

/** What is drawn of a replay. */
export interface ReplayState {
  recording: Recording;
  playing: boolean;
  /** The positions before the key moves. There are none until the review has come. */
  moments: number[];
}

/** Shows a replay's moves at the times when they were made. It runs the game's clock, and goes by it. */
export class Playback implements ReplayState {
  moments: number[] = [];
  private review: Review | undefined;
  /** Whether the verdicts come with the moves, which they do until the player closes the review. */
  private reviewing = true;
  /** How many moves the clock has passed. */
  private played = 0;
  private timer: number | undefined;

  /** @param show - Changes the table, and leaves the focus where it is. */
  constructor(
    readonly match: Match,
    readonly recording: Recording,
    private readonly clock: Clock,
    private readonly show: (change: (table: Table) => Table) => void,
  ) {}

  get playing(): boolean {
    return this.timer !== undefined;
  }

  /** Takes the review, whose verdicts then come with each move. */
  setReview(review: Review): void {
    this.review = review;
    this.show((table) => {
      this.moments = table.review(review).moments;
      // A hint that is up stays up.
      return table.mode === "replay" && table.dismiss() === table
        ? this.tableAt(table, this.played).say(table.message)
        : table;
    });
  }

  /** The table after so many moves. A review stops before the last move, so the end is the match itself. */
  tableAt(table: Table, played: number): Table {
    const { match, review, recording } = this;
    if (played < match.played)
      return (review && this.reviewing && table.mode !== "review" ? table.review(review) : table).lookAt(
        played,
      );
    const figures = recording.figures.map(({ label, value }) => `${label} ${value}`).join(", ");
    return table.with(match, `The replay ends here. ${figures}. ${review?.summary ?? ""}`.trim());
  }

  /** Follows the player to another position, where it sets the clock, and into or out of the review. */
  sync({ mode, shown }: Table, before: Table | undefined): void {
    if (mode === "review") this.reviewing = true;
    else if (mode === "replay" && before?.mode === "review" && before.match === this.match)
      this.reviewing = false;
    if (mode === "solution" || shown.played === this.played) return;
    this.played = shown.played;
    this.clock.reset(this.timeOf(this.played) / 1000);
  }

  /** Plays on from where it stands, or from the start if that is the end. */
  play(): void {
    if (this.playing) return;
    if (this.played === this.match.played) {
      this.played = 0;
      this.clock.reset(0);
    }
    this.clock.start();
    this.schedule();
    const message = `${this.played === 0 ? `${this.match.narration()} ` : ""}Playing the replay.`;
    this.show((table) => this.tableAt(table, this.played).say(message));
  }

  /** Stops, and tells of the move that comes next. */
  pause(): void {
    if (!this.playing) return;
    this.stop();
    this.show((table) => {
      const paused = this.tableAt(table, this.played);
      return paused.say(`Paused. ${paused.message}`);
    });
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.clock.stop();
  }

  private schedule(): void {
    const due = this.timeOf(this.played + 1) - this.clock.milliseconds;
    // A timer cannot wait for weeks, and a file may claim any time.
    this.timer = window.setTimeout(() => this.catchUp(), Math.min(due, 60_000));
  }

  /** A timer may come late, so this shows all the moves that are due. */
  private catchUp(): void {
    const [now, end] = [this.clock.milliseconds, this.match.played];
    while (this.played < end && this.timeOf(this.played + 1) <= now) this.played++;
    if (this.played < end) {
      this.schedule();
      this.show((table) => this.tableAt(table, this.played).say(table.message));
    } else {
      this.stop();
      this.clock.reset(this.timeOf(end) / 1000);
      this.show((table) => this.tableAt(table, end));
    }
  }

  /** When so many moves had been made. Flags may be placed before the clock starts. */
  private timeOf(played: number): number {
    return Math.max(this.recording.times[played - 1] ?? 0, 0);
  }
}

/** A match's recording, while it has moves and none is undone. After an undo, the game is the player's own. */
export function recordingOf({ recording, played, length }: Match): Recording | undefined {
  return played > 0 && played === length ? recording : undefined;
}

/** Whether there is a review to ask for. */
export function isReviewable({ status, played, recording }: Match): boolean {
  return played > 0 && (status !== "playing" || recording !== undefined);
}
