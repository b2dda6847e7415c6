import { expect } from "vitest";
import { button, cell, host, inBrowser, SLOW, status } from "../browser.ts";
import { one, TAG, zero } from "../sample.ts";
import { watchWorkers } from "../worker/watch.ts";

const FRAME =
  '<iframe title="Game" srcdoc="<!doctype html>" style="width: 900px; height: 650px; border: 0"></iframe>';

/** What the styles and the registered properties decide about a cell. */
const lookOf = (within) =>
  cell(within, one).evaluate((element) => {
    const style = getComputedStyle(element);
    const grid = getComputedStyle(element.closest('[role="grid"]'));
    return [style.width, style.backgroundColor, grid.getPropertyValue("--_digfield-pitch")];
  });

inBrowser("the document hears a game and a board that are inside another shadow root", async () => {
  const page = await host(`<div></div><script>
    const root = document.querySelector("div").attachShadow({ mode: "open" });
    root.innerHTML = '${TAG}<digfield-board id="own"></digfield-board>';
    root.lastChild.tiles = Digfield.Match.create().tiles();
    heard = new Set();
    for (const name of ["change", "help", "refusal", "click", "move"])
      document.addEventListener("digfield-" + name, (event) => heard.add(name + " " + event.composedPath()[0].localName));
  </script>`);
  await cell(page.locator("#own"), one).click();
  expect(await page.evaluate("[...heard]")).toEqual(["click digfield-board", "move digfield-board"]);
  const game = page.locator("digfield-game");
  await cell(game, one).click();
  await page.keyboard.press("m");
  await button(game, "Hint").click();
  await status(game);
  expect(await page.evaluate("[...heard]")).toEqual(
    expect.arrayContaining(["change digfield-game", "refusal digfield-game", "help digfield-game"]),
  );
});

inBrowser(
  "a game keeps its look, its moves and its worker in an iframe, and back out of it",
  SLOW,
  async () => {
    const page = await host(`${TAG}${FRAME}`, { before: watchWorkers });
    const frame = page.frameLocator("iframe");
    const look = await lookOf(page);
    await page.evaluate(
      `game = document.querySelector("digfield-game"); frames[0].document.body.append(game)`,
    );
    expect(await lookOf(frame)).toEqual(look);
    // A press is followed by listeners on the window.
    await cell(frame, one).hover();
    await page.mouse.down();
    await cell(frame, zero).hover();
    await page.mouse.up();
    expect(await page.evaluate("game.match.moves().map(({ position }) => position)")).toEqual([zero]);
    await button(frame, "Hint").click();
    expect([await status(frame), await page.evaluate("answers")]).toEqual([
      await page.evaluate("game.match.hint().text"),
      1,
    ]);
    await page.evaluate(
      `Object.defineProperty(frames[0].document, "hidden", { value: true }).dispatchEvent(new Event("visibilitychange"))`,
    );
    await frame.getByRole("button", { name: "Resume" }).first().waitFor();
    await page.evaluate(
      `document.body.prepend(game); document.querySelector("iframe").remove(); game.undo()`,
    );
    expect(await lookOf(page)).toEqual(look);
  },
);

inBrowser(
  "a game that is first drawn in another window has its look, and follows its size",
  SLOW,
  async () => {
    const page = await host(TAG);
    const [popup] = await Promise.all([
      page.waitForEvent("popup"),
      page.evaluate(`game = Object.assign(document.createElement("digfield-game"), { rows: 6, columns: 8 });
      open().document.body.append(game)`),
    ]);
    expect(await lookOf(popup)).toEqual(await lookOf(page));
    await page.evaluate(
      `Object.assign(game, { game: "minesweeper", rows: 100, columns: 100, style: "width: 400px; height: 500px" })`,
    );
    const drawn = () => popup.getByRole("gridcell").count();
    await expect.poll(drawn).toBeGreaterThan(100);
    const before = await drawn();
    await page.evaluate(`game.style.width = "1000px"`);
    await expect.poll(drawn).toBeGreaterThan(before);
  },
);
