import type { Loss, Match } from "@digfield/play";
import { JobQueue } from "./queue.ts";
import { localSolver } from "./solver.ts";
import { errorOf } from "./work.ts";

/** It has a worker of its own, so that a deal or a hint never waits behind a judgement. */
let queue: JobQueue | undefined;

/** Runs `judgeLoss` of `@digfield/play` in a Web Worker. It rejects with the errors that `judgeLoss` throws. */
export function judgeLossInWorker(match: Match): Promise<Loss> {
  return new Promise((resolve, reject) => {
    queue ??= new JobQueue();
    localSolver(queue).ask("judge", match, (outcome) => {
      if ("answer" in outcome) resolve(outcome.answer as Loss);
      else reject(errorOf(outcome));
    });
  });
}
