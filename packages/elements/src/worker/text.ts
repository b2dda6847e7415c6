/** The source of a function that gives the exports of `work.ts`. The build writes it: see tooling's `worker-text.ts`. */
export declare const WORKER_TEXT: string;
