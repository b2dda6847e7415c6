// The build replaces this module with one that holds `work.ts` once for both threads: see `vite.config.ts`.
export { MAX_PIXELS, work } from "./work.ts";

/**
 * Returns the URL of a script that calls `serve` of `work.ts`. The script is text, because a page that is opened as a file
 * may start no worker from a file. In a build that does not replace it, pictures are read on the main thread.
 */
export function createWorkerUrl(): string {
  throw new Error("This build has no picture worker.");
}
