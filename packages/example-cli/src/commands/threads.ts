// The other cores, for `digfield simulate`. Each thread runs the command's own file, which then only serves shares.
import { availableParallelism } from "node:os";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { DigfieldError, type ErrorCode, playShare, type Score, type Share } from "@digfield/play";

type Reply = { score: Score } | { code: ErrorCode; message: string };

export const MAX_THREADS = 1024;
const ROLE = "digfield simulate";

/** The command's file, once it has said that it can serve. */
let entry: URL | undefined;

/** In a thread of ours, serves shares and gives `true`. Elsewhere it notes the file that the threads are to run. */
export function serveShares(file: URL): boolean {
  entry = file;
  if (isMainThread || workerData !== ROLE) return false;
  parentPort?.on("message", (share: Share) => parentPort?.postMessage(replyTo(share)));
  return true;
}

function replyTo(share: Share): Reply {
  try {
    return { score: playShare(share) };
  } catch (error) {
    if (error instanceof DigfieldError) return { code: error.code, message: error.message };
    throw error;
  }
}

/** A thread that plays shares. It starts at its first. */
export class Thread {
  private worker: Worker | undefined;

  private constructor(private readonly file: URL) {}

  /** Threads to join this one, up to so many in all. More than one for each core would only use up memory. */
  static beside(most: number = MAX_THREADS): Thread[] {
    const all = Math.min(most, availableParallelism());
    const file = entry;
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
