import type { Hint, Match, Odds, Review, Table, Tile, WorkedSolution } from "@digfield/play";
import type { JobQueue } from "../worker/queue.ts";
import { errorOf, serialize } from "../worker/work.ts";
import { isReviewable } from "./playback.ts";

/** The solver's job for each topic. */
const JOBS = {
  nudge: "hint",
  hint: "hint",
  why: "hint",
  solve: "solve",
  review: "review",
  odds: "odds",
} as const;

type Topic = keyof typeof JOBS;

/** What a player can ask the coach. */
export type Question = Exclude<Topic, "odds">;

/** Runs the solver in the worker, and passes each answer to the table if its position is still shown. */
export class Coach {
  private readonly pending = new Map<Topic, { shown: Match; cancel(): void }>();
  private readonly reviews = new WeakMap<Match, Review>();

  constructor(
    private readonly queue: JobQueue,
    private readonly updateTable: (change: (table: Table) => Table) => void,
    private readonly redraw: () => void,
    private readonly failed: (error: Error) => void,
  ) {}

  /** The topic of the oldest answer that is pending, if any is. */
  get busyWith(): Topic | undefined {
    const [topic] = this.pending.keys();
    return topic;
  }

  nudge(table: Table): void {
    this.advise("nudge", table);
  }

  hint(table: Table): void {
    this.advise("hint", table);
  }

  /** Goes a step on. In a review, the first step needs the hint of that position. */
  why({ mode, walk, shown }: Table): void {
    if (walk || mode !== "review") this.updateTable((table) => table.why());
    else this.ask<Hint>("why", shown, shown, (hint) => this.updateTable((table) => table.why(1, hint)));
  }

  solve({ shown }: Table): void {
    if (!shown.game.solvable || !shown.playable || shown.status !== "playing")
      this.updateTable((table) => table.solve());
    else
      this.ask<WorkedSolution>("solve", shown, shown, (answer) =>
        this.updateTable((table) => table.solve(answer)),
      );
  }

  review({ match, shown }: Table): void {
    const open = (): void => this.updateTable((table) => table.review(this.reviews.get(match)));
    if (!isReviewable(match) || this.reviews.has(match)) open();
    else
      this.ask<Review>("review", shown, match, (review) => {
        this.reviews.set(match, review);
        open();
      });
  }

  /** Adds the hint to what is said of a position that has just been opened. */
  introduce({ match }: Table): void {
    if (match.status !== "playing") return;
    this.ask<Hint>("hint", match, match, (hint) =>
      this.updateTable((table) => {
        const hinted = table.hint(hint);
        return hinted.say(`${table.match.narration()} ${hinted.message}`);
      }),
    );
  }

  /** Reviews a replay while it is watched, so nobody waits for it. Returns a function that cancels the review. */
  reviewInBackground(match: Match, done: (review: Review) => void): () => void {
    return this.queue.add({ do: "review", match: serialize(match) }, (outcome) => {
      // A player who asks for the review is told why there is none.
      if (!("answer" in outcome)) return;
      this.reviews.set(match, outcome.answer as Review);
      done(outcome.answer as Review);
    });
  }

  /** The tiles of a table. They lack their odds until those have come. */
  tiles(table: Table): Tile[][] {
    if (!table.needsOdds()) return table.tiles();
    const { shown } = table;
    this.ask<Odds[]>("odds", shown, shown, (answer) => {
      // The table caches the odds of its position.
      table.odds(answer);
      this.redraw();
    });
    return table.showOdds().tiles();
  }

  /** What the odds on the board are, where they are not plain chances, or else `""`. */
  caption(table: Table): string {
    const odds = table.needsOdds() ? undefined : table.odds();
    if (odds?.rough) return `${odds.title}.`;
    return odds?.share ? table.match.messages.element.shareCaption(odds.title) : "";
  }

  /** Cancels the requests whose answers no longer apply to this table. */
  cancelStale(table: Table | undefined): void {
    for (const [topic, { shown, cancel }] of this.pending) {
      if (table?.shows(shown) && (topic !== "odds" || table.layer !== undefined)) continue;
      cancel();
      this.pending.delete(topic);
    }
  }

  private advise(topic: "nudge" | "hint", { mode, shown }: Table): void {
    // The table needs no solver to say why there is no hint.
    if (mode === "solution" || shown.status !== "playing") this.updateTable((table) => table[topic]());
    else this.ask<Hint>(topic, shown, shown, (hint) => this.updateTable((table) => table[topic](hint)));
  }

  private ask<Answer>(topic: Topic, shown: Match, about: Match, use: (answer: Answer) => void): void {
    if (this.pending.has(topic)) return;
    const cancel = this.queue.add({ do: JOBS[topic], match: serialize(about) }, (outcome) => {
      this.pending.delete(topic);
      if ("answer" in outcome) return use(outcome.answer as Answer);
      // Odds that fail are turned off, or the next render would request them again.
      if (topic === "odds") this.updateTable((table) => table.showOdds());
      this.failed(errorOf(outcome));
    });
    this.pending.set(topic, { shown, cancel });
    this.redraw();
  }
}
