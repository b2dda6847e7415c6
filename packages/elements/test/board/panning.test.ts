import { expect } from "vitest";
import { cell, host, inBrowser, press, SLOW } from "../browser.ts";

const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 320, height: 568 } };

async function show(rows, columns, options = {}) {
  const page = await host(
    `<digfield-board lettered style="width: 100%; height: 300px"></digfield-board>
    <script>
      moves = [];
      addEventListener("digfield-move", ({ detail }) => moves.push(detail));
      tiles = () => Array.from({ length: ${rows} }, () =>
        Array.from({ length: ${columns} }, () => ({ look: "water", open: false, text: "", spoken: "water" })));
      board = document.querySelector("digfield-board");
      board.tiles = tiles();
    </script>`,
    options,
  );
  const more = (sides) => expect.poll(() => page.locator(".pane").getAttribute("data-more")).toBe(sides);
  return { page, more };
}

/** Whether nothing hides the middle of this, and it is in the window. */
const isSeen = (locator) =>
  locator.evaluate((part) => {
    const { x, y, width, height } = part.getBoundingClientRect();
    return part.contains(part.getRootNode().elementFromPoint(x + width / 2, y + height / 2));
  });

inBrowser(
  "on a phone a small board fits, and a large one has cells that a finger can hit",
  SLOW,
  async () => {
    await (await show(10, 10, PHONE)).more("");
    const { page, more } = await show(16, 30, PHONE);
    await more("right bottom");
    expect((await cell(page, { row: 0, column: 0 }).boundingBox()).width).toBeGreaterThan(34);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(320);
  },
);

inBrowser(
  "a finger pans the board and plays nothing, and then a tap plays the cell under it",
  SLOW,
  async () => {
    const { page, more } = await show(16, 30, PHONE);
    const session = await page.context().newCDPSession(page);
    const finger = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await finger("touchStart", { x: 250, y: 250 });
    for (const at of [220, 180, 140]) await finger("touchMove", { x: at, y: at });
    await more("left top right bottom");
    await page.clock.runFor(1000);
    await finger("touchEnd");
    await page.clock.resume();
    expect(await page.evaluate("moves")).toEqual([]);
    await cell(page, { row: 8, column: 8 }).tap();
    expect(await page.evaluate("moves")).toEqual([{ kind: "reveal", position: { row: 8, column: 8 } }]);
  },
);

inBrowser("the board follows the keys and select(), and the rulers stay in view", async () => {
  const { page, more } = await show(16, 30, PHONE);
  expect(await press(page, "Tab", "Control+End")).toBe("AD16: water");
  await more("left top");
  for (const name of ['.top [data-name="AD"]', '.left [data-name="16"]'])
    expect(await isSeen(page.locator(name))).toBe(true);
  const middle = cell(page, { row: 3, column: 12 });
  expect(await isSeen(middle)).toBe(false);
  await page.evaluate("board.select({ row: 3, column: 12 })");
  expect(await isSeen(middle)).toBe(true);
});

inBrowser("on 100 by 100, a key draws two cells, and new tiles only those that differ", SLOW, async () => {
  const { page } = await show(100, 100);
  await press(page, "Tab");
  const redrawn = async (act) => {
    await page.evaluate(`touched = new Set();
      new MutationObserver((all) => all.forEach(({ target }) => target.role === "gridcell" && touched.add(target)))
        .observe(board.shadowRoot, { subtree: true, attributes: true })`);
    await act();
    return page.evaluate("[...touched].map((one) => one.ariaLabel)");
  };
  expect(await redrawn(() => press(page, "ArrowDown"))).toEqual(["A1: water", "A2: water"]);
  const fire = `next = tiles(); next[5][1] = next[50][1] = { look: "miss", open: true, text: "o", spoken: "miss" }; void (board.tiles = next)`;
  expect(await redrawn(() => page.evaluate(fire))).toEqual(["B6: miss"]);
  expect(await press(page, "Control+End")).toBe("CV100: water");
  expect(await isSeen(page.getByLabel("CV100: water"))).toBe(true);
});

const SMALL_GAME = 'game="minesweeper" level="expert" seed="1" style="width:300px;height:500px"';

inBrowser("a game scrolls to the first cell that came with its board", SLOW, async () => {
  const page = await host(`<digfield-game ${SMALL_GAME} first-cell="16,30"></digfield-game>`);
  await expect.poll(() => page.locator(".pane").evaluate((pane) => pane.dataset.more)).toBe("left top");
});

inBrowser("a game that is watched again scrolls to each move", SLOW, async () => {
  const page = await host(`<digfield-game ${SMALL_GAME}></digfield-game>`);
  await page.locator("digfield-game").evaluate((game) => {
    const opened = game.match.play("reveal", { row: 15, column: 29 }, { milliseconds: 0 }).game;
    const row = opened.save().layout.findIndex((cells) => cells.includes("F"));
    const mine = { row, column: opened.save().layout[row].indexOf("F") };
    game.load(opened.play("reveal", mine, { milliseconds: 50_000 }).game);
    game.play();
  });
  await expect.poll(() => page.locator(".pane").evaluate((pane) => pane.dataset.more)).toBe("left top");
});
