// What the `browser` suite does in a page. The functions that are passed to `evaluate` run there.
import type { GameElement } from "@digfield/elements";
import { Match, type MatchOptions, type Position } from "@digfield/play";
import type { Page } from "playwright-core";

declare global {
  /** Resolves after the next click's frame, to whether that frame showed the cell open. */
  var clicked: Promise<boolean>;
}

/** Replaces the page's game with one that fills the window. The sample ends when the cells have been painted. */
export function draw(page: Page, name: string, options: MatchOptions): Promise<void> {
  return page.evaluate(
    async ([name, options]) => {
      document.body.replaceChildren();
      await painted();
      const game: GameElement = Object.assign(document.createElement("digfield-game"), options);
      game.style.cssText = "position: fixed; inset: 0; width: 100%; height: 100%";
      await sample(name, async () => {
        document.body.append(game);
        await game.updateComplete;
        // The second frame is for any work that the first one puts off.
        await painted();
        await painted();
      });
    },
    [name, options] as const,
  );
}

/** Returns the clicks that open every safe cell in the first rows and columns of a board, in reading order. */
export function safeClicks(options: MatchOptions, rows: number, columns: number): Position[] {
  let match: Match = Match.create(options);
  const clicks: Position[] = [];
  for (const [row, cells] of match.solution().cells.slice(0, rows).entries()) {
    for (const [column, letter] of cells.slice(0, columns).entries()) {
      const move = letter === "." ? match.play("reveal", { row, column }) : undefined;
      if (!move?.ok) continue;
      match = move.game;
      clicks.push({ row, column });
    }
  }
  return clicks;
}

/** Clicks cells, and returns how many were open in the next frame. A sample runs from the release to that frame's end. */
export async function click(page: Page, name: string, cells: Position[]): Promise<number> {
  const first = page.locator('[role="gridcell"]');
  const [corner, next] = await first.evaluateAll((all) =>
    all.slice(0, 2).map((cell) => cell.getBoundingClientRect().toJSON()),
  );
  const pitch = next.x - corner.x;
  let inTime = 0;
  for (const { row, column } of cells) {
    await page.mouse.move(corner.x + (column + 0.5) * pitch, corner.y + (row + 0.5) * pitch);
    await page.mouse.down();
    await page.evaluate(watchRelease, name);
    await page.mouse.up();
    if (await page.evaluate(() => clicked)) inTime++;
  }
  return inTime;
}

async function watchRelease(name: string): Promise<void> {
  await painted();
  globalThis.clicked = new Promise((resolve) => {
    const onRelease = async (event: Event): Promise<void> => {
      const cell = (event.composedPath()[0] as Element).closest('[role="gridcell"]');
      let isOpen = false;
      requestAnimationFrame(() => {
        isOpen = cell?.hasAttribute("data-open") === true;
      });
      await sample(name, painted);
      resolve(isOpen);
    };
    addEventListener("pointerup", onRelease, { capture: true, once: true });
  });
}

/** Opens the worked solution, takes some steps, and drags the slider to the end. Returns the number of steps. */
export function solve(page: Page, name: string): Promise<number> {
  return page.evaluate(async (name) => {
    const game = document.querySelector("digfield-game") as GameElement;
    const slider = (): HTMLInputElement | null | undefined =>
      game.shadowRoot?.querySelector('input[aria-label="Step"]');
    await painted();
    await sample(`${name}: open`, async () => {
      game.solve();
      while (!slider()) await painted();
      await painted();
    });
    const input = slider() as HTMLInputElement;
    const steps = Number(input.max);
    const seek = (kind: string, step: number): Promise<void> =>
      sample(`${name}: ${kind}`, () => {
        input.valueAsNumber = step;
        input.dispatchEvent(new Event("input"));
        return painted();
      });
    for (const step of [1, 2, 3]) await seek("step", step);
    await seek("jump", steps);
    for (const back of [1, 2, 3]) await seek("step", steps - back);
    return steps;
  }, name);
}

/** Scrolls the board down and to the right, by two cells in each frame. */
export function scroll(page: Page, name: string): Promise<void> {
  return page.locator(".pane").evaluate(async (pane, name) => {
    await painted();
    for (let frame = 0; frame < 25; frame++)
      await sample(name, () => {
        pane.scrollBy(52, 52);
        return painted();
      });
  }, name);
}
