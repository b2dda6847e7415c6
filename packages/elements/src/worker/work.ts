// All that is slow. It runs in the worker, or on the page's thread where there can be none.
import {
  DigfieldError,
  type ErrorCode,
  Match,
  type MatchOptions,
  type Position,
  type Save,
  type View,
} from "@digfield/play";

/** A match as it passes between threads. */
export interface Packed {
  save: Save;
  options: MatchOptions;
}

/** The same for any match. A position has no save. */
type Sent = Packed | { view: View };

export type Job =
  | { do: "hint" | "odds" | "review" | "solve"; match: Sent }
  | { do: "reveal"; match: Sent; at: Position }
  | { do: "deal"; options: MatchOptions; like: Sent | undefined };

/** An answer or a failure, as plain data. Only a `DigfieldError` has a code. */
export type Outcome = { answer: unknown } | { message: string; code: ErrorCode | undefined };

/** What a match's save may not tell. It tells the numbers, which in an opened board may be out of their range. */
export function optionsIn({ game, settings }: Match): MatchOptions {
  const isNumber = (name: string): boolean =>
    game.settings.some((known) => known.name === name && known.range);
  return {
    game: game.name,
    ...Object.fromEntries(Object.entries(settings).filter(([name]) => !isNumber(name))),
  };
}

export function pack(match: Match): Sent {
  return match.playable ? { save: match.save(), options: optionsIn(match) } : { view: match.view() };
}

/** Deals a board. What the options leave out is as in `like`, or has its default. */
export function deal(options: MatchOptions, like: Match | undefined): Match {
  return like ? like.another(options) : Match.create(options);
}

export function work(job: Job): Outcome {
  try {
    return { answer: answerTo(job) };
  } catch (error) {
    if (error instanceof DigfieldError) return { message: error.message, code: error.code };
    return { message: `The solver failed. ${error}`, code: undefined };
  }
}

function answerTo(job: Job): unknown {
  if (job.do === "deal") return pack(deal(job.options, job.like && unpack(job.like)));
  const match = unpack(job.match);
  return job.do === "reveal" ? pack(match.play("reveal", job.at).game) : match[job.do]();
}

function unpack(sent: Sent): Match {
  return "view" in sent ? Match.showing(sent.view) : Match.load(sent.save, sent.options);
}
