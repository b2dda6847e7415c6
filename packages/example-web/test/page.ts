import { board, cell, visit } from "../../elements/test/browser.ts";

export const PAGE = new URL("../dist/index.html", import.meta.url).href;

/** Opens the built page as a file. */
export async function open(hash = "", options = {}) {
  const page = await visit(PAGE + hash, options);
  await page.getByRole("grid").waitFor();
  return page;
}

/** Picks an item from a menu, with the mouse. */
export async function choose(page, menu, item) {
  await page.getByRole("menubar").getByRole("menuitem", { name: menu }).click();
  await page.getByRole("menu").getByText(item).click();
}

/** Waits for a native dialog with this name, and closes it with a button. */
export async function dismiss(page, name, button = "Close") {
  await page
    .locator("dialog[open]")
    .and(page.getByRole("dialog", { name }))
    .getByRole("button", { name: button })
    .click();
  await page.locator('[role="gridcell"]:focus').waitFor();
}

/** Opens the page in another tab of the same browser. */
export async function openBeside(page, hash = "") {
  const tab = await page.context().newPage();
  await tab.goto(PAGE + hash);
  await tab.getByRole("grid").waitFor();
  return tab;
}

/** Opens a copy of a tab, with its `sessionStorage`, as the browser's Duplicate does. */
export async function duplicate(page) {
  const [tab] = await Promise.all([page.waitForEvent("popup"), page.evaluate("void open(location.href)")]);
  await tab.getByRole("grid").waitFor();
  return tab;
}

/** Runs ahead of the page's scripts. While `sessionStorage.stalled` is set, the worker is sent no job. */
export const STALLING = `{
  const [post, jobs] = [Worker.prototype.postMessage, []];
  Worker.prototype.postMessage = function (job) {
    if (sessionStorage.stalled) jobs.push(() => post.call(this, job));
    else post.call(this, job);
  };
  window.release = () => {
    delete sessionStorage.stalled;
    for (const send of jobs.splice(0)) send();
  };
}`;

export const stall = (page) => page.evaluate("sessionStorage.stalled = 'yes'");
export const release = (page) => page.evaluate("release()");
export const dealing = (page) => page.locator('[aria-busy="true"]').waitFor();
export const summary = (page) => page.locator(".summary").innerText();

/** The cells in the editor as rows of text, with "." for a hidden cell and "F" for a flag. */
export const edited = (page) =>
  page
    .locator("digfield-game")
    .evaluate(({ editor }) =>
      editor?.cells.map((row) => row.map((cell) => ({ hidden: ".", flag: "F" })[cell] ?? cell).join("")),
    );

/** Marks these cells of the top row. */
export async function mark(page, ...columns) {
  for (const column of columns) await cell(page, { row: 0, column }).click({ button: "right" });
}

export const marks = async (page) => (await board(page)).join("").split("!").length - 1;

/** What the Game menu lists to resume, without the times. */
export async function unfinished(page) {
  await choose(page, "Game", "Resume a game");
  await page.getByRole("dialog", { name: "Resume a game" }).waitFor();
  const entries = await page.locator(".unfinished button").allInnerTexts();
  await page.keyboard.press("Escape");
  return entries.map((text) => text.replace(/ in \d.*/, "").replace("\n", ": "));
}

export async function resume(page, name) {
  await choose(page, "Game", "Resume a game");
  await page.getByRole("dialog").getByRole("button", { name }).click();
}
