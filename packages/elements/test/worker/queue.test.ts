import { Match } from "@digfield/play";
import { expect } from "vitest";
import { board, button, cell, expectAccessible, host, inBrowser, SLOW, settled, status } from "../browser.ts";
import { field, one, rowsOf, TAG, zero } from "../sample.ts";
import { FOR_EVER, jobs, slowBy, watchWorkers } from "./watch.ts";

const NO_GUESS = '<digfield-game start="no-guess" difficulty="hard" seed="3"></digfield-game>';
const noGuess = Match.create({ start: "no-guess", difficulty: "hard", seed: 3 });
const match = Match.load(field.save());
const open = (body = TAG) => host(body, { before: watchWorkers });
const onGame = (page, script) => page.locator("digfield-game").evaluate(script);
const wait = (page) => page.locator('[aria-live="polite"] [part="wait"]');

inBrowser(
  "play goes on while the worker is busy, and stale work does not hold up the next",
  SLOW,
  async () => {
    const page = await open(`<main><h1>Game</h1>${TAG}</main>`);
    await slowBy(page, FOR_EVER);
    await button(page, "Hint").click();
    expect(await wait(page).innerText()).toBe("Looking for a hint…");
    await expectAccessible(page);
    await cell(page, one).click();
    expect(await board(page)).toEqual(rowsOf(field.reveal(one).game));
    await slowBy(page, 0);
    await button(page, "Hint").click();
    expect(await status(page)).toBe(match.play("reveal", one).game.hint().text);
    await wait(page).waitFor({ state: "detached" });
    await expect.poll(() => page.workers().length, { timeout: 5000 }).toBe(1);
  },
);

inBrowser("a late answer for an old position is dropped", async () => {
  const page = await open();
  await button(page, "Hint").click();
  await settled(page);
  await cell(page, one).click();
  const before = await page.evaluate("answers");
  // The grace for stale work never runs out, so that the answer does come.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await onGame(page, (game) => [game.hint(), game.undo()]);
  await expect.poll(() => page.evaluate("answers"), { timeout: 5000 }).toBe(before + 1);
  expect([await status(page), await page.locator("[data-light]").count()]).toEqual([
    "Took back the last move.",
    0,
  ]);
});

inBrowser(
  "the busy indicator shows only after a delay, and then stays long enough to read",
  SLOW,
  async () => {
    const page = await open();
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await slowBy(page, FOR_EVER);
    const after = (time) => page.clock.runFor(time).then(() => wait(page).count());
    await onGame(page, (game) => game.hint());
    expect([await after(200), await after(100)]).toEqual([0, 1]);
    await onGame(page, (game) => game.newGame());
    expect([await after(300), await after(300)]).toEqual([1, 0]);
  },
);

inBrowser("a solver's error becomes a message, and takes the odds off", async () => {
  const page = await open();
  await page.evaluate("extra = { match: { save: {}, options: {} } }");
  await button(page, "Treasure odds").click();
  expect(await status(page)).toMatch(/save/);
  expect([await button(page, "Treasure odds").getAttribute("aria-pressed"), await jobs(page)]).toEqual([
    "false",
    ["odds"],
  ]);
});

inBrowser(
  "a no-guess board is dealt in the worker, and clicks during a deal are not played",
  SLOW,
  async () => {
    const page = await open(NO_GUESS);
    expect(await onGame(page, (game) => game.updateComplete.then(() => game.match.save()))).toEqual(
      noGuess.save(),
    );
    expect(await status(page)).toContain(noGuess.narration());
    await slowBy(page, FOR_EVER);
    await button(page, "New game").click();
    expect(await wait(page).innerText()).toBe("Dealing the board…");
    await cell(page, noGuess.hint().position).click();
    expect(await onGame(page, (game) => game.match.played)).toBe(0);
    await slowBy(page, 0);
    await button(page, "New game").press("n");
    await settled(page);
    expect(await onGame(page, ({ match }) => [match.played, match.save().seed === 3])).toEqual([0, false]);
    expect(await jobs(page)).toEqual(["deal", "deal", "deal"]);
  },
);

inBrowser(
  "each game has its own worker, which ends when it is removed and goes on when it is back",
  SLOW,
  async () => {
    const page = await open(TAG + TAG);
    const [first, second] = await page.locator("digfield-game").all();
    await slowBy(page, FOR_EVER);
    await button(first, "Hint").click();
    await slowBy(page, 0);
    await cell(second, zero).click();
    await button(second, "Hint").click();
    expect(await status(second)).toBe(match.play("reveal", zero).game.hint().text);
    await page.evaluate("games = [...document.body.children]; document.body.replaceChildren()");
    await expect.poll(() => page.workers().length, { timeout: 5000 }).toBe(0);
    await page.evaluate("document.body.append(games[0])");
    expect(await status(page)).toBe(match.hint().text);
  },
);

inBrowser("where a policy forbids workers, it deals and hints on the page's thread", async () => {
  const page = await host(NO_GUESS, { policy: "worker-src 'none'", before: watchWorkers });
  await button(page, "Hint").click();
  expect([await status(page), await page.evaluate("answers")]).toEqual([noGuess.hint().text, 0]);
});

inBrowser(
  "a no-guess first reveal is dealt in the worker, once, and a click meanwhile is not played",
  async () => {
    const page = await open(
      '<digfield-game game="minesweeper" first-click="no-guess" seed="3"></digfield-game>',
    );
    const [mark, first] = [
      { row: 0, column: 0 },
      { row: 4, column: 4 },
    ];
    const start = Match.create({ game: "minesweeper", "first-click": "no-guess", seed: "3" });
    const marked = start.play("mark", mark, { milliseconds: 0 }).game;
    const dealt = marked.play("reveal", first, { milliseconds: 0, clicks: { left: 2 } }).game;
    await cell(page, mark).click({ button: "right" });
    await cell(page, mark).click();
    await cell(page, first).evaluate((tile) => [tile.click(), tile.parentNode.lastElementChild.click()]);
    expect([await status(page), await onGame(page, (game) => game.match.save()), await jobs(page)]).toEqual([
      dealt.narration(),
      dealt.save(),
      ["reveal"],
    ]);
  },
);
