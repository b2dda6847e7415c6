import { expect } from "vitest";
import { cell, expectAccessible, focused, host, inBrowser, inBrowserCases, press, SLOW } from "../browser.ts";

/** Opens a board whose cells are spoken as their own row and column. */
async function show({ rows = 100, columns = 100, style = "", ...options } = {}) {
  const page = await host(
    `<main><h1>Board</h1><digfield-board style="width: 400px; height: 300px; ${style}"></digfield-board></main>
    <script>
      moves = [];
      addEventListener("digfield-move", ({ detail }) => moves.push(detail.position));
      tiles = (rows, columns, change) => Array.from({ length: rows }, (_, row) => Array.from({ length: columns }, (_, column) =>
        ({ look: "covered", open: false, text: "", spoken: row + "," + column, ...change?.(row, column) })));
      board = document.querySelector("digfield-board");
      board.tiles = tiles(${rows}, ${columns});
      pane = () => board.shadowRoot.querySelector(".pane");
    </script>`,
    options,
  );
  return page;
}

/**
 * Runs a script, and checks the frame that follows: the cells leave no hole in the view, each is in line with its two
 * labels, and its indexes and its order are right. Returns the number of cells, and the first and last in view.
 */
async function drawnAfter(page, script = "") {
  const { faults, ...drawn } = await page.evaluate(async (script) => {
    // biome-ignore lint/security/noGlobalEval: The script is the test's own, and must run in the same task as this.
    globalThis.eval(script);
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const find = (selector) => board.shadowRoot.querySelector(selector)?.getBoundingClientRect();
    const [corner, box] = [find(".corner"), find(".pane")];
    const [cells, faults, seen] = [[...board.shadowRoot.querySelectorAll('[role="gridcell"]')], [], []];
    let last = -1;
    for (const cell of cells) {
      const [row, column] = cell.ariaLabel.split(": ")[1].split(",").map(Number);
      if (`${cell.parentElement.ariaRowIndex},${cell.ariaColIndex}` !== `${row + 1},${column + 1}`)
        faults.push(`${cell.ariaLabel} has the wrong indexes`);
      if (row * 1e4 + column <= last) faults.push(`${cell.ariaLabel} is out of order`);
      last = row * 1e4 + column;
      const { left, top, right, bottom } = cell.getBoundingClientRect();
      if (right < corner.right || bottom < corner.bottom || left > box.right || top > box.bottom) continue;
      seen.push({ row, column, left, top, right, bottom });
      const [across, down] = [
        find(`.top [data-name="${column + 1}"]`),
        find(`.left [data-name="${row + 1}"]`),
      ];
      if (across?.left !== left || down?.top !== top) faults.push(`${cell.ariaLabel} is not at its labels`);
    }
    const [first, end, grid] = [seen[0], seen.at(-1), find('[role="grid"]')];
    const edges = [
      first.left - corner.right,
      first.top - corner.bottom,
      Math.min(box.right, grid.right) - end.right,
      Math.min(box.bottom, grid.bottom) - end.bottom,
    ];
    const area = (end.row - first.row + 1) * (end.column - first.column + 1);
    if (seen.length !== area || Math.max(...edges) > 6) faults.push(`The view has a hole: ${edges}`);
    return { faults, count: cells.length, from: [first.row, first.column], to: [end.row, end.column] };
  }, script);
  expect(faults).toEqual([]);
  return drawn;
}

inBrowser(
  "a large board draws the cells in view wherever it scrolls, and a click finds its cell",
  async () => {
    const page = await show();
    const grid = page.getByRole("grid");
    expect(await grid.evaluate((one) => [one.ariaRowCount, one.ariaColCount])).toEqual(["100", "100"]);
    for (const [x, y] of [
      [0, 0],
      [9999, 9999],
      [0, 2000],
      [1270, 1330],
      [1300, 1300],
    ])
      expect((await drawnAfter(page, `pane().scrollTo(${x}, ${y})`)).count).toBeLessThan(500);
    await page.getByLabel(": 55,57").click();
    expect(await page.evaluate("moves")).toEqual([{ row: 55, column: 57 }]);
  },
);

inBrowser("the focused cell keeps the focus out of view, and the keys go on from it", SLOW, async () => {
  const page = await show();
  await press(page, "Tab");
  await page.evaluate(`board.select({ row: 20, column: 20 })`);
  await page.evaluate(
    `blurs = []; board.shadowRoot.addEventListener("focusout", (event) => blurs.push(event.relatedTarget?.role))`,
  );
  for (const to of [9999, 0, 520, 9999]) await drawnAfter(page, `pane().scrollTo(${to}, ${to})`);
  expect([await focused(page), await page.evaluate("blurs")]).toEqual(["row 21, column 21: 20,20", []]);
  expect(await press(page, "ArrowDown")).toBe("row 22, column 21: 21,20");
  expect((await drawnAfter(page)).from[0]).toBeLessThan(21);
  expect(await press(page, "End")).toBe("row 22, column 100: 21,99");
  expect((await drawnAfter(page)).to[1]).toBe(99);
  expect(await page.evaluate("blurs")).toEqual(["gridcell", "gridcell"]);
  await drawnAfter(page, "board.tiles = tiles(40, 40)");
  expect(await focused(page)).toBe("row 22, column 40: 21,39");
  await expectAccessible(page);
});

inBrowser("a highlight that is not drawn is scrolled into view", SLOW, async () => {
  const page = await show();
  const light = `board.tiles = tiles(100, 100, (row, column) => row === 70 && column === 40 && { light: "target" })`;
  const { from, to } = await drawnAfter(page, light);
  expect([from[0] < 70, to[0] > 70, from[1] < 40, to[1] > 40]).toEqual([true, true, true, true]);
});

inBrowserCases([
  ["it grows", `board.style.width = "900px"`],
  ["its cells shrink", `board.style.setProperty("--digfield-fixed-cell-size", "9.3px")`],
  ["its cells are sized in em", `board.style.setProperty("--digfield-fixed-cell-size", "3em")`],
  ["its rulers are hidden", `board.style.setProperty("--digfield-ruler", "0px")`],
  ["it is moved", "document.body.append(board)"],
  ["it gets fewer rows", "board.tiles = tiles(12, 100)"],
  ["it gets a million cells", "board.tiles = tiles(1000, 1000)"],
  [
    "its tiles were invalid",
    "board.tiles = 7; board.updateComplete.then(() => board.tiles = tiles(100, 100))",
  ],
  ["it changed while hidden", "board.hidden = false", "board.hidden = true; board.tiles = tiles(60, 90)"],
  ["it changed while detached", "document.body.append(board)", "board.remove(); board.tiles = tiles(60, 90)"],
])("a large board fills its view when %s", async (_, change, before = "") => {
  const page = await show();
  await drawnAfter(page, "pane().scrollTo(900, 2000)");
  await page.evaluate(`${before}; new Promise(requestAnimationFrame)`);
  expect((await drawnAfter(page, change)).count).toBeLessThan(2500);
});

inBrowser.each([
  [16, 30, ""],
  [40, 40, "width: 800px; height: 800px"],
])("%i by %i with the style '%s' is drawn whole", SLOW, async (rows, columns, style) => {
  const page = await show({ rows, columns, style, viewport: { width: 900, height: 900 } });
  expect((await drawnAfter(page)).count).toBe(rows * columns);
});

inBrowser("a reveal is animated once, unless it opens much of a board as big as expert", SLOW, async () => {
  const page = await show({ rows: 16, columns: 30, reducedMotion: "no-preference" });
  const animatedBy = (rows) =>
    page.evaluate(`board.tiles = tiles(16, 30, (row, column) => ({ open: row < ${rows} && column < 10 }));
      board.updateComplete.then(() => board.shadowRoot.getAnimations().length)`);
  expect(await animatedBy(1)).toBe(10);
  await expect.poll(() => page.locator("[data-opening]").count()).toBe(0);
  expect(await animatedBy(16)).toBe(0);
  expect(await cell(page, { row: 15, column: 0 }).getAttribute("data-open")).toBe("");
});
