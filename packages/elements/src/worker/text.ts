/** The source of a function that returns the exports of `work.ts`. Tooling's `worker-text.ts` generates it. */
export declare const WORKER_TEXT: string;
