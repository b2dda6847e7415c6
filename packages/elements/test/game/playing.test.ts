import { expect } from "vitest";
import {
  board,
  button,
  cell,
  counters,
  focused,
  hold,
  host,
  inBrowser,
  press,
  SLOW,
  status,
} from "../browser.ts";
import { falseFlags, field, flagByOne, one, rowsOf, TAG, treasure, zero } from "../sample.ts";

const marked = field.reveal(one).game.mark(flagByOne).game;
const chorded = marked.chord(one).game;

inBrowser("T9: a click on a revealed cell does nothing, and a chord takes a gesture of its own", async () => {
  const page = await host(TAG);
  await cell(page, flagByOne).click({ button: "right" });
  await cell(page, flagByOne).click();
  await cell(page, one).dblclick();
  await cell(page, one).click();
  expect([await board(page), (await counters(page))[0]]).toEqual([rowsOf(marked), "3"]);
  for (const gesture of [{ clickCount: 2 }, { button: "middle" }, { modifiers: ["Shift"] }]) {
    await cell(page, one).click(gesture);
    expect(await board(page)).toEqual(rowsOf(chorded));
    await page.getByRole("button", { name: "Undo" }).click();
    expect(await board(page)).toEqual(rowsOf(marked));
  }
});

inBrowser("by touch, a tap reveals, and a long press marks or chords", async () => {
  const page = await host(TAG, { hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });
  const holdFor = async (at, game) => {
    await hold(page, at, () => expect.poll(() => board(page), { timeout: 5000 }).toEqual(rowsOf(game)));
    expect(await board(page)).toEqual(rowsOf(game));
  };
  await cell(page, one).tap();
  await holdFor(flagByOne, marked);
  await holdFor(one, chorded);
  // Lifting the finger must not reveal the false-flag that has just lost its mark.
  await holdFor(flagByOne, chorded.mark(flagByOne).game);
});

inBrowser.each(["light", "dark"])("T13: cells keep their colours in the %s theme", async (colorScheme) => {
  const page = await host(TAG, { colorScheme });
  for (const at of [zero, one]) await cell(page, at).click();
  const colour = (at) => cell(page, at).evaluate((element) => getComputedStyle(element).backgroundColor);
  expect(await Promise.all([treasure, zero, one].map(colour))).toEqual([
    "rgb(211, 211, 211)",
    "rgb(76, 184, 114)",
    "rgb(68, 70, 74)",
  ]);
});

inBrowser.each([
  ["no-preference", "reveal"],
  ["reduce", "none"],
])("with motion at %s, the animation is %s", SLOW, async (reducedMotion, name) => {
  const page = await host(TAG, { reducedMotion });
  // The animation is removed when it ends, so it is stopped for the test to see it.
  const session = await page.context().newCDPSession(page);
  await session.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await cell(page, one).click();
  expect(
    await cell(page, one)
      .locator(".face")
      .evaluate((face) => getComputedStyle(face, "::after").animationName),
  ).toBe(name);
});

inBrowser("cells and moves are described in words, and a flood fill in one sentence", SLOW, async () => {
  const page = await host(TAG);
  const place = (at) => `ow ${at.row + 1}, column ${at.column + 1}`;
  await cell(page, one).click();
  const { trueNearby } = field.solution().get(one);
  expect(await cell(page, one).getAttribute("aria-label")).toBe(
    `r${place(one)}: 1 false, ${trueNearby} true`,
  );
  await cell(page, zero).click();
  expect(await status(page)).toBe(
    `R${place(zero)} opened ${field.reveal(one).game.reveal(zero).changed.length} cells.`,
  );
});

inBrowser("nothing hidden is in the DOM: two boards that look alike have the same markup", async () => {
  const markup = async (tag) => {
    const page = await host(tag);
    await cell(page, one).click({ button: "right" });
    const trees = await page
      .locator("digfield-game, digfield-board")
      .evaluateAll((elements) => elements.map(({ shadowRoot }) => shadowRoot.innerHTML));
    expect(trees).toHaveLength(2);
    return trees.join().replace(/<!--.*?-->|0:0\d/g, "");
  };
  expect(await markup(TAG)).toBe(await markup(TAG.replace("abc", "abcd")));
});

inBrowser("any game can be stepped through, which changes nothing and takes no move", async () => {
  const page = await host(TAG);
  for (const at of [one, zero, treasure]) await cell(page, at).click();
  const latest = await board(page);
  expect(await page.getByRole("slider").count()).toBe(0);
  await press(page, "PageUp");
  await page.getByRole("slider").fill("1");
  expect([await board(page), await status(page)]).toEqual([
    rowsOf(field.reveal(one).game),
    expect.stringMatching(/^Move 1 of 3/),
  ]);
  await cell(page, falseFlags[0]).click();
  expect(await status(page)).toContain("earlier position");
  await button(page, "Previous").click();
  expect(await board(page)).toEqual(rowsOf(field));
  await press(page, "PageDown", "Escape");
  expect([await board(page), await focused(page)]).toEqual([latest, "Previous"]);
  for (const name of ["Undo", "Undo", "Redo", "Redo"]) await button(page, name).click();
  expect(await board(page)).toEqual(latest);
});

inBrowser("Enter twice on Hint plays nothing, and each hint and its end are announced", SLOW, async () => {
  const page = await host(TAG);
  await button(page, "Hint").press("Enter");
  const first = await page.locator('[role="status"] span').elementHandle();
  expect([await press(page, "Enter"), await board(page)]).toEqual(["Hint", rowsOf(field)]);
  expect(await first.evaluate((span) => span.isConnected)).toBe(false);
  expect(await page.locator('[data-light="target"]').getAttribute("tabindex")).toBe("0");
  await press(page, "Escape");
  expect(await status(page)).toBe("The hint is put away.");
});

inBrowser(
  "a loss is announced, a double click opens its review, and U there only steps back",
  SLOW,
  async () => {
    const page = await host(TAG);
    for (const at of [one, falseFlags[0]]) await cell(page, at).click();
    expect(await status(page)).toContain("You lost.");
    await button(page, "Review").dblclick();
    expect(await status(page)).toMatch(/^Move 2 of 2/);
    await press(page, "u", "Escape");
    expect(await page.evaluate('document.querySelector("digfield-game").match.status')).toBe("lost");
  },
);

inBrowser("the clock stops while every move is undone, or the game is off the page", SLOW, async () => {
  const page = await host(TAG);
  await page.clock.install();
  await cell(page, one).click();
  await press(page, "u");
  await page.clock.fastForward(600_000);
  await press(page, "y");
  await page.evaluate('game = document.querySelector("digfield-game"); game.remove()');
  await page.clock.fastForward(600_000);
  await page.evaluate("document.body.append(game)");
  await page.clock.fastForward(60_000);
  expect((await counters(page))[2]).toMatch(/^1:\d\d$/);
});
