import { expect } from "vitest";
import { cell, inBrowser, press, SLOW, status } from "../../../elements/test/browser.ts";
import { choose, duplicate, open, PAGE, release, resume, STALLING, stall } from "../page.ts";
import {
  beginner,
  link,
  lost,
  openRecords,
  openStopped,
  playMoves,
  recordsText,
  started,
  stored,
  textOf,
  won,
} from "./playing.ts";

async function win(page, seed, milliseconds) {
  await page.goto(PAGE + link(seed));
  await cell(page, { row: 0, column: 0 }).click();
  await page.clock.fastForward(milliseconds);
  await playMoves(page, won(beginner(seed)), 1);
  return status(page);
}

inBrowser("a best time is announced with no popup, and is listed after a reload", async () => {
  const page = await openStopped(link("a"));
  expect(await win(page, "a", 9876)).toMatch(/^New best time: 9\.876 s\. .*You won/);
  expect(await win(page, "b", 4000)).toMatch(/^New best time: 4\.000 s, down from 9\.876 s\./);
  expect(await win(page, "c", 5000)).toMatch(/^Your second best time\./);
  expect(await page.getByRole("dialog").count()).toBe(0);
  await page.reload();
  const speed = (won(beginner("b")).measures().threeBV / 4).toFixed(3);
  expect(await recordsText(page)).toMatch(
    new RegExp(`Played 3 Win rate 100% Streak 3 .* 1 4.000 s ${speed} Mar 4, 2026 2 5.000 s .* 3 9.876 s`),
  );
});

inBrowser(
  "a loss counts once through an undo, a redo, a reload, a second tab, a win and a retry",
  SLOW,
  async () => {
    const page = await open(link("a"));
    await playMoves(page, lost(beginner("a")));
    await press(page, "u", "y", "u");
    await page.reload();
    const second = await duplicate(page);
    await playMoves(second, won(beginner("a")), 1);
    expect(await status(second)).toMatch(/^Row.*You won after undoing a loss/);
    await second.locator("digfield-game").evaluate((game) => game.retry());
    await playMoves(second, won(beginner("a")), 1);
    expect(await status(second)).toMatch(/^Row.*You won/);
    expect(await recordsText(page)).toMatch(/0 won, 1 lost and 0 abandoned\. Best times Win a new board/);
  },
);

inBrowser(
  "a hint before the first move is remembered by a reload, and its win is kept apart",
  SLOW,
  async () => {
    const page = await open(link("a"));
    await press(page, "h");
    await page.evaluate("sessionStorage.clear()");
    await page.reload();
    await playMoves(page, won(beginner("a")));
    expect(await recordsText(page)).toMatch(
      /Played 0 .* 1 win with help or undo is kept apart\. Best times Win/,
    );
  },
);

inBrowser("a board from a file, or one that was played before, never counts", SLOW, async () => {
  const page = await openStopped(link("a"));
  await win(page, "a", 9000);
  await page.evaluate(() => {
    for (const key of Object.keys(localStorage))
      if (key.startsWith("digfield.game.")) localStorage.removeItem(key);
  });
  await press(page, "n");
  expect(await win(page, "a", 1000)).toMatch(/^Row.*You won/);
  const buffer = Buffer.from(JSON.stringify(started(beginner("b")).save()));
  await page.locator("[type=file]").setInputFiles({ name: "a", mimeType: "text/plain", buffer });
  await expect.poll(() => status(page)).not.toContain("You won");
  await page.reload();
  await page.clock.fastForward(500);
  await playMoves(page, won(beginner("b")), 1);
  expect(await status(page)).toMatch(/^Row.*You won/);
  expect(await recordsText(page)).toMatch(/Played 1 .* 1 9\.000 s \S+ Mar 4, 2026 Export/);
});

inBrowser("a new board abandons a started game, until that is resumed and finished", SLOW, async () => {
  const page = await openStopped(link("a"));
  await win(page, "a", 9000);
  await press(page, "n", "m", "n");
  await page.goto(PAGE + link("b"));
  await cell(page, { row: 0, column: 0 }).click();
  for (const game of ["BoneDig", "Minesweeper"]) await choose(page, "Game", game);
  expect(await recordsText(page)).toContain("Played 1 Win rate 100% Streak 1");
  await page.clock.fastForward(1500);
  await press(page, "n");
  expect(await recordsText(page)).toMatch(/Played 2 Win rate 50% Streak 0 .* 1 abandoned/);
  await resume(page, "1 move in 0:01");
  await playMoves(page, won(beginner("b")), 1);
  expect(await status(page)).toContain("New best time: 1.500 s");
  expect(await recordsText(page)).toMatch(/Played 2 Win rate 100% Streak 2 .* 0 abandoned/);
});

inBrowser(
  "a restart does not wait for a judgement, which then offers a board for practice",
  SLOW,
  async () => {
    const page = await open(link("b"), { before: STALLING });
    await stall(page);
    await playMoves(page, lost(beginner("b")));
    await press(page, "n");
    expect(await status(page)).toMatch(/^Started a new board/);
    const dialog = await openRecords(page);
    expect(await textOf(dialog)).toContain("1 loss has not been judged.");
    await release(page);
    await dialog.getByText("1 of 1 loss was avoidable.").waitFor();
    await dialog.getByRole("button", { name: "Practise" }).click();
    await page.locator('[role="gridcell"]:focus').waitFor();
    expect(await page.locator("digfield-game").evaluate((game) => game.match.summary())).toBe(
      "beginner, no-guess, one-clue grade",
    );
  },
);

inBrowser("a judgement that a reload cut short is made again", SLOW, async () => {
  const page = await open(link("b"), { before: STALLING });
  await stall(page);
  await playMoves(page, lost(beginner("b")));
  await page.evaluate("delete sessionStorage.stalled");
  await page.reload();
  await (await openRecords(page)).getByText("1 of 1 loss was avoidable.").waitFor();
});

inBrowser(
  "with full storage a result is kept with a warning, and is stored once there is room",
  SLOW,
  async () => {
    const page = await openStopped(link("a"));
    await page.evaluate(() => {
      const write = Storage.prototype.setItem;
      Storage.prototype.setItem = function (key, text) {
        if (this === localStorage && !sessionStorage.room)
          throw new DOMException("full", "QuotaExceededError");
        write.call(this, key, text);
      };
    });
    expect(await win(page, "a", 9000)).toMatch(/^New best time.*cannot save your records/);
    expect([await stored(page), await recordsText(page)]).toEqual([{}, expect.stringContaining("Played 1")]);
    await page.evaluate("sessionStorage.room = 'yes'");
    expect(await win(page, "b", 8000)).not.toContain("cannot save your records");
    await page.reload();
    expect(await recordsText(page)).toContain("Played 2");
  },
);
