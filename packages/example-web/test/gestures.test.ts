import { expect } from "vitest";
import {
  board,
  button,
  cell,
  focused,
  inBrowser,
  press,
  SLOW,
  settled,
  status,
} from "../../elements/test/browser.ts";
import { centreOf, doubleEnter, doubleTap, holdKey, touch } from "../../elements/test/gestures.ts";
import { falseFlags, field, flagByOne, LINK, one, rowsOf } from "../../elements/test/sample.ts";
import { choose, open } from "./page.ts";

const PHONE = { viewport: { width: 360, height: 640 } };
const TAP = ["start", "end"];
const ONE_MOVE = rowsOf(field.reveal(one).game);

const title = (page, name) => page.getByRole("menubar").getByRole("menuitem", { name });
const ticked = (page) => page.getByRole("menuitemradio", { name: "Random start" });
const popups = (page) => page.locator("dialog[open] h2").allInnerTexts();

async function begun(options) {
  const page = await open(LINK, options);
  await cell(page, one).click();
  return page;
}

/** Makes a popup open with its Close button on this point. */
const putCloseAt = (page, { x, y }) =>
  page.addStyleTag({
    content: `.popup .primary { position: fixed; left: ${x - 20}px; top: ${y - 20}px }`,
  });

inBrowser("a tap or a double tap that closes a menu plays nothing, and the next tap does", SLOW, async () => {
  const page = await begun(PHONE);
  const flag = await centreOf(cell(page, falseFlags.at(-1)));
  for (const close of [
    () => doubleTap(page, ticked(page)),
    () => ticked(page).dblclick(),
    () => touch(page, flag, [...TAP, ...TAP, ...TAP]),
    () => page.mouse.dblclick(flag.x, flag.y),
    async () => {
      // Safari may take the focus from the menu, and so close it, while the finger is down.
      await touch(page, flag, ["start"]);
      await page.evaluate("document.activeElement.blur()");
      await touch(page, flag, ["end"]);
    },
  ]) {
    await title(page, "Difficulty").click();
    await close();
    expect([await page.getByRole("menu").count(), await board(page)], String(close)).toEqual([0, ONE_MOVE]);
  }
  await touch(page, flag, TAP);
  expect(await popups(page)).toEqual(["You lost"]);
});

inBrowser(
  "a popup survives the double tap that opened it, and one that closes it plays nothing",
  async () => {
    const page = await begun(PHONE);
    const flag = await centreOf(cell(page, falseFlags[0]));
    await putCloseAt(page, flag);
    await touch(page, flag, [...TAP, ...TAP]);
    expect(await popups(page)).toEqual(["You lost"]);
    await touch(page, flag, [...TAP, ...TAP]);
    expect(await popups(page)).toEqual([]);
    await button(page, "Undo").click();
    await page.mouse.dblclick(flag.x, flag.y);
    expect(await popups(page)).toEqual(["You lost"]);
  },
);

inBrowser("a popup survives the long press that opened it", SLOW, async () => {
  const page = await open("#game=bonedig&size=1&lines=1&seed=1", PHONE);
  const bone = await centreOf(cell(page, { row: 0, column: 0 }));
  await putCloseAt(page, bone);
  await touch(page, bone, ["start"]);
  await page.getByRole("dialog").waitFor();
  await touch(page, bone, ["end"]);
  expect(await popups(page)).toEqual(["You won"]);
});

inBrowser.each([
  ["Enter twice", doubleEnter],
  ["Enter held", (page) => holdKey(page, "Enter")],
  ["Space held", (page) => holdKey(page, "Space")],
])("%s does one thing in a menu, in a dialog and on the board", SLOW, async (_, gesture) => {
  const page = await begun();
  await title(page, "Game").focus();
  await gesture(page);
  expect([await focused(page), await board(page)]).toEqual([expect.stringMatching(/^New game/), ONE_MOVE]);
  await press(page, "h");
  await gesture(page);
  await settled(page);
  expect([await focused(page), await board(page)]).toEqual([
    expect.stringMatching(/the cell to play$/),
    ONE_MOVE,
  ]);
  await title(page, "Size").press("ArrowDown");
  await gesture(page);
  expect([await popups(page), await board(page)]).toEqual([["Board size"], ONE_MOVE]);
  await press(page, "Escape");
  await page.locator('[role="gridcell"]:focus').waitFor();
  await cell(page, falseFlags[0]).focus();
  await gesture(page);
  expect(await popups(page)).toEqual(["You lost"]);
  expect(await press(page, "Shift+Tab", "Shift+Tab")).toBe("Undo");
  await gesture(page);
  expect([await popups(page), await board(page)]).toEqual([[], ONE_MOVE]);
});

inBrowser(
  "Review in the popup speaks once the popup is gone, with the focus on the board",
  SLOW,
  async () => {
    const page = await begun();
    await cell(page, falseFlags[0]).click();
    await page.getByRole("dialog").waitFor();
    await page.locator('[role="status"]').evaluate((region) => {
      window.behindDialog = [];
      const note = () => window.behindDialog.push(document.querySelector("dialog[open]") !== null);
      new MutationObserver(note).observe(region, { childList: true });
    });
    await page.getByRole("dialog").getByRole("button", { name: "Review" }).click();
    await settled(page);
    expect([await page.evaluate("behindDialog"), await status(page), await focused(page)]).toEqual([
      [false],
      expect.stringMatching(/^Move 2 of 2/),
      expect.stringMatching(/^row /),
    ]);
    await choose(page, "Help", "How to play");
    expect(await page.getByRole("dialog").textContent()).toContain(
      "New game N Same board T Pause P Undo U Redo Y",
    );
  },
);

inBrowser(
  "the middle button chords, and does not paste the selected text as it would on Linux",
  SLOW,
  async () => {
    const page = await begun();
    await cell(page, flagByOne).click({ button: "right" });
    await page.locator("h1").dblclick();
    await cell(page, one).click({ button: "middle" });
    const chorded = field.reveal(one).game.mark(flagByOne).game.chord(one).game;
    expect([await board(page), await popups(page)]).toEqual([rowsOf(chorded), []]);
  },
);
