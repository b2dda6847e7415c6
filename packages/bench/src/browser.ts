import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser, Page } from "playwright-core";
import { click, draw, safeClicks, scroll, solve } from "./browser-work.ts";
import { launch, openPage, type Tasks, trace } from "./chromium.ts";
import { chosen, figure, formatMs, mean, median, quantile, sum, table } from "./measure.ts";

const EXPERT = { game: "minesweeper", level: "expert", seed: "bench", "first-cell": "8,15" };
/** It has as many mines for its area as expert. */
const BIG = {
  game: "minesweeper",
  rows: 100,
  columns: 100,
  mines: 2062,
  seed: "bench",
  "first-cell": "8,15",
};
const BOARDS = Object.entries({ expert: EXPERT, "100 by 100": BIG });

const LAPTOP = { width: 1280, height: 720 };
const WINDOWS = [{ width: 390, height: 844 }, LAPTOP, { width: 1920, height: 1080 }];
const FRAME_MS = 1000 / 60;

/** The browser, and the addresses of a page that only loads the elements, and of the example page. */
interface Setup {
  browser: Browser;
  element: string;
  app: string;
}

/** Opens a page, traces some work in it, and closes it. */
async function traced(
  browser: Browser,
  url: string,
  work: (page: Page) => Promise<unknown>,
  viewport = LAPTOP,
): Promise<(name: string) => Tasks[]> {
  const page = await openPage(browser, viewport);
  await page.goto(url);
  const samples = await trace(page, () => work(page));
  await page.close();
  return (name) => samples.get(name) ?? [];
}

async function drawing({ browser, element }: Setup, rounds: number): Promise<void> {
  const rows: string[][] = [];
  for (const viewport of WINDOWS) {
    let cells = 0;
    const work = async (page: Page): Promise<void> => {
      for (let round = 0; round <= rounds; round++)
        for (const [name, { "first-cell": _, ...covered }] of BOARDS) await draw(page, name, covered);
      cells = await page.locator('[role="gridcell"]').count();
      await scroll(page, "scroll");
    };
    const samples = await traced(browser, element, work, viewport);
    // The first round warms up.
    const [expert, big] = BOARDS.map(([name]) => median(samples(name).slice(1).map(sum)));
    rows.push([
      `${viewport.width} by ${viewport.height}`,
      ...[expert, big].map(formatMs),
      figure(big / expert),
      cells.toLocaleString("en"),
      formatMs(mean(samples("scroll").map(sum))),
    ]);
  }
  const head = ["window", "expert", "100 by 100", "ratio", "its cells drawn", "a frame of scrolling it"];
  table("Drawing a new game", head, rows);
}

async function clicks({ browser, element, app }: Setup): Promise<void> {
  const link = new URLSearchParams(EXPERT);
  const cases = [
    { name: "expert, in the element", url: element, options: EXPERT, cells: safeClicks(EXPERT, 16, 30) },
    { name: "expert, in the page", url: `${app}#${link}`, cells: safeClicks(EXPERT, 16, 30) },
    { name: "100 by 100, in the element", url: element, options: BIG, cells: safeClicks(BIG, 5, 20) },
  ];
  const rows: string[][] = [];
  for (const { name, url, options, cells } of cases) {
    let inTime = 0;
    const samples = await traced(browser, url, async (page) => {
      if (options) await draw(page, "draw", options);
      await page.locator("[data-open]").first().waitFor();
      inTime = await click(page, "click", cells);
    });
    const times = samples("click").map(sum);
    const shares = [0.5, 0.95, 1].map((share) => quantile(times, share));
    rows.push([name, `${inTime} of ${cells.length}`, ...shares.map(formatMs), figure(shares[0] / FRAME_MS)]);
  }
  const head = ["board", "in the next frame", "median", "95th percentile", "slowest", "median over a frame"];
  table("A click", head, rows);
}

async function solutions({ browser, element }: Setup, rounds: number): Promise<void> {
  const steps = new Map<string, number>();
  const samples = await traced(browser, element, async (page) => {
    for (let round = 0; round < rounds; round++) {
      for (const [name, options] of BOARDS) {
        await draw(page, "deal", { ...options, "first-click": "no-guess" });
        steps.set(name, await solve(page, name));
      }
    }
    for (let round = 0; round < rounds; round++) await draw(page, "draw", EXPERT);
  });
  const expert = median(samples("draw").map(sum));
  const longest = (name: string): string => {
    const ms = median(samples(name).map((tasks) => Math.max(...tasks)));
    return `${formatMs(ms)} (${figure(ms / expert)})`;
  };
  table(
    "The worked solution: the longest task, and its ratio to drawing expert",
    ["board", "steps", "opening it", "a step", "a jump to the end"],
    [...steps].map(([name, count]) => [
      name,
      count.toLocaleString("en"),
      ...["open", "step", "jump"].map((kind) => longest(`${name}: ${kind}`)),
    ]),
  );
}

/** Times the elements and the example page in Chromium: those of this checkout, or of the one in `BENCH_CHECKOUT`. */
export async function browser(rounds = 7): Promise<void> {
  const browser = await launch();
  if (!browser) return console.log("\nThe browser suite needs Chromium on PATH, or in CHROMIUM_PATH.");
  const checkout = process.env.BENCH_CHECKOUT ?? join(dirname(process.argv[1]), "../../..");
  const built = (path: string): string => pathToFileURL(resolve(checkout, "packages", path)).href;
  const folder = mkdtempSync(join(tmpdir(), "digfield-bench-"));
  try {
    const file = join(folder, "index.html");
    const script = built("elements/dist/digfield.js");
    writeFileSync(file, `<!doctype html><meta charset="utf-8"><script src="${script}"></script><body>`);
    const setup = { browser, element: pathToFileURL(file).href, app: built("example-web/dist/index.html") };
    console.log(`Chromium ${browser.version()}, on ${resolve(checkout)}`);
    for (const [, part] of chosen({ drawing, clicks, solutions })) await part(setup, rounds);
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true });
  }
}
