// All that is slow. It runs in the worker, or on the page's thread where there can be none.
import {
  DigfieldError,
  type ErrorCode,
  Match,
  type MatchOptions,
  type Position,
  type Save,
} from "@digfield/play";

/** A match as it passes between threads. */
export interface Packed {
  save: Save;
  options: MatchOptions;
}

export type Job =
  | { do: "hint" | "odds" | "review" | "solve"; match: Packed }
  | { do: "reveal"; match: Packed; at: Position }
  | { do: "deal"; options: MatchOptions; like: Packed | undefined };

/** An answer or a failure, as plain data. Only a `DigfieldError` has a code. */
export type Outcome = { answer: unknown } | { message: string; code: ErrorCode | undefined };

export function optionsIn({ game, settings }: Match): MatchOptions {
  return { game: game.name, ...settings };
}

export function pack(match: Match): Packed {
  return { save: match.save(), options: optionsIn(match) };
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

function unpack({ save, options }: Packed): Match {
  return Match.load(save, options);
}
