import { choose, open } from "../page.ts";

export { beginner, hiddenCells, lost, started, won } from "../../../play/test/records/games.ts";

export const link = (seed) => `#seed=${seed}&game=minesweeper`;
export const stored = (page) => page.evaluate(() => ({ ...localStorage }));
export const clockOf = (page) => page.locator("digfield-game").evaluate((game) => game.milliseconds);

/** Opens the page with a clock that moves only when the test moves it. */
export async function openStopped(hash, options) {
  const page = await open(hash, options);
  await page.clock.install({ time: new Date("2026-03-04T12:00:00") });
  await page.clock.pauseAt(new Date("2026-03-04T12:01:00"));
  return page;
}

/** Makes a match's moves on the page, from the move at index `from`, all in one task. */
export const playMoves = (page, match, from = 0) =>
  page.locator("digfield-board").evaluate((board, moves) => {
    for (const detail of moves)
      board.dispatchEvent(new CustomEvent("digfield-move", { detail, bubbles: true, composed: true }));
  }, match.moves().slice(from));

export async function openRecords(page) {
  await choose(page, "Game", "Records");
  const dialog = page.getByRole("dialog", { name: "Records" });
  await dialog.waitFor();
  return dialog;
}

export const textOf = async (dialog) => (await dialog.innerText()).replace(/\s+/g, " ");

/** Returns the text of the records dialog, and closes it. */
export async function recordsText(page) {
  const text = await textOf(await openRecords(page));
  await page.keyboard.press("Escape");
  return text;
}
