import { expect } from "vitest";
import { board, cell, inBrowser, press, status } from "../../../elements/test/browser.ts";
import { field, LINK, rowsOf, zero } from "../../../elements/test/sample.ts";
import { choose, mark, marks, open, unfinished } from "../page.ts";

const played = field.reveal(zero).game;
const record = (change) =>
  JSON.stringify({
    version: 2,
    id: "a",
    stamp: "s",
    address: LINK,
    played: 1,
    save: played.save(),
    ...change,
  });
const holding = (items) => `Object.assign(localStorage, ${JSON.stringify(items)})`;
const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const blocked = (area) =>
  `Object.defineProperty(window, "${area}", { get() { throw new DOMException("no", "SecurityError"); } });`;

inBrowser("the 21st unfinished game takes the place of the oldest, with a word", async () => {
  const games = Array.from({ length: 20 }, (_, time) => [
    `digfield.game.${time}`,
    record({ id: `${time}`, time }),
  ]);
  const page = await open("", { before: holding({ ...Object.fromEntries(games), "digfield.game.x": "?" }) });
  expect(await unfinished(page)).toHaveLength(20);
  await mark(page, 0);
  expect(await status(page)).toContain("Only 20 unfinished games are kept, so the oldest is gone");
  const keys = Object.keys(await stored(page));
  expect([keys.length, keys.includes("digfield.game.0"), keys.includes("digfield.game.x")]).toEqual([
    21,
    false,
    true,
  ]);
});

inBrowser.each([
  ["blocked", blocked("localStorage") + blocked("sessionStorage")],
  ["full", 'Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); }'],
])(
  "with storage that is %s, play goes on after a warning, and so does the way back from N",
  async (_, before) => {
    const page = await open(LINK, { before });
    await cell(page, zero).click();
    expect(await status(page)).toContain("will not keep");
    await press(page, "n");
    await page.getByRole("button", { name: "Resume" }).click();
    expect(await board(page)).toEqual(rowsOf(played));
  },
);

inBrowser(
  "a game outlasts a reload while the shared storage is full, and is stored once there is room",
  async () => {
    const page = await open(LINK);
    await page.evaluate(() => {
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          localStorage.setItem(`filler${size}`, "x".repeat(size));
        } catch {}
      }
    });
    await mark(page, 0);
    expect(await status(page)).toContain("will not keep");
    await page.reload();
    await page.evaluate(() => localStorage.clear());
    await mark(page, 1);
    expect([await marks(page), Object.keys(await stored(page)).length]).toEqual([2, 1]);
  },
);

inBrowser("what cannot be read does not stop play, and is left as it is", async () => {
  const damaged = {
    "digfield.truefalse": "{oops",
    "digfield.bonedig": "null",
    "digfield.game.a": record({ save: { ...field.save(), moves: [7] } }),
    "digfield.game.b": record({ id: "b", address: "#game=truefalse&seed=1" }),
    "digfield.game.c": record({ id: "c", version: 3 }),
    "digfield.game.d": record({ id: "d", played: 9 }),
    "digfield.game.e": "",
  };
  const before = `${holding(damaged)}; Object.assign(sessionStorage, { "digfield.address": "${LINK}", "digfield.game": "[" })`;
  const page = await open(LINK, { before });
  expect(await unfinished(page)).toEqual([]);
  await cell(page, zero).click();
  expect(await board(page)).toEqual(rowsOf(played));
  expect(await stored(page)).toMatchObject(damaged);
});

inBrowser("the chosen theme survives a reload", async () => {
  const page = await open("", { colorScheme: "light" });
  await choose(page, "View", "Dark theme");
  await page.reload();
  expect(await page.evaluate(() => getComputedStyle(document.documentElement).colorScheme)).toBe("dark");
});
