import { expect } from "vitest";
import {
  board,
  button,
  cell,
  counters,
  expectAccessible,
  host,
  inBrowser,
  inBrowserCases,
  press,
  SCRIPT,
  SLOW,
  status,
} from "../browser.ts";
import { field, one, rowsOf, TAG, winning, zero } from "../sample.ts";

const YARD = '<digfield-game game="bonedig" size="6" lines="3,2" seed="1"></digfield-game>';
const onGame = (page, script, argument) => page.locator("digfield-game").evaluate(script, argument);

inBrowser("one tag plays a game to its end, with events, and no storage or address", async () => {
  const page = await host(
    `${TAG}<script>seen = []; addEventListener("digfield-change", ({ detail }) => seen.push(detail.cause + " " + detail.match.status))</script>`,
  );
  for (const at of winning) await cell(page, at).click();
  expect(await status(page)).toContain("You won.");
  await press(page, "u", "y", "n");
  expect(await page.evaluate("[seen.slice(-4), localStorage.length, location.hash]")).toEqual([
    ["move won", "undo playing", "redo won", "new playing"],
    0,
    "",
  ]);
});

inBrowser("several games on a page keep their own keys, and the script may come twice", SLOW, async () => {
  const page = await host(`<main><h1>Games</h1>${TAG}${YARD}</main><script src="${SCRIPT}"></script>`);
  const [first, second] = await page.locator("digfield-game").all();
  await cell(first, one).click();
  await cell(second, { row: 0, column: 0 }).click();
  expect((await counters(second))[1]).toBe("1");
  await press(page, "Control+z", "Control+z");
  expect([await board(first), (await counters(second))[1]]).toEqual([rowsOf(field.reveal(one).game), "0"]);
  await expectAccessible(page);
});

inBrowser(
  "a host's styles change no pixel of the game, and the game's reach nothing outside",
  SLOW,
  async () => {
    const hostile = `html { font-size: 62.5% }
    body { font: italic 900 40px/3 serif; color: red; direction: rtl; letter-spacing: 9px; text-transform: uppercase;
      text-align: right; white-space: pre; text-indent: 3em; text-shadow: 2px 2px red; --cell: 1px; --text: red; --gap: 9em }
    div, p, button, span, dl { display: none !important }`;
    const look = async (style) => {
      const page = await host(
        `<style>digfield-game { position: absolute; top: 0; left: 0 } ${style}</style>${TAG}<i class="note face"></i>`,
      );
      await cell(page, zero).dispatchEvent("click");
      expect(await page.locator("body > i").evaluate((element) => getComputedStyle(element).display)).toBe(
        "inline",
      );
      return page.locator("digfield-game").screenshot({ mask: [page.locator("dd").last()] });
    };
    expect((await look(hostile)).equals(await look(""))).toBe(true);
  },
);

inBrowser("custom properties and parts theme it", async () => {
  const page = await host(
    `<style>body { --digfield-hidden: rgb(1, 2, 3) } ::part(clue) { background: rgb(4, 5, 6) }</style>${TAG}`,
  );
  await cell(page, one).click();
  const colour = (at) => cell(page, at).evaluate((element) => getComputedStyle(element).backgroundColor);
  expect([await colour(zero), await colour(one)]).toEqual(["rgb(1, 2, 3)", "rgb(4, 5, 6)"]);
});

inBrowser.each([
  ["display: block", 1000],
  ["display: flex", 1000],
  ["display: grid; place-items: center", 1000],
  ["--digfield-cell-size: 100px", 1000],
  ["display: block", 320],
  ["display: flex", 320],
])("with no size of its own, under '%s' at %i pixels, all of it shows", SLOW, async (style, width) => {
  const page = await host(`<div style="${style}">${TAG}</div>`, { viewport: { width, height: 700 } });
  expect((await cell(page, one).boundingBox()).width).toBeGreaterThan(30);
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(width);
  for (const part of [".frame", ".note"])
    expect(await page.locator(part).evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
});

inBrowserCases([
  ["game", "chess", /game must be/],
  ["rows", "99", /rows must be .* 4 to 10/],
  ["difficulty", "<img src=x>", /<img src=x>/],
  ["lines", "3,2", /lines/],
])("%s=%s gets a message in place of the board, until it is corrected", async (name, value, message) => {
  const page = await host(`<digfield-game ${name}="${value}"></digfield-game>`);
  expect([await page.getByRole("alert").innerText(), await board(page)]).toEqual([
    expect.stringMatching(message),
    [],
  ]);
  await onGame(page, (game, attribute) => game.removeAttribute(attribute), name);
  expect(await board(page)).toHaveLength(10);
  await onGame(page, (game, pair) => game.setAttribute(...pair), [name, value]);
  expect(await page.getByRole("alert").innerText()).toMatch(message);
});

inBrowser("a changed setting deals a new board, the same one does not, and a save comes back", async () => {
  const page = await host(TAG);
  await cell(page, zero).click();
  const played = await board(page);
  const save = await onGame(page, (game) => Object.assign(game, { rows: 6 }).match.save());
  expect(await board(page)).toEqual(played);
  await onGame(page, (game) => game.setAttribute("rows", "4"));
  expect(await board(page)).toEqual(new Array(4).fill(". . . . . . . ."));
  await onGame(page, (game, saved) => game.load(saved, 600), save);
  expect([await board(page), (await counters(page))[2]]).toEqual([played, expect.stringMatching(/^10:/)]);
  await button(page, "Undo").click();
  expect(await board(page)).toEqual(rowsOf(field));
});

inBrowser("a match that is set before the element is defined is played", SLOW, async () => {
  const save = JSON.stringify(field.reveal(zero).game.save());
  const page = await host(
    `<digfield-game></digfield-game><script>document.querySelector("digfield-game").match = ${save}</script><script src="${SCRIPT}"></script>`,
    { script: "data:," },
  );
  await cell(page, one).click();
  expect(await board(page)).toEqual(rowsOf(field.reveal(zero).game.reveal(one).game));
});
