import { createScriptUrl } from "./script-url.ts";
import { WORKER_TEXT } from "./text.ts";
import { type Job, type Outcome, work } from "./work.ts";

/** How long a cancelled job may keep running. Most jobs finish sooner than a new worker would start. */
const GRACE_MS = 100;

/** The blob URL of the worker's script, shared by all games. It is `null` once the page has blocked workers. */
let script: string | null | undefined;

interface Task {
  job: Job;
  /** The callback, or undefined once the task is cancelled. */
  done: ((outcome: Outcome) => void) | undefined;
}

/** Runs jobs one at a time in a Web Worker, or on the main thread if no worker can be started. */
export class JobQueue {
  private waiting: Task[] = [];
  private running: Task | undefined;
  private worker: Worker | undefined;
  private timer: number | undefined;
  private paused = false;

  /** Adds a job and returns a function that cancels it. `done` is called asynchronously, and never after a cancel. */
  add(job: Job, done: (outcome: Outcome) => void): () => void {
    const task = { job, done };
    this.waiting.push(task);
    this.next();
    return () => this.cancel(task);
  }

  /** Terminates the worker. Jobs that have not been cancelled run after `resume`. */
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
    if (this.worker) post(this.worker, task.job);
    else this.timer = window.setTimeout(() => (task.done ? this.finish(work(task.job)) : this.restart()));
  }

  private finish(outcome: Outcome): void {
    const done = this.running?.done;
    clearTimeout(this.timer);
    this.running = undefined;
    this.next();
    done?.(outcome);
  }

  /** Terminates the worker and requeues its job. A busy worker reads no messages, so nothing else can stop it. */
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
      script ??= createScriptUrl(
        `const { work } = (${WORKER_TEXT})(); onmessage = ({ data }) => postMessage(work(data));`,
      );
      const worker = new Worker(script, { name: "digfield" });
      worker.onmessage = ({ data }) => worker === this.worker && this.finish(data);
      // `work` never throws, so an error means that the worker did not start, as under a Content Security Policy.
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

/** A job is plain data, but a part of it may be behind a `Proxy`, as Vue's state is, and that cannot be cloned. */
function post(worker: Worker, job: Job): void {
  try {
    worker.postMessage(job);
  } catch {
    worker.postMessage(JSON.parse(JSON.stringify(job)));
  }
}
