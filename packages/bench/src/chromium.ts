// Runs pages in headless Chromium, and reads the CPU time of their main thread from a trace.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium, type Page } from "playwright-core";

const PROGRAMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

declare global {
  /** Resolves once the next frame has been painted. */
  function painted(): Promise<void>;
  /** Marks some work in the trace. Await `painted` first: the start of an `evaluate` is not traced as a task. */
  function sample(name: string, work: () => Promise<unknown>): Promise<void>;
}

/** The milliseconds of CPU time of each task that the main thread ran during one sample. */
export type Tasks = number[];

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** The start and the duration by the wall clock, and the duration in the thread's CPU time, in microseconds. */
  ts: number;
  dur?: number;
  tdur?: number;
  args: { data?: { message?: string } };
}

/** Starts Chromium, or returns undefined if none is installed. */
export async function launch(): Promise<Browser | undefined> {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const executablePath =
    process.env.CHROMIUM_PATH ??
    PROGRAMS.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!executablePath) return undefined;
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** Opens a page with no network, and with `painted` and `sample` defined. */
export async function openPage(browser: Browser, viewport: { width: number; height: number }): Promise<Page> {
  const page = await browser.newPage({ viewport, offline: true });
  page.setDefaultTimeout(120_000);
  await page.addInitScript(() => {
    // A frame's callbacks run before its layout and paint. A task of the highest priority runs right after them.
    globalThis.painted = () =>
      new Promise((done) =>
        requestAnimationFrame(() => scheduler.postTask(done, { priority: "user-blocking" })),
      );
    globalThis.sample = async (name, work) => {
      console.timeStamp(name);
      await work();
      console.timeStamp(name);
    };
  });
  return page;
}

/** Traces a page while `run` drives it, and returns the samples that the page took, by name. */
export async function trace(page: Page, run: () => Promise<unknown>): Promise<Map<string, Tasks[]>> {
  const browser = page.context().browser() as Browser;
  const categories = ["devtools.timeline", "disabled-by-default-devtools.timeline"];
  await browser.startTracing(page, { categories });
  await run();
  // A task is recorded when it ends.
  await page.evaluate(() => painted());
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const marks = events.filter(({ name }) => name === "TimeStamp").sort((one, other) => one.ts - other.ts);
  const tasks = events.filter(
    ({ name, pid, tid }) => name === "RunTask" && pid === marks[0].pid && tid === marks[0].tid,
  );
  const samples = new Map<string, Tasks[]>();
  for (let index = 0; index < marks.length; index += 2) {
    const [start, end] = marks.slice(index, index + 2);
    const name = String(start.args.data?.message);
    const during = tasks.filter(({ ts, dur = 0 }) => ts <= end.ts && ts + dur >= start.ts);
    samples.set(name, [...(samples.get(name) ?? []), during.map(({ tdur = 0 }) => tdur / 1000)]);
  }
  return samples;
}
