// The worker threads of `digfield simulate`. Each runs the command's own script, and plays shares of the games.

import { availableParallelism } from "node:os";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { DigfieldError, type ErrorCode, playShare, type Score, type Share } from "@digfield/play";
import { attempt } from "../status.ts";

type Reply = { score: Score } | { code: ErrorCode; message: string };

export const MAX_THREADS = 1024;
const ROLE = "digfield simulate";

/** The script that workers run. It is not set if the command is called as a library, which then uses no workers. */
let script: URL | undefined;

/**
 * In a worker thread, starts handling shares and returns `true`. Otherwise it records the script for workers to run.
 */
export function runAsWorker(file: URL): boolean {
  script = file;
  if (isMainThread || workerData !== ROLE) return false;
  parentPort?.on("message", (share: Share) => parentPort?.postMessage(replyTo(share)));
  return true;
}

function replyTo(share: Share): Reply {
  const result = attempt(() => playShare(share));
  return result instanceof DigfieldError ? { code: result.code, message: result.message } : { score: result };
}

/** A worker thread that plays shares. It is started when it gets its first one. */
export class Thread {
  private worker: Worker | undefined;

  private constructor(private readonly file: URL) {}

  /**
   * Returns the workers for up to `max` threads, counting the main one. More than one per core would only waste memory.
   */
  static createPool(max: number = MAX_THREADS): Thread[] {
    const all = Math.min(max, availableParallelism());
    const file = script;
    return file ? Array.from({ length: all - 1 }, () => new Thread(file)) : [];
  }

  play(share: Share): Promise<Score> {
    this.worker ??= new Worker(this.file, { workerData: ROLE });
    const { worker } = this;
    return new Promise((resolve, reject) => {
      worker.once("error", reject).once("message", (reply: Reply) => {
        worker.off("error", reject);
        if ("score" in reply) resolve(reply.score);
        else reject(new DigfieldError(reply.code, reply.message));
      });
      worker.postMessage(share);
    });
  }

  async stop(): Promise<void> {
    await this.worker?.terminate();
  }
}
