import { expect } from "vitest";
import { cell, focused, hold, host, inBrowser, press, SLOW } from "../browser.ts";
import { centreOf } from "../gestures.ts";
import { MENU_ORDERS, playInBrowser, readWithEvents } from "./recorded-mouse.ts";

/** Each step is some events and their place in cells, as a column and a row. A place near a whole number is in a gap. */
const STEPS = [
  "lc 1.5 1.5; mv lr 0.5 0.5", // A press on a mine slides to a safe cell.
  "lc lr 2.98 0.5", // The gap between two cells.
  "lc rc rr lr 0.5 2.5", // Left and then right on a covered cell, which sets no flag.
  "rc 1.5 1.5; mv lc lr rr 0.5 0.5", // A 1.5 click.
  "rc rr 0.5 0.5", // A wasted right click.
  "lc 5.5 2.5; mv lr 5.5 3.5", // A release off the board.
  "rc rr 4.01 1.98", // A flag from the crossing of two gaps.
  "lc rc 5.5 2.5; mv rr lr 2.5 0.5", // Both buttons slide to a number.
  "mc mr 0.5 1.5; sc lr 2.5 1.5; rc lc lr rr 3.5 1.5", // The other ways to chord.
  "lc lr 5.5 0.5; lc lr 5.5 2.5; lc lr 5.01 1.5",
];
const RECORDING = [
  "Width: 6\nHeight: 3\nMines: 2\nSquareSize: 100\nBoard:\n000000\n0*00*0\n000000\nEvents:",
  ...STEPS.flatMap((step, seconds) =>
    step.split("; ").flatMap((part) => {
      const words = part.split(" ");
      const pixels = words.splice(-2).map((cells) => Math.round(Number(cells) * 100));
      return words.map((name) => `${seconds} ${name} (${pixels.join(" ")})`);
    }),
  ),
].join("\n");

inBrowser.each(MENU_ORDERS)(
  "a recorded mouse wins with the reader's clicks, with the menu on %s",
  async (_, before) => {
    const replay = readWithEvents(RECORDING);
    expect([replay.game.status, replay.clicks]).toEqual(["won", { left: 6, right: 3, chords: 6 }]);
    expect(await playInBrowser(replay, { before, pitch: 100 })).toEqual({
      status: "won",
      clicks: replay.clicks,
    });
  },
);

const covered = { look: "covered", open: false, text: "", spoken: "covered" };
const number = { look: "number", open: true, text: "1", spoken: "1" };
const TILES = [
  [covered, number, { ...covered, mark: "flag" }, covered],
  [covered, covered, covered, covered],
];
const OFF = { x: 600, y: 500 };

/** Shows a board. `heard` returns its events since the last call, and each context menu that would have opened. */
async function show(options) {
  const page = await host(
    `<digfield-board click-chords tiles='${JSON.stringify(TILES)}'></digfield-board>
    <script>
      heard = [];
      addEventListener("digfield-click", ({ detail }) => heard.push(detail.button));
      addEventListener("digfield-move", ({ detail: { kind, position } }) => heard.push(kind + " " + position.row + position.column));
      addEventListener("contextmenu", (event) => event.defaultPrevented || heard.push("menu"));
    </script>`,
    options,
  );
  /** Runs steps such as "01 +left -left": a row and a column to move to, and buttons that go down and up. */
  const act = async (steps) => {
    for (const step of steps.split(" ")) {
      const [row, column] = [...step].map(Number);
      if (step[0] === "+") await page.mouse.down({ button: step.slice(1) });
      else if (step[0] === "-") await page.mouse.up({ button: step.slice(1) });
      else {
        const { x, y } = step === "off" ? OFF : await centreOf(cell(page, { row, column }));
        await page.mouse.move(x, y);
      }
    }
  };
  const pressed = () =>
    page.locator("[data-pressed]").evaluateAll((all) =>
      all.map(({ ariaLabel }) =>
        ariaLabel
          .match(/\d/g)
          .map((digit) => digit - 1)
          .join(""),
      ),
    );
  return { page, act, pressed, heard: () => page.evaluate("heard.splice(0)") };
}

inBrowser(
  "the cells that a release would open look pressed, and the click comes before its move",
  async () => {
    const { act, pressed, heard } = await show();
    for (const [steps, cells] of [
      ["00 +left", ["00"]],
      ["13", ["13"]],
      ["02", []],
      ["01", ["00", "10", "11", "12"]],
      ["off", []],
      ["13 +right", ["03", "12", "13"]],
    ]) {
      await act(steps);
      expect([await pressed(), await heard()], steps).toEqual([cells, []]);
    }
    await act("01 -left");
    expect([await pressed(), await heard()]).toEqual([[], ["chords", "chord 01"]]);
    await act("-right +left -left 00 +left 10 -left");
    expect(await heard()).toEqual(["left", "chord 01", "left", "reveal 10"]);
  },
);

inBrowser.each(MENU_ORDERS)(
  "with the menu on %s, only a press off the board opens it",
  SLOW,
  async (order, before) => {
    const { page, act, heard } = await show({ before });
    await act("00 +right");
    expect(await heard()).toEqual(["right", "mark 00"]);
    await act("off -right 01 +right 00 -right 00 +left off +right -left -right");
    expect(await heard()).toEqual(["right"]);
    await act("00 +right");
    await press(page, "Escape");
    await act("10 -right");
    expect(await heard()).toEqual(["right", "mark 00"]);
    await act("off +right 00 -right");
    expect(await heard()).toEqual(order === "press" ? ["menu"] : []);
    await act("off +right -right");
    expect(await heard()).toEqual(["menu"]);
  },
);

inBrowser("a gesture that is cut short makes no click, and leaves nothing stuck", SLOW, async () => {
  const { page, act, pressed, heard } = await show();
  const fire = (event) => () => page.evaluate(`dispatchEvent(${event})`);
  for (const cut of [
    () => press(page, "Escape"),
    fire('new Event("blur")'),
    fire('new PointerEvent("pointercancel")'),
    fire('new MouseEvent("mousemove", { buttons: 0 })'),
    () => page.evaluate('document.body.prepend(document.querySelector("digfield-board"))'),
  ]) {
    await act("01 +left +right");
    expect(await pressed()).toHaveLength(4);
    await cut();
    expect(await pressed()).toEqual([]);
    await act("-right -left 00 +left");
    await cut();
    await act("-left 13 +left -left");
    expect(await heard(), String(cut)).toEqual(["left", "reveal 13"]);
  }
});

inBrowser(
  "a Ctrl-click flags where the system makes it a right click, and reveals elsewhere",
  SLOW,
  async () => {
    const { page, act, pressed, heard } = await show();
    await page.keyboard.down("Control");
    await act("00 +left");
    await cell(page, { row: 0, column: 0 }).dispatchEvent("contextmenu", { ctrlKey: true });
    expect([await pressed(), await heard()]).toEqual([[], ["right", "mark 00"]]);
    await act("-left 10 +left -left");
    expect(await heard()).toEqual(["left", "reveal 10"]);
  },
);

inBrowser("a quick second click chords a number that has just opened", SLOW, async () => {
  const { page, heard } = await show();
  await page.locator("digfield-board").evaluate((board, number) => {
    board.addEventListener("digfield-move", () => {
      board.tiles = [[number]];
    });
  }, number);
  await page
    .locator("digfield-board")
    .evaluate((board, tile) => Object.assign(board, { tiles: [[tile]] }), covered);
  await cell(page, { row: 0, column: 0 }).dblclick();
  expect(await heard()).toEqual(["left", "reveal 00", "left", "chord 00"]);
});

inBrowser(
  "a press in a gap gives the nearest cell the focus, and one on a ruler does nothing",
  SLOW,
  async () => {
    const { page, heard } = await show();
    const { x, y } = await cell(page, { row: 1, column: 3 }).boundingBox();
    await page.mouse.click(x + 10, Math.floor(y - 0.01));
    expect([await heard(), await focused(page)]).toEqual([["left", "reveal 13"], "row 2, column 4: covered"]);
    await page.locator('.top [data-name="2"]').click();
    expect(await heard()).toEqual([]);
  },
);

inBrowser("keys, touches and a screen reader's clicks each count once, as a button", SLOW, async () => {
  const { page, heard } = await show({ hasTouch: true });
  const [first, second] = [0, 1].map((column) => ({ row: 0, column }));
  const three = ["left", "reveal 00", "right", "mark 00", "chords", "chord 01"];
  await press(page, "Tab", "Enter", "f", "ArrowRight", "c");
  expect(await heard()).toEqual(three);
  await cell(page, first).tap();
  await hold(page, first, () => page.waitForFunction("heard.length === 4"));
  await hold(page, second, () => page.waitForFunction("heard.length === 6"));
  expect(await heard()).toEqual(three);
  await cell(page, first).dispatchEvent("pointerdown", { pointerType: "mouse" });
  for (const type of ["mousedown", "mouseup", "click", "click"]) await cell(page, first).dispatchEvent(type);
  await press(page, "ContextMenu");
  expect(await heard()).toEqual(["left", "reveal 00", "left", "reveal 00", "right", "mark 00"]);
});

inBrowser.each(["none", "active"])(
  "a pressed cell has another edge, with forced colours %s",
  SLOW,
  async (forcedColors) => {
    const { page, act } = await show({ forcedColors });
    const edge = () => cell(page, { row: 0, column: 0 }).evaluate((one) => getComputedStyle(one).boxShadow);
    const raised = await edge();
    await act("00 +left");
    expect([raised, "none"]).not.toContain(await edge());
  },
);
