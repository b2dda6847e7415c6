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
export interface SavedMatch {
  save: Save;
  options: MatchOptions;
}

/** The same for any match. A position has no save. */
type SerializedMatch = SavedMatch | { view: View };

export type Job =
  | { do: "hint" | "odds" | "review" | "solve"; match: SerializedMatch }
  | { do: "reveal"; match: SerializedMatch; at: Position }
  | { do: "deal"; options: MatchOptions; like: SerializedMatch | undefined };

/** An answer or a failure, as plain data. Only a `DigfieldError` has a code. */
export type Outcome = { answer: unknown } | { message: string; code: ErrorCode | undefined };

/** What a match's save may not tell. It tells the numbers, which in an opened board may be out of their range. */
export function optionsToLoad({ game, settings }: Match): MatchOptions {
  const isNumber = (name: string): boolean =>
    game.settings.some((known) => known.name === name && known.range);
  return {
    game: game.name,
    ...Object.fromEntries(Object.entries(settings).filter(([name]) => !isNumber(name))),
  };
}

export function serialize(match: Match): SerializedMatch {
  return match.playable ? { save: match.save(), options: optionsToLoad(match) } : { view: match.view() };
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
  if (job.do === "deal") return serialize(deal(job.options, job.like && deserialize(job.like)));
  const match = deserialize(job.match);
  return job.do === "reveal" ? serialize(match.play("reveal", job.at).game) : match[job.do]();
}

function deserialize(sent: SerializedMatch): Match {
  return "view" in sent ? Match.showing(sent.view) : Match.load(sent.save, sent.options);
}
