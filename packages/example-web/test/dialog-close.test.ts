// A dialog's `close` event comes a frame or more after it has closed, and a quick player has moved on by then.
import { expect } from "vitest";
import { focused, inBrowser, inBrowserCases, SLOW } from "../../elements/test/browser.ts";
import { choose, open } from "./page.ts";

const MINESWEEPER = "#seed=a&game=minesweeper";

/** Opens a dialog, closes it, and runs `meanwhile` in the page before the `close` event. It resolves after that event. */
async function closeAnd(page, [menu, item], meanwhile) {
  await choose(page, menu, item);
  await page.locator("dialog[open]").evaluate(async (dialog, code) => {
    const closed = new Promise((resolve) => dialog.addEventListener("close", resolve));
    dialog.close();
    new Function(code)();
    await closed;
  }, meanwhile);
}

const DIALOGS = [
  ["Game", "Records"],
  ["Game", "Open or paste"],
  ["Game", "Resume a game"],
  ["Level", "Custom"],
];

inBrowserCases(DIALOGS)(
  "a menu that is opened just after %s > %s has closed stays open",
  async (...dialog) => {
    const page = await open(MINESWEEPER);
    await closeAnd(page, dialog, 'document.querySelector(".title").click()');
    expect(await page.getByRole("menu").count()).toBe(1);
  },
);

inBrowser("a button that is focused just after a dialog has closed keeps the focus", SLOW, async () => {
  const page = await open(MINESWEEPER);
  const buttons = 'document.querySelector("digfield-game").shadowRoot.querySelectorAll(".toolbox button")';
  await closeAnd(page, DIALOGS[0], `[...${buttons}].find((one) => /Hint/.test(one.textContent)).focus()`);
  expect(await focused(page)).toContain("Hint");
});

inBrowser("the board takes the focus if a dialog has closed and nothing has it", SLOW, async () => {
  const page = await open(MINESWEEPER);
  await closeAnd(page, DIALOGS[0], "document.activeElement.blur()");
  expect(await focused(page)).toMatch(/^row/);
});

inBrowser("a file that is dropped just after the Open dialog has closed is opened", SLOW, async () => {
  const page = await open(MINESWEEPER);
  await closeAnd(
    page,
    DIALOGS[1],
    `const [dataTransfer, { arrayBuffer }] = [new DataTransfer(), Blob.prototype];
    const closed = new Promise((resolve) => addEventListener("close", resolve, true));
    Blob.prototype.arrayBuffer = function () { return closed.then(() => new Promise((later) => setTimeout(later))).then(() => arrayBuffer.call(this)); };
    dataTransfer.items.add(new File(["lines: 2\\nX..\\no..\\n..."], "position.txt"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));`,
  );
  await expect.poll(() => page.locator("h1").innerText(), { timeout: 10_000 }).toBe("BoneDig");
});
