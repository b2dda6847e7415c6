import { formatFile, Match, readFile, TOOLS } from "@digfield/play";
import { expect } from "vitest";
import { board, button, cell, host, inBrowser, SLOW, settled, status } from "../browser.ts";

/** Four rows of five, with three mines near the top. */
const BOARD = readFile("05 04 00 03 01 00 04 00 01 01");
const [opening, mine] = [
  { row: 3, column: 0 },
  { row: 0, column: 1 },
];
const OPENED = BOARD.play("reveal", opening, { milliseconds: 0 }).game;
const LOST = OPENED.play("reveal", mine, { milliseconds: 500 }).game;
const KEYS = "u y Control+z n F2 t g h s w Shift+W o r j PageUp".split(" ");
const METHODS = ["undo", "redo", "newGame", "retry", "nudge", "hint", "solve", "review"];

const onGame = (page, run, given?) => page.locator("digfield-game").evaluate(run, given);
const setTools = (page, tools) =>
  onGame(page, (game, tools) => Object.assign(game, { tools }).updateComplete, tools);
const buttons = (page) => settled(page).then(() => page.locator(".toolbox button:visible").allInnerTexts());
const press = async (page, ...keys) => {
  for (const key of keys) await page.keyboard.press(key).then(() => settled(page));
};
const lit = (page) => settled(page).then(() => page.locator("[data-light], [data-odds]").count());

/** The game is inside a shadow root, and the events are heard outside it. */
async function open(tools, match = OPENED) {
  const page = await host(
    `<div><template shadowrootmode="open"><digfield-game ${tools === undefined ? "" : `tools="${tools}"`}></digfield-game></template></div>`,
    {
      before: () => {
        Object.assign(window, { heard: [], jobs: [] });
        for (const type of ["change", "help", "refusal"])
          addEventListener(`digfield-${type}`, ({ detail }) =>
            heard.push(detail.help ?? detail.cause ?? type),
          );
        const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (job) {
          jobs.push(job.do);
          post.call(this, job);
        };
      },
    },
  );
  await onGame(page, (game, save) => game.load(save), match.save());
  await onGame(page, (game) => game.updateComplete.then(() => game.focus()));
  return page;
}

inBrowser("with no tools, no button, key or method reaches one, during play or after it", async () => {
  const page = await open("");
  for (const [match, shown, keys] of [
    [OPENED, ["Pause"], KEYS],
    [LOST, ["Watch"], KEYS.slice(0, -1)],
  ]) {
    await onGame(page, (game, save) => game.load(save), match.save());
    const before = [await board(page), await status(page)];
    expect(await buttons(page)).toEqual(shown);
    await press(page, ...keys);
    await onGame(page, (game, methods) => methods.map((name) => game[name]()), METHODS);
    expect([await board(page), await status(page), await lit(page)]).toEqual([...before, 0]);
    expect(await onGame(page, (game) => game.match.save())).toEqual(match.save());
  }
  expect(await page.evaluate(() => [heard, jobs])).toEqual([[], []]);
});

inBrowser("each tool brings only its own buttons", SLOW, async () => {
  const page = await open("");
  const seen = {};
  for (const tool of TOOLS) {
    await setTools(page, [tool]);
    seen[tool] = [];
    for (const match of [OPENED, LOST]) {
      await onGame(page, (game, save) => game.load(save), match.save());
      seen[tool].push((await buttons(page)).filter((name) => !["Pause", "Watch"].includes(name)).join());
    }
  }
  expect(seen).toEqual({
    undo: ["Undo", "Undo"],
    new: ["New game", "Same board,New game"],
    hint: ["Nudge,Hint", ""],
    odds: ["Mine odds", "Mine odds"],
    solution: ["Solution", ""],
    review: ["", "Review"],
  });
});

inBrowser("a hint has no way to the solution, and a review none to a hint", SLOW, async () => {
  const page = await open("hint");
  await press(page, "h", "s");
  expect(await buttons(page)).toEqual(["Pause", "Nudge", "Hint", "Why?", "×"]);
  await setTools(page, "review");
  await onGame(page, (game, save) => game.load(save), LOST.save());
  await press(page, "r");
  const reviewed = await status(page);
  await press(page, "w", "h", "g", "s");
  expect([await status(page), await button(page, "Why?").count()]).toEqual([reviewed, 0]);
  expect(await page.evaluate(() => jobs)).toEqual(["hint", "review"]);
});

inBrowser(
  "taking a tool away closes what it shows, and drops an answer that is on its way",
  SLOW,
  async () => {
    const page = await open(undefined);
    for (const key of ["o", "h", "s", "PageUp"]) {
      await setTools(page, null);
      const before = await board(page);
      await press(page, key, ...(key === "s" ? ["w", "w"] : []));
      expect([await board(page), await lit(page)], key).not.toEqual([before, 0]);
      await setTools(page, "new");
      expect([await board(page), await lit(page)], key).toEqual([before, 0]);
    }
    await onGame(page, (game) => {
      game.tools = undefined;
      game.hint();
      game.tools = "";
      game.newGame();
    });
    expect([await lit(page), await onGame(page, (game) => game.match.played)]).toEqual([0, 1]);
  },
);

inBrowser("a position opens with no hint or odds, and a replay is not reviewed", SLOW, async () => {
  const page = await open("undo");
  const load = (text) => onGame(page, (game, text) => game.load(Digfield.readFile(text)), text);
  await onGame(page, (game, view) => game.load(game.match.constructor.showing(view)), OPENED.view());
  expect([await lit(page), await page.locator(".toolbox:visible").count()]).toEqual([0, 0]);
  await load(formatFile(LOST, "rawvf"));
  await press(page, "PageDown");
  expect([await lit(page), await page.evaluate(() => jobs)]).toEqual([0, []]);
  await setTools(page, "review");
  await page.locator(".moment").first().waitFor();
  await press(page, "PageUp");
  await setTools(page, "");
  expect([await lit(page), await page.locator(".moment").count()]).toEqual([0, 0]);
});

inBrowser("an unknown tool is named in place of the board, and the game is kept", async () => {
  const page = await open("undo hnit");
  expect(await page.getByRole("alert").innerText()).toBe(
    'tools lists "hnit", which is not one of undo, new, hint, odds, solution, review.',
  );
  await onGame(page, (game) => game.undo());
  await onGame(page, (game) => game.removeAttribute("tools"));
  await button(page, "Hint").waitFor();
  expect(await onGame(page, (game) => game.match.played)).toBe(1);
});

inBrowser("every use of help is heard, outside a shadow root too", SLOW, async () => {
  const page = await open(undefined);
  await press(page, "h", "w", "h", "g", "o", "o", "o", "s", "w", "Escape", "s", "Escape");
  await cell(page, opening).focus();
  await press(page, "m", "n");
  expect((await page.evaluate(() => heard)).join()).toBe(
    "hint,hint,hint,odds,odds,solution,solution,refusal,new,odds",
  );
  await onGame(page, (game, save) => game.load(save), Match.create({ game: "bonedig" }).save());
  await page.evaluate(() => heard.splice(0));
  await press(page, "s");
  expect(await page.evaluate(() => heard)).toEqual([]);
});
