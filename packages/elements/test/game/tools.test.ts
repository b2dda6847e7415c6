import { readFile } from "@digfield/play";
import { expect } from "vitest";
import {
  board,
  button,
  cell,
  counters,
  focused,
  host,
  inBrowser,
  inBrowserWithAudit,
  press,
  SLOW,
  settled,
} from "../browser.ts";

/** Four rows of five, with three mines near the top. */
const BOARD = readFile("05 04 00 03 01 00 04 00 01 01");
const [opening, mine, safe] = [
  { row: 3, column: 0 },
  { row: 0, column: 1 },
  { row: 0, column: 0 },
];
const PHONE = { viewport: { width: 320, height: 520 } };
const DESKTOP = { viewport: { width: 1100, height: 640 } };

async function open(options?, save = BOARD.save()) {
  const page = await host(
    `<style>body{margin:0}digfield-game{width:100vw;height:100vh}</style>
    <main><h1 style="position:fixed;z-index:-1">Game</h1><digfield-game></digfield-game></main>`,
    options,
  );
  await page.locator("digfield-game").evaluate((game, save) => game.load(save), save);
  return page;
}

const matchOf = (page, name) => page.locator("digfield-game").evaluate(({ match }, key) => match[key], name);

/** The name and the box of each control that is shown. */
const controls = async (page) => {
  await settled(page);
  return page.locator(".toolbox :is(button, label, [type=range])").evaluateAll((all) =>
    all
      .filter((control) => control.checkVisibility({ visibilityProperty: true }))
      .map((control) => ({
        name: control.ariaLabel ?? control.textContent.trim(),
        box: control.getBoundingClientRect().toJSON(),
      })),
  );
};
const names = async (page) => (await controls(page)).map(({ name }) => name).join(", ");

inBrowser("each state shows only the controls that can be used in it", async () => {
  const page = await open(DESKTOP);
  const coach = "Flag, Nudge, Hint, Mine odds";
  expect(await names(page)).toBe(`New game, ${coach}`);
  await cell(page, opening).click();
  const end = "Same board, Watch, New game";
  for (const [key, shown] of [
    ["u", `New game, Redo, ${coach}`],
    ["y", `Pause, New game, Undo, ${coach}`],
    ["h", `Pause, New game, Undo, ${coach}, Solution, Why?, Close`],
    ["p", "Pause, New game"],
    ["s", `Pause, New game, ${coach}, Solution, Step, Step, Close`],
    ["Escape", `Pause, New game, Undo, ${coach}`],
  ]) {
    await press(page, key);
    expect(await names(page), key).toBe(shown);
  }
  await cell(page, mine).click();
  expect(await names(page)).toBe(`${end}, Undo, Review, Mine odds`);
  await press(page, "PageUp");
  expect(await names(page)).toBe(`${end}, Review, Mine odds, Previous, Move, Next, Close`);
  await press(page, "r");
  expect(await names(page)).toMatch(/Review, Mine odds, Previous, Move, Next, Why\?, Close$/);
});

inBrowser.each([PHONE, DESKTOP, { viewport: { width: 640, height: 320 } }])(
  "at $viewport.width pixels the board never moves, and a press leaves the same button or none under the pointer",
  SLOW,
  async (screen) => {
    const page = await open(screen);
    const place = () =>
      page.locator("digfield-board").evaluate((one) => one.getBoundingClientRect().toJSON());
    const start = await place();
    const pressEach = async (...labels) => {
      for (const label of labels) {
        const { x, y, width, height } = await button(page, label).boundingBox();
        const [left, top] = [x + width / 2, y + height / 2];
        await page.mouse.click(left, top);
        const under = (await controls(page)).find(
          ({ box }) => box.left <= left && left <= box.right && box.top <= top && top <= box.bottom,
        );
        expect([under?.name ?? label, await place()]).toEqual([label, start]);
        expect(await page.evaluate("document.activeElement.localName"), label).toBe("digfield-game");
      }
    };
    await cell(page, opening).click();
    await pressEach("Undo", "Redo", "Pause", "Pause", "Hint", "Why?", "Back", "Solution", "Step", "Close");
    await cell(page, mine).click();
    await pressEach("Undo", "Redo", "Review", "Why?", "Close", "Previous", "Next", "Close");
    await pressEach("Same board", "New game");
  },
);

inBrowser("a button that can no longer be used keeps the focus, so Enter makes no move", SLOW, async () => {
  const page = await open();
  await cell(page, opening).click();
  await button(page, "Undo").focus();
  expect([await press(page, "Enter", "Enter", "Enter"), await matchOf(page, "played")]).toEqual(["Undo", 0]);
  expect([await press(page, "Tab"), await button(page, "Undo").count()]).toEqual(["Redo", 0]);
});

inBrowserWithAudit("a paused board and its hint are hidden, and Resume holds the focus", async (audit) => {
  const page = await open();
  await cell(page, opening).click();
  const selected = await press(page, "h");
  for (const key of ["p", "Escape", "Enter"]) {
    expect(await press(page, "p")).toBe("Resume");
    expect(await page.locator("digfield-game").ariaSnapshot()).not.toMatch(/grid|row \d/i);
    expect(await page.getByRole("status").innerText()).toMatch(/^The game is paused/);
    if (key === "p") await audit(page);
    expect(await press(page, key), key).toBe(selected);
  }
  expect(await matchOf(page, "played")).toBe(1);
});

inBrowser(
  "a click on the cover or a double click or a double Enter on Resume makes no move",
  SLOW,
  async () => {
    const page = await open({}, readFile("09 09 00 01 00 01").save());
    await cell(page, safe).click();
    const { x, y } = await cell(page, { row: 0, column: 5 }).boundingBox();
    await button(page, "Pause").click();
    await page.mouse.click(x + 5, y + 5);
    await page.getByRole("button", { name: "Resume" }).dblclick();
    await cell(page, { row: 0, column: 0 }).focus();
    await press(page, "p");
    // Animations are frozen, so that the shield is still up at the second press however busy the machine is.
    await (await page.context().newCDPSession(page)).send("Animation.setPlaybackRate", { playbackRate: 0 });
    await press(page, "Enter", "Enter");
    expect([await matchOf(page, "played"), await focused(page)]).toEqual([1, expect.stringMatching(/^row/)]);
  },
);

inBrowserWithAudit("the end shows each figure once, and T tries the same board again", async (audit) => {
  const page = await open(PHONE);
  await cell(page, opening).click();
  const opened = await board(page);
  await cell(page, mine).click();
  const { figures } = await matchOf(page, "recording");
  expect(await counters(page)).toEqual(["3", figures[0].value]);
  expect(await page.locator("dt").allInnerTexts()).toEqual([
    ...["Mines left", "Time", "3BV", "3BV/s", "Efficiency", "Clicks"],
    ...["Openings", "Islands", "ZiNi"],
  ]);
  expect(await page.locator(".result dd").nth(1).innerText()).toBe(figures[2].value);
  expect(await page.locator(".spoken").allTextContents()).toEqual([
    "You lost.",
    expect.stringMatching(/^Time .* Clicks 2\.$/),
  ]);
  await audit(page);
  await press(page, "t");
  await cell(page, opening).click();
  expect([await board(page), await matchOf(page, "help")]).toEqual([opened, ["retry"]]);
});
