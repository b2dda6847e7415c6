import { createWorkerUrl, work } from "./shared.ts";
import type { Outcome } from "./work.ts";

let script: string | undefined;
let workersRefused = false;

/**
 * Reads a picture in a worker of its own, or on the main thread if the page may start none. Resolves to undefined if
 * `signal` is aborted first, which also ends the worker.
 */
export async function readInWorker(file: Blob, signal: AbortSignal): Promise<Outcome | undefined> {
  let outcome = workersRefused ? undefined : await askWorker(file, signal);
  if (!outcome && !signal.aborted) {
    workersRefused = true;
    outcome = await work(file);
  }
  return signal.aborted ? undefined : outcome;
}

/** Resolves to undefined if the worker does not start, or is ended. */
async function askWorker(file: Blob, signal: AbortSignal): Promise<Outcome | undefined> {
  let worker: Worker | undefined;
  try {
    script ??= createWorkerUrl();
    const started = new Worker(script, { name: "digfield-picture" });
    worker = started;
    return await new Promise((resolve) => {
      started.onmessage = ({ data }) => resolve(data);
      // `work` never rejects, so an error means that the worker did not start.
      started.onerror = (event) => {
        event.preventDefault();
        resolve(undefined);
      };
      signal.addEventListener("abort", () => resolve(undefined));
      started.postMessage(file);
    });
  } catch {
    return undefined;
  } finally {
    // A large picture leaves hundreds of megabytes behind.
    worker?.terminate();
  }
}
