import {
  DigfieldError,
  type Help,
  type Hint,
  type Match,
  type Odds,
  type Review,
  type Table,
  type Tile,
  type Tool,
  type WorkedSolution,
} from "@digfield/play";
import type { Solver } from "../worker/solver.ts";
import { errorOf } from "../worker/work.ts";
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

/** The part of the game's state that the coach works on. */
interface CoachedState {
  offers(tool: Tool): boolean;
  updateTable(change: (table: Table) => Table, help?: Help): void;
  redraw(): void;
  report(error: Error): void;
}

/** Returns the tool that a topic belongs to. Why? goes on with what is open, and otherwise opens a hint. */
export function toolOf(topic: Topic, { mode }: Table): Tool {
  if (topic === "why") return mode === "solution" ? "solution" : "hint";
  return topic === "solve" ? "solution" : JOBS[topic];
}

/** Asks the solver, and passes each answer to the table if its position is still shown. */
export class Coach {
  private readonly pending = new Map<Topic, { shown: Match; cancel(): void }>();
  private readonly reviews = new WeakMap<Match, Review>();

  constructor(
    private readonly solver: Solver,
    private readonly state: CoachedState,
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
    if (walk || mode !== "review" || !shown.game.tools.includes("hint"))
      this.state.updateTable((table) => table.why());
    else this.ask<Hint>("why", shown, shown, (hint) => this.state.updateTable((table) => table.why(1, hint)));
  }

  solve({ shown }: Table): void {
    if (!shown.game.solvable || !shown.playable || shown.status !== "playing")
      this.state.updateTable((table) => table.solve());
    else
      this.ask<WorkedSolution>("solve", shown, shown, (answer) =>
        this.state.updateTable((table) => table.solve(answer), "solution"),
      );
  }

  review({ match, shown }: Table): void {
    const open = (): void => this.state.updateTable((table) => table.review(this.reviews.get(match)));
    if (!match.game.tools.includes("review") || !isReviewable(match) || this.reviews.has(match)) open();
    else
      this.ask<Review>("review", shown, match, (review) => {
        this.reviews.set(match, review);
        open();
      });
  }

  /** Adds the hint to what is said of a position that has just been opened. */
  introduce({ match }: Table): void {
    if (match.status !== "playing" || !this.state.offers("hint")) return;
    this.ask<Hint>("hint", match, match, (hint) =>
      this.state.updateTable((table) => {
        const hinted = table.hint(hint);
        return hinted.say(`${table.match.narration()} ${hinted.message}`);
      }),
    );
  }

  /** Reviews a replay while it is watched, so nobody waits for it. Returns a function that cancels the review. */
  reviewInBackground(match: Match, done: (review: Review) => void): () => void {
    return this.solver.ask("review", match, (outcome) => {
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
      this.state.redraw();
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
      const isWanted = table?.shows(shown) && (topic !== "odds" || table.layer !== undefined);
      if (table && isWanted && this.state.offers(toolOf(topic, table))) continue;
      cancel();
      this.pending.delete(topic);
    }
  }

  private advise(topic: "nudge" | "hint", { mode, shown }: Table): void {
    // The table needs no solver to say why there is no hint.
    if (mode === "solution" || shown.status !== "playing" || !shown.game.tools.includes("hint"))
      this.state.updateTable((table) => table[topic]());
    else
      this.ask<Hint>(topic, shown, shown, (hint) =>
        this.state.updateTable((table) => table[topic](hint), "hint"),
      );
  }

  private ask<Answer>(topic: Topic, shown: Match, about: Match, use: (answer: Answer) => void): void {
    if (this.pending.has(topic)) return;
    const failed = (error: Error): void => {
      // Odds that fail are turned off, or the next render would request them again.
      if (topic === "odds") this.state.updateTable((table) => table.showOdds());
      this.state.report(error);
    };
    const cancel = this.solver.ask(JOBS[topic], about, (outcome) => {
      this.pending.delete(topic);
      this.state.redraw();
      if (!("answer" in outcome)) return failed(errorOf(outcome));
      try {
        use(outcome.answer as Answer);
      } catch (error) {
        // The table refuses an answer that does not fit the board, which a server or a definition may give.
        if (!(error instanceof DigfieldError)) throw error;
        failed(error);
      }
    });
    this.pending.set(topic, { shown, cancel });
    this.state.redraw();
  }
}
