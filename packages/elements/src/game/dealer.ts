import { isSameCell } from "@digfield/common";
import {
  DigfieldError,
  Match,
  type MatchOptions,
  type Messages,
  type Position,
  slowStep,
} from "@digfield/play";
import type { JobQueue } from "../worker/queue.ts";
import { deal, errorOf, type Job, optionsToLoad, type SavedMatch, serialize } from "../worker/work.ts";

/** The callbacks of a deal. Exactly one of them is called. */
export interface DealCallbacks {
  dealt(match: Match): void;
  failed(error: Error): void;
  /** Called when another deal or a loaded game replaces this deal. */
  cancelled?(): void;
}

/** Deals one board at a time: synchronously if that is quick, and in the worker if it needs a search. */
export class Dealer {
  private current: { cancel(): void; callbacks: DealCallbacks; job: Job } | undefined;

  constructor(
    private readonly queue: JobQueue,
    private readonly redraw: () => void,
    /** Returns the catalogue for a match that has just been dealt. */
    private readonly messages: () => Messages,
  ) {}

  get isBusy(): boolean {
    return this.current !== undefined;
  }

  deal(options: MatchOptions, like: Match | undefined, callbacks: DealCallbacks): void {
    // New game must not undo settings that were just chosen, so the deal for those settings continues instead.
    if (like && isEmpty(options) && this.current && changesSettings(this.current.job)) {
      callbacks.cancelled?.();
      return;
    }
    this.cancel();
    let match: Match;
    try {
      if (slowStep(options, like) === "deal") {
        const job: Job = { do: "deal", options, like: like && serialize(like) };
        this.start(job, callbacks, (dealt) => Match.create(dealt.options, dealt.save));
        return;
      }
      match = deal(options, like);
    } catch (error) {
      if (!(error instanceof DigfieldError)) throw error;
      callbacks.failed(error);
      return;
    }
    callbacks.dealt(match.withMessages(this.messages()));
  }

  /** Deals the board for a first reveal. The match is passed on without that move, and making it is then quick. */
  dealFor(match: Match, at: Position, callbacks: DealCallbacks): void {
    this.start({ do: "reveal", match: serialize(match), at }, callbacks, ({ save, options }) =>
      Match.load({ ...match.save(), ...save }, options),
    );
  }

  cancel(): void {
    const { current } = this;
    this.current = undefined;
    current?.cancel();
    current?.callbacks.cancelled?.();
  }

  private start(job: Job, callbacks: DealCallbacks, open: (answer: SavedMatch) => Match): void {
    const cancel = this.queue.add(job, (outcome) => {
      this.current = undefined;
      this.redraw();
      if ("answer" in outcome)
        return callbacks.dealt(open(outcome.answer as SavedMatch).withMessages(this.messages()));
      callbacks.failed(errorOf(outcome));
    });
    this.current = { cancel, callbacks, job };
    this.redraw();
  }
}

function isEmpty(options: MatchOptions): boolean {
  return Object.keys(options).length === 0;
}

/** Whether a job deals a random board like the current one, but with other settings. */
function changesSettings(job: Job): boolean {
  return (
    job.do === "deal" && job.like !== undefined && !isEmpty(job.options) && job.options.seed === undefined
  );
}

/** Whether revealing this cell would start a no-guess search. Revealing a marked cell is refused before any search. */
export function needsSlowDeal(match: Match, at: Position): boolean {
  const options: MatchOptions = { ...optionsToLoad(match), game: match.game };
  if (!match.playable || slowStep(options) !== "first-reveal") return false;
  const moves = match.moves();
  const marks = moves.filter(({ position }) => isSameCell(position, at));
  return moves.every(({ kind }) => kind === "mark") && marks.length % 2 === 0;
}

/** Returns the cell where the solution of a no-guess board starts, if that board has not been dealt yet. */
export function undealtFirstCell(match: Match): Position | undefined {
  const view = match.view();
  if (!match.playable || !("firstClick" in view) || view.firstClick !== "no-guess") return undefined;
  return "dealtFor" in match.save() ? undefined : match.hint()?.position;
}

/** Returns the first click that was made as part of the deal, if there was one. */
export function firstCellOf({ settings }: Match): Position | undefined {
  const cell = settings["first-cell"];
  return Array.isArray(cell) ? { row: cell[0] - 1, column: cell[1] - 1 } : undefined;
}
