import { expect } from "vitest";
import { cell, expectAccessible, focused, host, inBrowser, press, SLOW } from "../browser.ts";
import { centreOf } from "../gestures.ts";

const HEX = { neighbours: "hex" };

/** Shows a covered board. `moves` returns the cells that were played since the last call. */
async function show(shape, { rows = 6, columns = 6, style = "width:420px;height:420px" } = {}) {
  const page =
    await host(`<main><h1>Board</h1><digfield-board style="${style}" shape='${JSON.stringify(shape)}'></digfield-board></main>
    <script>
      board = document.querySelector("digfield-board");
      covered = { look: "covered", open: false, text: "", spoken: "covered" };
      board.tiles = Array.from({ length: ${rows} }, () => Array(${columns}).fill(covered));
      moves = [];
      addEventListener("digfield-move", ({ detail: { position } }) => moves.push("" + position.row + position.column));
    </script>`);
  const having = (attribute) =>
    page
      .locator(`[${attribute}]`)
      .evaluateAll((cells) =>
        cells.map((one) => `${one.parentElement.ariaRowIndex - 1}${one.ariaColIndex - 1}`).join(" "),
      );
  const at = (row, column) => cell(page, { row, column });
  return { page, at, having, moves: () => page.evaluate("moves.splice(0).join(' ')") };
}

inBrowser("hexagons are regular, tessellate and fit, and a click follows their outline", async () => {
  const { page, at, moves } = await show(HEX);
  const { x, y, width, height } = await at(2, 2).boundingBox();
  expect(height / width).toBeCloseTo(2 / Math.sqrt(3), 2);
  const centre = await centreOf(at(2, 2));
  const distances = [];
  for (const [row, column] of ["11", "12", "21", "23", "31", "32"]) {
    const other = await centreOf(at(Number(row), Number(column)));
    distances.push(Math.hypot(other.x - centre.x, other.y - centre.y));
  }
  expect(Math.max(...distances) - Math.min(...distances)).toBeLessThan(0.2);
  expect(await page.locator(".pane").getAttribute("data-more")).toBe("");

  // The corners of a cell's box belong to four other hexagons, and its tips to itself.
  for (const down of [4, height - 4])
    for (const across of [4, width / 2, width - 4]) await page.mouse.click(x + across, y + down);
  expect(await moves()).toBe("11 22 12 31 22 32");
  await page.mouse.click(x + width + 0.6, y + height / 2);
  expect(await moves()).toBe("22");
  const shifted = await at(1, 0).boundingBox();
  await page.mouse.click(shifted.x - 20, shifted.y + shifted.height / 2);
  expect(await moves()).toBe("");
});

inBrowser("a hole takes no click and no focus, and the keys pass over it", async () => {
  const holes = [0, 2, 5].map((column) => ({ row: 0, column }));
  const { page, at, moves, having } = await show({ holes });
  expect(await having('aria-disabled="true"')).toBe("00 02 05");
  expect(await press(page, "Tab")).toBe("row 1, column 2: covered");
  expect(await press(page, "ArrowRight")).toBe("row 1, column 4: covered");
  const { x, y } = await centreOf(at(0, 2));
  for (const button of ["left", "right", "middle"]) await page.mouse.click(x, y, { button });
  expect([await moves(), await focused(page)]).toEqual(["", "row 1, column 4: covered"]);
  expect(await press(page, "End")).toBe("row 1, column 5: covered");
});

inBrowser.each([
  [{}, "00 01 10 11", ""],
  [HEX, "00 01 10", ""],
  [{ neighbours: "knight", holes: [{ row: 2, column: 1 }] }, "00 12", "12"],
  [{ neighbours: "orthogonal" }, "00 01 10", "01 10"],
  [{ ...HEX, wrap: true }, "00 01 05 10 15 50 55", "01 05 10 15 50 55"],
])("on %j, a corner's chord presses %j and marks %j", SLOW, async (shape, pressed, marked) => {
  const { page, at, having } = await show(shape);
  await at(0, 0).hover();
  await page.mouse.down({ button: "middle" });
  expect([await having("data-pressed"), await having("data-neighbour")]).toEqual([pressed, marked]);
});

inBrowser(
  "the marks follow the pointer or the focus, and only where a neighbour is across an edge",
  async () => {
    const { page, at, having } = await show({ wrap: true });
    await at(2, 2).hover();
    expect(await having("data-neighbour")).toBe("");
    await at(2, 0).hover();
    expect(await having("data-neighbour")).toBe("10 11 15 21 25 30 31 35");
    expect(await press(page, "Tab", "ArrowLeft", "ArrowUp")).toBe("row 6, column 6: covered");
    expect(await having("data-neighbour")).toBe("00 04 05 40 44 45 50 54");
    await page.evaluate("board.shape = undefined");
    expect(await having("data-neighbour")).toBe("");
  },
);

inBrowser("a screen reader is told the shape", SLOW, async () => {
  const neighbours = [
    { row: -1, column: 2 },
    { row: 1, column: -2 },
  ];
  const { page } = await show({ neighbours, wrap: true, holes: [{ row: 0, column: 0 }] });
  const id = await page.getByRole("grid").getAttribute("aria-describedby");
  expect(await page.locator(`#${id}`).textContent()).toMatch(
    /1 up and 2 right; 1 down and 2 left\. The board wraps around.* has holes/,
  );
  await expectAccessible(page);
});

inBrowser("a bad shape shows its cause, until it is put right", SLOW, async () => {
  const { page } = await show({ ...HEX, wrap: true }, { rows: 5 });
  expect(await page.getByRole("alert").innerText()).toMatch(/wrapped hex board.*even number/);
  for (const [text, cause] of [
    ["hex", /shape must be.*hex/],
    ['{"neighbours":[{"row":0,"column":1}]}', /needs its opposite/],
    ['{"holes":[{"row":9,"column":0}]}', /holes\[0\]/],
  ]) {
    await page.evaluate((text) => board.setAttribute("shape", text), text);
    expect(await page.getByRole("alert").innerText()).toMatch(cause);
  }
  await page.evaluate("board.removeAttribute('shape')");
  expect(await page.getByRole("gridcell").count()).toBe(30);
});

inBrowser.each([HEX, { ...HEX, wrap: true }, { wrap: true }])(
  "a large board of %j draws what is in view, and scrolls to the cursor and to a step",
  SLOW,
  async (shape) => {
    const { page } = await show(shape, { rows: 100, columns: 100 });
    const pane = await page.locator(".pane").boundingBox();
    const expectInView = async (selector) => {
      const { x, y, width, height } = await page.locator(selector).boundingBox();
      expect(Math.min(x - pane.x, y - pane.y)).toBeGreaterThan(20);
      expect(Math.max(x + width - pane.x - pane.width, y + height - pane.y - pane.height)).toBeLessThan(0);
    };
    expect(await press(page, "Tab", "Control+End")).toBe("row 100, column 100: covered");
    await expectInView('[tabindex="0"]');
    await page.evaluate(
      "board.tiles = board.tiles.with(61, board.tiles[61].with(40, { ...covered, light: 'target' }))",
    );
    await expectInView("[data-light]");
    expect(await page.getByRole("gridcell").count()).toBeLessThan(1000);
    for (const across of [40, pane.width - 30])
      for (const down of [40, pane.height - 30]) await page.mouse.click(pane.x + across, pane.y + down);
    expect(await page.evaluate("moves.length")).toBe(4);
  },
);
