import { expect } from "vitest";
import { board, cell, focused, hold, host, inBrowser, inBrowserCases, press, SLOW } from "../browser.ts";

const covered = { look: "hidden", open: false, text: "", spoken: "hidden" };
const clue = { look: "clue", open: true, text: "1/0", spoken: "1 false, 0 true" };
const TILES = [
  [covered, clue, covered],
  [covered, covered, covered],
];
const [COVERED, CLUE] = [
  { row: 0, column: 0 },
  { row: 0, column: 1 },
];

async function show(tiles = TILES, { style = "", ...options } = {}) {
  const page = await host(
    `<digfield-board style="${style}" tiles='${JSON.stringify(tiles)}'></digfield-board>
    <script>moves = []; addEventListener("digfield-move", ({ detail: { kind, position } }) => moves.push([kind, position]))</script>`,
    options,
  );
  return { page, moves: () => page.evaluate("moves.splice(0)") };
}
const assign = (page, properties) =>
  page
    .locator("digfield-board")
    .evaluate((element, values) => void Object.assign(element, values), properties);

inBrowser("it reports each gesture and key as one move, and changes nothing itself", async () => {
  const { page, moves } = await show();
  await cell(page, COVERED).click();
  await cell(page, COVERED).click({ button: "right" });
  await cell(page, CLUE).click({ button: "middle" });
  await press(page, "ArrowLeft", "Space", "m", "ArrowRight", "c");
  const three = [
    ["reveal", COVERED],
    ["mark", COVERED],
    ["chord", CLUE],
  ];
  expect([await moves(), await board(page)]).toEqual([
    [...three, ...three],
    [". 1/0 .", ". . ."],
  ]);
});

inBrowser(
  "with clickChords, each gesture on an open cell is one chord, and without it a click is none",
  async () => {
    const { page, moves } = await show();
    await cell(page, CLUE).click();
    expect(await moves()).toEqual([["reveal", CLUE]]);
    await assign(page, { clickChords: true });
    const both = async (...buttons) => {
      for (const button of buttons) await page.mouse.down({ button });
      for (const button of buttons) await page.mouse.up({ button });
    };
    for (const gesture of [
      () => cell(page, CLUE).click(),
      () => cell(page, CLUE).dblclick(),
      () => both("left", "right"),
      () => both("right", "left"),
      () => press(page, "Enter"),
    ]) {
      await gesture();
      expect(await moves()).toEqual([["chord", CLUE]]);
    }
  },
);

inBrowser("a held key moves once", SLOW, async () => {
  const { page, moves } = await show();
  await press(page, "Tab");
  for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down("Enter");
  expect(await moves()).toEqual([["reveal", COVERED]]);
});

inBrowser("Safari's Ctrl-click, a context menu and then a click, only marks", SLOW, async () => {
  const { page, moves } = await show();
  await cell(page, COVERED).dispatchEvent("pointerdown", { pointerType: "mouse" });
  for (const type of ["contextmenu", "click"])
    await cell(page, COVERED).dispatchEvent(type, { ctrlKey: true, detail: 1 });
  expect(await moves()).toEqual([["mark", COVERED]]);
  await cell(page, COVERED).dispatchEvent("click", { detail: 0 });
  expect(await moves()).toEqual([["reveal", COVERED]]);
});

inBrowser("the second half of a double click that began elsewhere is no move", SLOW, async () => {
  const { page, moves } = await show();
  await cell(page, COVERED).hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  expect(await moves()).toEqual([]);
});

inBrowser("in a game with no marks, a long press is one reveal", SLOW, async () => {
  const { page, moves } = await show(TILES, { hasTouch: true, isMobile: true });
  await assign(page, { moves: ["reveal"] });
  await hold(page, COVERED, () => page.waitForFunction("moves.length > 0"));
  expect(await moves()).toEqual([["reveal", COVERED]]);
});

inBrowser(
  "a long press only marks, in iOS's order and in Android's, and two fingers do nothing",
  async () => {
    const { page, moves } = await show();
    await page.clock.install();
    const send = (type, init) => cell(page, COVERED).dispatchEvent(type, { pointerType: "touch", ...init });
    for (const ending of [
      ["pointerup", "click"],
      ["contextmenu", "pointercancel"],
    ]) {
      await send("pointerdown", { isPrimary: true });
      await page.clock.fastForward(500);
      for (const type of ending) await send(type, { detail: 1 });
      expect(await moves()).toEqual([["mark", COVERED]]);
    }
    await page.clock.pauseAt(Date.now() + 60_000);
    for (const isPrimary of [true, false]) await send("pointerdown", { isPrimary });
    await page.clock.fastForward(500);
    expect(await moves()).toEqual([]);
  },
);

inBrowser("an unknown look is pale while covered and dark once open, and text stays text", async () => {
  const odd = (open) => ({ look: "face root", open, text: "<u>", spoken: "odd" });
  const { page } = await show([[odd(false), odd(true)]]);
  expect(await board(page)).toEqual(["<u> <u>"]);
  expect(
    await page
      .getByRole("gridcell")
      .evaluateAll((all) => all.map((one) => getComputedStyle(one).backgroundColor)),
  ).toEqual(["oklch(0.86 0.05 281)", "oklch(0.42 0.1 281)"]);
});

inBrowserCases([[null], ["abc"], [[[covered], []]], [[[covered], [covered, covered]]], [[[7]]]])(
  "the tiles %j get a message in place of the board, until they are valid",
  async (tiles) => {
    const { page } = await show(tiles);
    expect([await page.getByRole("alert").innerText(), await board(page)]).toEqual([
      expect.stringContaining("rows of one length"),
      [],
    ]);
    await assign(page, { tiles: TILES });
    expect(await board(page)).toHaveLength(2);
  },
);

inBrowser("the focus stays on the board when its cell goes", SLOW, async () => {
  const { page } = await show();
  await press(page, "Tab", "Control+End");
  await assign(page, { tiles: [[covered]] });
  expect(await focused(page)).toBe("row 1, column 1: hidden");
});

inBrowser.each([
  ["", 35, 42],
  ["--digfield-cell-size: 20px", 14, 20],
  ["width: 600px; --digfield-fixed-cell-size: 30px", 27, 29],
  ["width: 100px; height: 50px; --digfield-fixed-cell-size: 50px", 46, 48],
  ["width: 600px", 170, 200],
  ["width: 600px; height: 100px", 35, 45],
])("with the style '%s', cells are square and from %i to %i pixels", SLOW, async (style, least, most) => {
  const { page } = await show(TILES, { style });
  const { width, height } = await cell(page, COVERED).boundingBox();
  expect(width).toBeCloseTo(height, 1);
  expect(width).toBeGreaterThan(least);
  expect(width).toBeLessThan(most);
});
