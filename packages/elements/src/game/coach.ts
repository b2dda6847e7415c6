import type { Hint, Match, Odds, Review, Table, Tile } from "@digfield/play";
import type { Queue } from "../worker/queue.ts";
import { pack } from "../worker/work.ts";
import type { Commands } from "./commands.ts";

const WORDS = { hint: "Looking for a hint…", review: "Reviewing the game…", odds: "Working out the odds…" };

type Topic = keyof typeof WORDS;

/** Asks the solver for hints, odds and reviews, and lays each on the table if its position is still shown. */
export class Coach {
  private readonly asked = new Map<Topic, { shown: Match; cancel(): void }>();
  private readonly odds = new WeakMap<Match, Odds[]>();
  private readonly reviews = new WeakMap<Match, Review>();

  constructor(
    private readonly queue: Queue,
    private readonly look: Commands["look"],
    private readonly redraw: () => void,
  ) {}

  /** What the player is waiting for, in words, or `""`. */
  get waiting(): string {
    const [topic] = this.asked.keys();
    return topic ? WORDS[topic] : "";
  }

  hint(table: Table): void {
    // The table needs no solver to say why there is no hint.
    if (table.mode !== "play" || table.match.status !== "playing") this.look((now) => now.hint());
    else this.ask<Hint>("hint", table.shown, table.match, (hint) => this.look((now) => now.hint(hint)));
  }

  review({ match, shown }: Table): void {
    const open = (): void => this.look((now) => now.review(this.reviews.get(match)));
    if (match.status === "playing" || match.played === 0 || this.reviews.has(match)) open();
    else
      this.ask<Review>("review", shown, match, (review) => {
        this.reviews.set(match, review);
        open();
      });
  }

  /** The tiles of a table. They lack their odds until those have come. */
  tiles(table: Table): Tile[][] {
    const { shown, layer } = table;
    const odds = this.odds.get(shown);
    if (odds || layer === undefined || shown.status !== "playing") return table.tiles(odds);
    this.ask<Odds[]>("odds", shown, shown, (answer) => {
      this.odds.set(shown, answer);
      this.redraw();
    });
    return table.showOdds().tiles();
  }

  /** Drops each question that this table has no use for. */
  follow(table: Table | undefined): void {
    for (const [topic, { shown, cancel }] of this.asked) {
      if (shown === table?.shown && (topic !== "odds" || table.layer !== undefined)) continue;
      cancel();
      this.asked.delete(topic);
    }
  }

  private ask<Answer>(topic: Topic, shown: Match, about: Match, use: (answer: Answer) => void): void {
    if (this.asked.has(topic)) return;
    const cancel = this.queue.add({ do: topic, match: pack(about) }, (outcome) => {
      this.asked.delete(topic);
      if ("answer" in outcome) use(outcome.answer as Answer);
      // Odds that cannot be had are taken off, or they would be asked for again.
      else this.look((now) => (topic === "odds" ? now.showOdds() : now).say(outcome.message));
    });
    this.asked.set(topic, { shown, cancel });
    this.redraw();
  }
}
