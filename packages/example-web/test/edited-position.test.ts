import { GAMES } from "@digfield/play";
import { expect } from "vitest";
import { board, button, cell, inBrowser, press, SLOW, status } from "../../elements/test/browser.ts";
import { choose, edited, mark, marks, open, openBeside, summary } from "./page.ts";
import { BEGINNER, screenshot, send } from "./pictures.ts";

const GAME = "#seed=a&game=minesweeper";
const BLANK = new Array(9).fill(".........");
const TYPED = BLANK.with(0, "12.......");

const shows = (page, rows) => expect.poll(() => edited(page), { timeout: 10_000 }).toEqual(rows);

/** Opens a game with two flags, and types two clues on a blank board. */
async function startEditing() {
  const page = await open(GAME);
  await cell(page, { row: 4, column: 4 }).click();
  await cell(page, { row: 0, column: 0 }).click({ button: "right" });
  const game = await board(page);
  await choose(page, "Game", "Edit a blank board");
  await shows(page, BLANK);
  await cell(page, { row: 0, column: 0 }).click();
  await press(page, "1", "2");
  await shows(page, TYPED);
  return { page, game };
}

async function linkOf(page) {
  await choose(page, "Game", "Link to this position");
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await page.keyboard.press("Escape");
  return new URL(link).hash;
}

inBrowser("a reload, Back and Forward lose neither an edited position nor the game", async () => {
  const { page, game } = await startEditing();
  await page.reload();
  await shows(page, TYPED);
  await page.goBack();
  await shows(page, undefined);
  expect([await board(page), new URL(page.url()).hash]).toEqual([game, GAME]);
  await page.goForward();
  await shows(page, TYPED);
  await page.reload();
  await button(page, "Back to game").click();
  expect(await board(page)).toEqual(game);
  await page.reload();
  await page.getByRole("grid").waitFor();
  expect(await board(page)).toEqual(game);
  await page.goBack();
  await shows(page, TYPED);
});

inBrowser("the menu returns to the last position, with its picture and its undo", SLOW, async () => {
  const page = await open();
  await send(page, await screenshot(page));
  await shows(page, BEGINNER);
  await cell(page, { row: 8, column: 8 }).click({ button: "right" });
  await choose(page, "Game", "Battleship");
  await shows(page, undefined);
  expect(await page.locator("picture-panel").count()).toBe(0);
  await choose(page, "Game", "Return to your edited position");
  await shows(page, BEGINNER.with(8, "00001...F"));
  await choose(page, "Game", "Undo");
  expect([await edited(page), await page.locator("picture-panel").count()]).toEqual([BEGINNER, 1]);
});

inBrowser(
  "a position's link opens it in another tab, stores nothing, and is refused if cut",
  SLOW,
  async () => {
    const { page } = await startEditing();
    const link = await linkOf(page);
    const stored = await page.evaluate("JSON.stringify(localStorage)");
    const tab = await openBeside(page, `${link}).`);
    await shows(tab, TYPED);
    expect(await tab.evaluate("JSON.stringify(localStorage)")).toBe(stored);
    await tab.getByRole("button", { name: "Back to your game" }).click();
    expect(await tab.title()).toBe("True/False · Digfield");

    for (const length of [link.length - 1, 20, "#position=".length]) {
      const cut = await openBeside(page, link.slice(0, length));
      expect(await status(cut)).toContain("This link is broken. Its position is cut off or mistyped.");
    }
    await choose(tab, "Game", "Open or paste");
    await tab.getByLabel("Or paste it here").fill(`Look: https://example.com/${link.slice(0, -2)}`);
    await tab.getByRole("button", { name: "Open", exact: true }).click();
    await tab.getByRole("alert").getByText("cut off").waitFor();
    await tab.getByLabel("Or paste it here").fill(`Look: https://example.com/${link}, please`);
    await tab.getByRole("button", { name: "Open", exact: true }).click();
    await shows(tab, TYPED);
  },
);

inBrowser("each game's position opens in the editor, and the game is kept", SLOW, async () => {
  const page = await open();
  for (const { title } of GAMES) {
    await choose(page, "Game", new RegExp(`^${title}$`));
    await expect.poll(() => page.title()).toContain(title);
    await choose(page, "Game", "Edit this position");
    await expect.poll(() => summary(page)).toBe(`${title}: editing a position`);
    await page.getByRole("button", { name: "Back to your game" }).click();
    await shows(page, undefined);
  }
});

inBrowser("editing a game's own position counts as help, and leaves the address alone", SLOW, async () => {
  const page = await open(GAME);
  await cell(page, { row: 4, column: 4 }).click();
  await choose(page, "Game", "Edit this position");
  const help = () => page.locator("digfield-game").evaluate(({ match }) => match?.help);
  await expect.poll(help).toContain("hint");
  expect(new URL(page.url()).hash).toMatch(/^#position=/);
  await page.goto(page.url().replace(/#.*/, GAME));
  await page.reload();
  await expect.poll(help).toContain("hint");
});

inBrowser("the page's keys and pastes leave the editor alone", SLOW, async () => {
  const page = await open("#seed=3&game=truefalse", { permissions: ["clipboard-read", "clipboard-write"] });
  await mark(page, 0, 1);
  await choose(page, "Game", "Edit a blank board");
  await cell(page, { row: 0, column: 0 }).click();
  await press(page, "F2", "t");
  expect((await edited(page))[0]).toMatch(/^treasure/);
  await page.evaluate('navigator.clipboard.writeText("7")');
  await page.getByLabel("Rows").focus();
  await page.keyboard.press("Control+v");
  await expect.poll(async () => (await edited(page)).length).toBe(7);
  await choose(page, "Game", "Back to your game");
  expect(await marks(page)).toBe(2);
});

inBrowser("a pasted position has a link, and keeps its edits through Done and a reload", SLOW, async () => {
  const page = await open();
  await page.locator("[type=file]").setInputFiles({
    name: "a",
    mimeType: "text/plain",
    buffer: Buffer.from("mines: 1\n1??\n???"),
  });
  await page.getByRole("button", { name: "Back to your game" }).waitFor();
  await shows(await openBeside(page, await linkOf(page)), ["1..", "..."]);
  await button(page, "Edit").click();
  await cell(page, { row: 1, column: 0 }).click();
  await press(page, "1");
  await button(page, "Done").click();
  await shows(page, undefined);
  await page.reload();
  await shows(page, ["1..", "1.."]);
});
