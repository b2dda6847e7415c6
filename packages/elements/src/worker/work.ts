// The slow operations. They run in the worker, or on the main thread if there is no worker.
import {
  DigfieldError,
  Editor,
  type ErrorCode,
  judgeLoss,
  Match,
  type MatchOptions,
  type Position,
  type Save,
  type View,
} from "@digfield/play";

/** A playable match, in a form that can be posted between threads. */
export interface SavedMatch {
  save: Save;
  options: MatchOptions;
}

/** Any match, in a form that can be posted. A position has no save, so its view is sent. */
type SerializedMatch = SavedMatch | { view: View };

/** What the solver can be asked about a match. */
export type Query = "hint" | "odds" | "review" | "solve";

export type Job =
  | { do: Query | "judge"; match: SerializedMatch }
  | { do: "clash"; position: string }
  | { do: "reveal"; match: SerializedMatch; at: Position }
  | { do: "deal"; options: MatchOptions; like: SerializedMatch | undefined };

/** A job's answer or its error, as plain data. Only a `DigfieldError` has a code. */
export type Outcome = { answer: unknown } | { message: string; code: ErrorCode | undefined };

/**
 * Returns the options that `Match.load` needs in addition to the save. Numeric settings are left out: the save has
 * them, and those of an imported board may be outside the settings' ranges.
 */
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

/** Deals a board. Omitted options are copied from `like`, or else take their defaults. */
export function deal(options: MatchOptions, like: Match | undefined): Match {
  return like ? like.another(options) : Match.create(options);
}

export function work(job: Job): Outcome {
  return outcomeOf(() => answerTo(job));
}

export function outcomeOf(compute: () => unknown): Outcome {
  try {
    return { answer: compute() };
  } catch (error) {
    return failureOf(error);
  }
}

export function failureOf(error: unknown): Outcome {
  if (error instanceof DigfieldError) return { message: error.message, code: error.code };
  return { message: `The solver failed. ${error}`, code: undefined };
}

/** Rebuilds the error of a job that failed. */
export function errorOf({ message, code }: Exclude<Outcome, { answer: unknown }>): Error {
  return code ? new DigfieldError(code, message) : new Error(message);
}

function answerTo(job: Job): unknown {
  if (job.do === "deal") return serialize(deal(job.options, job.like && deserialize(job.like)));
  if (job.do === "clash") return Editor.parse(job.position).clash();
  const match = deserialize(job.match);
  return job.do === "reveal"
    ? serialize(match.play("reveal", job.at).game.seek(match.played))
    : answerAbout(job.do, match);
}

export function answerAbout(query: Query | "judge", match: Match): unknown {
  return query === "judge" ? judgeLoss(match) : match[query]();
}

function deserialize(sent: SerializedMatch): Match {
  return "view" in sent ? Match.showing(sent.view) : Match.load(sent.save, sent.options);
}
