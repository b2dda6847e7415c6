import { expect } from "vitest";
import { board, button, cell, focused, host, inBrowser, press, SLOW, settled, status } from "../browser.ts";
import { doubleTap, holdKey } from "../gestures.ts";
import { falseFlags, field, flagByOne, one, rowsOf, TAG } from "../sample.ts";

/** What the live region is given when a key is pressed, or nothing if it is left as it was. */
async function heard(page, key) {
  await page.locator('[role="status"] > span').evaluate((span) => span.classList.add("heard"));
  await press(page, key);
  return (await page.locator('[role="status"] > span:not(.heard)').allTextContents()).join();
}

inBrowser("every key is answered in the live region, in a hint and in a review", async () => {
  const page = await host(TAG);
  await cell(page, one).click();
  const hint = await heard(page, "h");
  expect([hint, await focused(page)]).toEqual([
    expect.stringMatching(/row \d/i),
    expect.stringMatching(/the cell to play$/),
  ]);
  const expectAnswers = async (answers) => {
    for (const [key, words] of answers) expect(await heard(page, key), key).toMatch(words);
  };
  await expectAnswers([
    ["h", hint],
    ["o", "False-flag odds are shown"],
    ["Escape", /^The hint is put away.$/],
    ["y", "nothing to redo"],
    ["r", "review the game once it is over"],
  ]);
  await cell(page, falseFlags[0]).click();
  await expectAnswers([
    ["h", "The game is over"],
    ["r", /^Move 2 of 2/],
    ["o", "Treasure odds are shown"],
    ["PageDown", /no later move.$/],
    ["PageDown", /no later move.$/],
    ["PageUp", /^Move 1 of 2/],
    ["PageUp", /no earlier move.$/],
    ["Enter", "End the review first"],
    ["Escape", "The review is closed"],
  ]);
});

inBrowser(
  "in a review the focus follows the move, a click plays nothing, and Previous keeps its job",
  SLOW,
  async () => {
    const page = await host(TAG);
    for (const at of [one, falseFlags[0]]) await cell(page, at).click();
    expect(await press(page, "r", "PageUp")).toContain(`row ${one.row + 1}, column ${one.column + 1}:`);
    await cell(page, falseFlags[1]).click();
    expect(await status(page)).toMatch(/^This is an earlier position\. End the review first\. Move 1 of 2\./);
    await button(page, "Previous").focus();
    expect([await press(page, "Escape", "Enter"), await status(page)]).toEqual([
      "Previous",
      expect.stringMatching(/^Move 1 of 2/),
    ]);
  },
);

inBrowser("Page Down reads a long message to its end, and the next one starts at its top", SLOW, async () => {
  const page = await host(TAG);
  const note = page.locator(".note");
  const scrolled = () => note.evaluate(({ scrollTop }) => scrollTop);
  const say = (words) => page.locator("digfield-game").evaluate((game, text) => game.say(text), words);
  await cell(page, one).click();
  await say("Long words. ".repeat(200));
  await press(page, "PageDown", "PageDown");
  const lowest = await scrolled();
  await press(page, "PageUp");
  expect([(await scrolled()) > 0, (await scrolled()) < lowest, await status(page)]).toEqual([
    true,
    true,
    expect.stringMatching(/^Long words/),
  ]);
  await say("More words. ".repeat(200));
  expect(await scrolled()).toBe(0);
});

inBrowser("on iOS a double tap chords on an open clue only, and presses a switch once", SLOW, async () => {
  const page = await host(TAG);
  const marked = field.mark(flagByOne).game.reveal(one).game;
  await cell(page, flagByOne).click({ button: "right" });
  await doubleTap(page, cell(page, one));
  expect(await board(page)).toEqual(rowsOf(marked));
  await doubleTap(page, cell(page, one));
  expect(await board(page)).toEqual(rowsOf(marked.chord(one).game));
  await doubleTap(page, button(page, "Undo"));
  expect(await board(page)).toEqual(rowsOf(field.mark(flagByOne).game));
  await doubleTap(
    page,
    cell(
      page,
      falseFlags.findLast((at) => at.row !== flagByOne.row),
    ),
  );
  expect(await status(page)).toContain("You lost.");
  await doubleTap(page, button(page, "Review"));
  await settled(page);
  expect(await button(page, "Review").getAttribute("aria-pressed")).toBe("true");
  await button(page, "Review").focus();
  await holdKey(page, "Enter");
  expect(await status(page)).toContain("The review is closed");
});

inBrowser("it says that a board is no-guess", SLOW, async () => {
  const page = await host('<digfield-game start="no-guess" seed="1"></digfield-game>');
  expect(await page.locator('[part="summary"]').innerText()).toBe("10 × 10, easy, no-guess start");
});
