import { WORKER_TEXT } from "./text.ts";
import { type Job, type Outcome, work } from "./work.ts";

/** How long a job that is no longer wanted may run on. Most end sooner than a new worker would start. */
const GRACE_MS = 100;

/** The address of the worker's script, which all games share. It is `null` once the page has refused it. */
let script: string | null | undefined;

interface Task {
  job: Job;
  /** Left out once the task is cancelled. */
  done: ((outcome: Outcome) => void) | undefined;
}

/** Does jobs one at a time in a worker of its own, or on the page's thread if no worker can be made. */
export class JobQueue {
  private waiting: Task[] = [];
  private running: Task | undefined;
  private worker: Worker | undefined;
  private timer: number | undefined;
  private paused = false;

  /** Adds a job, and gives a function that cancels it. `done` is never called at once, nor after that. */
  add(job: Job, done: (outcome: Outcome) => void): () => void {
    const task = { job, done };
    this.waiting.push(task);
    this.next();
    return () => this.cancel(task);
  }

  /** Ends the worker. The jobs that are still wanted wait for `resume`. */
  pause(): void {
    this.paused = true;
    this.restart();
  }

  resume(): void {
    this.paused = false;
    this.next();
  }

  private cancel(task: Task): void {
    if (!task.done) return;
    task.done = undefined;
    if (task === this.running && this.worker) this.timer = window.setTimeout(() => this.restart(), GRACE_MS);
  }

  private next(): void {
    if (this.running || this.paused) return;
    this.waiting = this.waiting.filter(({ done }) => done);
    const task = this.waiting.shift();
    if (!task) return;
    this.running = task;
    this.worker ??= this.startWorker();
    if (this.worker) this.worker.postMessage(task.job);
    else this.timer = window.setTimeout(() => (task.done ? this.finish(work(task.job)) : this.restart()));
  }

  private finish(outcome: Outcome): void {
    const done = this.running?.done;
    clearTimeout(this.timer);
    this.running = undefined;
    this.next();
    done?.(outcome);
  }

  /** A worker that is busy hears nothing, so the only way to stop its job is to end it. */
  private restart(): void {
    clearTimeout(this.timer);
    this.worker?.terminate();
    if (this.running) this.waiting.unshift(this.running);
    [this.worker, this.running] = [undefined, undefined];
    this.next();
  }

  private startWorker(): Worker | undefined {
    if (script === null) return undefined;
    try {
      const source = `"use strict"; const { work } = (${WORKER_TEXT})(); onmessage = ({ data }) => postMessage(work(data));`;
      script ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
      const worker = new Worker(script, { name: "digfield" });
      worker.onmessage = ({ data }) => worker === this.worker && this.finish(data);
      // `work` throws nothing, so this tells of a worker that did not start, as under a Content Security Policy.
      worker.onerror = (event) => {
        event.preventDefault();
        if (worker !== this.worker) return;
        script = null;
        this.restart();
      };
      return worker;
    } catch {
      script = null;
      return undefined;
    }
  }
}
