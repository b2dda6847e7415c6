import type { Match } from "@digfield/play";
import type { JobQueue } from "./queue.ts";
import { answerAbout, type Outcome, outcomeOf, type Query, serialize } from "./work.ts";

/** Answers questions about a match, wherever the answers are computed. */
export interface Solver<Asked = Query> {
  /** Returns a function that cancels the question. `done` is called asynchronously, and never after a cancel. */
  ask(query: Asked, match: Match, done: (outcome: Outcome) => void): () => void;
}

/** Asks the worker about Digfield's games. A game from `defineGame` stays on this thread, as functions cannot be posted. */
export function localSolver(queue: JobQueue): Solver<Query | "judge"> {
  return {
    ask(query, match, done) {
      const sent = serialize(match);
      if (!("save" in sent && isOwnSave(sent.save))) return queue.add({ do: query, match: sent }, done);
      const timer = setTimeout(() => done(outcomeOf(() => answerAbout(query, match))));
      return () => clearTimeout(timer);
    },
  };
}

/** Whether a value claims to be the save of a game from `defineGame`. */
export function isOwnSave(saved: unknown): boolean {
  return (saved as { format?: unknown } | undefined)?.format === "digfield-game";
}
