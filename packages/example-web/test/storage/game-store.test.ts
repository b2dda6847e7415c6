import { expect } from "vitest";
import {
  board,
  cell,
  inBrowser,
  inBrowserCases,
  press,
  SLOW,
  status,
} from "../../../elements/test/browser.ts";
import { falseFlags, field, LINK, rowsOf, zero } from "../../../elements/test/sample.ts";
import { choose, dismiss, mark, marks, open, openBeside, PAGE, unfinished } from "../page.ts";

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

/** Twenty records with the ids 0 to 19, of which 0 is the oldest. */
const twenty = (game) =>
  Object.fromEntries(
    Array.from({ length: 20 }, (_, time) => [
      `digfield.game.${time}`,
      record({ id: `${time}`, time, played: game.moves().length, save: game.save() }),
    ]),
  );
const keys = async (page) => Object.keys(await stored(page));

const fill = (page) =>
  page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler${size}`, "x".repeat(size));
      } catch {}
    }
  });

inBrowser("of 21 unfinished games with as many moves the oldest is deleted, with a notice", async () => {
  const page = await open("", { before: holding({ ...twenty(played), "digfield.game.x": "?" }) });
  expect(await unfinished(page)).toHaveLength(20);
  await mark(page, 0);
  expect(await status(page)).toContain(
    "Only 20 unfinished games are saved, so the one with the fewest moves",
  );
  const left = await keys(page);
  expect([left.length, left.includes("digfield.game.0"), left.includes("digfield.game.x")]).toEqual([
    21,
    false,
    true,
  ]);
});

inBrowser("25 shots of Battleship survive any number of Minesweeper games of one move", SLOW, async () => {
  const page = await open("#seed=a&game=battleship");
  for (const along of ["ArrowRight", "ArrowLeft", "ArrowRight", "ArrowLeft", "ArrowRight"]) {
    for (let shots = 0; shots < 4; shots++) await press(page, "Enter", along);
    await press(page, "Enter", "ArrowDown");
  }
  await choose(page, "Game", "Minesweeper");
  for (let games = 0; games < 22; games++) await press(page, "m", "n");
  const games = await unfinished(page);
  expect([games.length, games.at(-1), (await keys(page)).length]).toEqual([
    20,
    expect.stringMatching(/^Battleship.*25 moves$/),
    20,
  ]);
});

inBrowser("a new game displaces none that has more moves, and is kept while it is played", SLOW, async () => {
  const games = twenty(played.mark(falseFlags[0]).game);
  const page = await open("", { before: holding(games) });
  for (const key of ["m", "n", "m", "n", "m"]) await press(page, key);
  expect([await stored(page), (await keys(page)).length]).toEqual([expect.objectContaining(games), 21]);
  await mark(page, 1);
  expect([(await keys(page)).length, await keys(page)]).toEqual([
    20,
    expect.not.arrayContaining(["digfield.game.0"]),
  ]);
});

inBrowser("the last 20 finished games are kept, and give way where storage is full", SLOW, async () => {
  const page = await open();
  await page.evaluate(`void ${holding(twenty(field.reveal(falseFlags[0]).game))}`);
  await page.goto(PAGE + LINK);
  await page.getByRole("button", { name: "Start this board again" }).click();
  await cell(page, falseFlags[0]).click();
  await dismiss(page, "You lost", "New game");
  expect([(await keys(page)).length, await keys(page)]).toEqual([
    20,
    expect.not.arrayContaining(["digfield.game.0"]),
  ]);
  await fill(page);
  await mark(page, 0);
  expect(await status(page)).not.toContain("cannot save the game");
  expect([await unfinished(await openBeside(page)), await keys(page)]).toEqual([
    ["True/False, 6 × 8, medium: 1 move"],
    expect.arrayContaining(["digfield.game.19"]),
  ]);
});

inBrowserCases([
  ["blocked", blocked("localStorage") + blocked("sessionStorage")],
  ["full", 'Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); }'],
])(
  "with storage that is %s, play goes on after a warning, and so does the way back from N",
  async (_, before) => {
    const page = await open(LINK, { before });
    await cell(page, zero).click();
    expect(await status(page)).toContain("cannot save the game");
    await press(page, "n");
    await page.getByRole("button", { name: "Resume" }).click();
    expect(await board(page)).toEqual(rowsOf(played));
  },
);

inBrowser(
  "a game survives a reload while the shared storage is full, and is stored once there is room",
  SLOW,
  async () => {
    const page = await open(LINK);
    await fill(page);
    await mark(page, 0);
    expect(await status(page)).toContain("cannot save the game");
    await page.reload();
    await press(page, "n");
    await page.reload();
    await page.getByRole("button", { name: "Resume" }).click();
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

inBrowser("the chosen theme survives a reload", SLOW, async () => {
  const page = await open("", { colorScheme: "light" });
  await choose(page, "View", "Dark theme");
  await page.reload();
  expect(await page.evaluate(() => getComputedStyle(document.documentElement).colorScheme)).toBe("dark");
});
