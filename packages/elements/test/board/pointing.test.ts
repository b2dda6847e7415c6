import { expect } from "vitest";
import { at } from "../../../tooling/test/expect.ts";
import { cell, host, inBrowser, SLOW } from "../browser.ts";
import { centreOf } from "../gestures.ts";

const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 320, height: 568 } };

/** Shows a board inside a shadow root, and listens outside it. The page takes the presses in the first two rows. */
async function show(size, options) {
  const page = await host(
    `<div></div>
    <script>
      heard = [];
      for (const type of ["point", "press", "release", "move"])
        addEventListener("digfield-" + type, (event) => {
          const { row = "-", column = "" } = event.detail.position ?? {};
          heard.push(type + " " + row + column);
          if (row < 2) event.preventDefault();
        });
      board = document.createElement("digfield-board");
      board.style = "width: 300px; height: 300px";
      board.tiles = Array(${size}).fill(Array(${size}).fill({ look: "water", open: false, text: "", spoken: "water" }));
      document.querySelector("div").attachShadow({ mode: "open" }).append(board);
    </script>`,
    options,
  );
  const heard = (...events) => expect.poll(() => page.evaluate("heard.join(', ')")).toBe(events.join(", "));
  return {
    page,
    centre: (row, column) => centreOf(cell(page, at(row, column))),
    heard: (...events) => heard(...events).then(() => page.evaluate("heard.length = 0")),
  };
}

inBrowser(
  "a mouse and the keys point, press and release, and a press that is taken makes no move",
  async () => {
    const { page, centre, heard } = await show(5);
    const moveTo = (row, column) => centre(row, column).then(({ x, y }) => page.mouse.move(x, y));
    await moveTo(0, 0);
    await page.mouse.down();
    await moveTo(3, 1);
    await page.mouse.up();
    await heard("point 00", "press 00", "point 31", "release 31");
    await page.mouse.down();
    await page.mouse.up();
    await heard("press 31", "release 31", "move 31");
    await moveTo(1, 1);
    await page.mouse.down();
    await page.mouse.move(600, 600);
    await page.mouse.up();
    await heard("point 11", "press 11", "point -", "release -");

    await page.keyboard.down("Enter");
    await page.keyboard.down("Enter");
    await page.keyboard.press("ArrowDown");
    await page.keyboard.up("Enter");
    await heard("point 11", "press 11", "point 21", "release 21");
    await page.keyboard.press(" ");
    await heard("press 21", "move 21", "release 21");
  },
);

inBrowser("every press has one release, even if it is cancelled or has no pointer", SLOW, async () => {
  const { page, centre, heard } = await show(5);
  const { x, y } = await centre(0, 0);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.keyboard.press("Escape");
  await page.mouse.up();
  await heard("point 00", "press 00", "release -");
  await page.keyboard.down("Enter");
  await page.evaluate("board.shadowRoot.activeElement.blur()");
  await page.keyboard.up("Enter");
  await heard("press 00", "release -", "point -");
  await page.waitForTimeout(150);
  for (const row of [1, 2]) await cell(page, at(row, 0)).evaluate((element) => element.click());
  await heard("point 10", "press 10", "release 10", "point 20", "press 20", "release 20", "move 20");
});

inBrowser("a finger drags without panning if its press is taken, and pans otherwise", SLOW, async () => {
  const { page, centre, heard } = await show(30, PHONE);
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const scrolled = () => page.locator(".pane").evaluate((pane) => pane.scrollLeft);
  const drag = async (row, pause) => {
    await touch("touchStart", await centre(row, 4));
    await page.waitForTimeout(pause);
    for (const point of [await centre(row, 3), await centre(row, 2)]) await touch("touchMove", point);
    await touch("touchEnd");
  };
  // The pause is longer than a long press.
  await drag(1, 500);
  await heard("point 14", "press 14", "point 13", "point 12", "release 12", "point -");
  expect(await scrolled()).toBe(0);
  await drag(3, 0);
  await expect.poll(scrolled).toBeGreaterThan(0);
  const events = await page.evaluate("heard.filter((event) => !event.startsWith('point'))");
  expect(events).toEqual(["press 34", "release -"]);
});
