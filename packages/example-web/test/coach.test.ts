import { Yard } from "@digfield/bonedig";
import * as yardSolver from "@digfield/bonedig/solver";
import { formatChance } from "@digfield/grid";
import { analyze, createNoGuess, hint, review } from "@digfield/truefalse/solver";
import { expect } from "vitest";
import {
  board,
  button,
  cell,
  expectAccessible,
  focused,
  inBrowser,
  SLOW,
  settled,
  status,
} from "../../elements/test/browser.ts";
import { rowsOf } from "../../elements/test/sample.ts";
import { FOR_EVER, jobs, slowBy, watchWorkers } from "../../elements/test/worker/watch.ts";
import { choose, dismiss, open } from "./page.ts";

const LINK = "#game=truefalse&rows=6&columns=8&difficulty=hard&seed=3&start=no-guess";
const field = createNoGuess({ rows: 6, columns: 8, difficulty: "hard", seed: 3 });
const lights = (page, role) =>
  page.locator(`[data-light="${role}"]`).evaluateAll((cells) =>
    cells.map(({ ariaLabel }) => {
      const [row, column] = ariaLabel.match(/\d+/g);
      return { row: row - 1, column: column - 1 };
    }),
  );
const shown = (page) => settled(page).then(() => page.locator("[data-odds]").allTextContents());
const figures = (chances) =>
  chances
    .flat()
    .filter((chance) => chance !== null)
    .map(formatChance);

inBrowser("hints highlight their proof, and win a no-guess board by keyboard alone", SLOW, async () => {
  const page = await open(LINK);
  expect(await board(page)).toEqual(rowsOf(field));
  await button(page, "Hint").press("h");
  for (let game = field; game.status === "playing"; ) {
    const { position, steps, text } = hint(game.view());
    expect([await status(page), await lights(page, "target"), await lights(page, "proof")]).toEqual([
      text,
      [position],
      steps.at(-1).clues.toSorted((one, other) => one.row - other.row || one.column - other.column),
    ]);
    expect(await focused(page)).toMatch(/hidden, the cell to play$/);
    await page.keyboard.press("Enter");
    expect(await lights(page, "target")).toEqual([]);
    game = game.reveal(position).game;
    if (game.status === "playing") await page.keyboard.press("h");
  }
  await dismiss(page, "You won", "Review");
  expect(await status(page)).toMatch(/^Move 1 of \d+\. .* with no guesses/);
});

inBrowser("the odds show each kind of flag, follow the moves, and come off", async () => {
  const page = await open(LINK);
  await button(page, "False-flag odds").click();
  expect(await shown(page)).toEqual(figures(analyze(field.view()).falseFlag));
  const colours = await page
    .locator("[data-odds]")
    .evaluateAll((cells) => cells.map((odds) => getComputedStyle(odds).backgroundColor));
  expect(new Set(colours).size).toBe(new Set(await shown(page)).size);
  const { position } = hint(field.view());
  expect(await cell(page, position).getAttribute("aria-label")).toMatch(
    /hidden, false-flag in 0% of the possible layouts$/,
  );
  await cell(page, position).click();
  await page.keyboard.press("o");
  expect(await shown(page)).toEqual(figures(analyze(field.reveal(position).game.view()).trueFlag));
  expect(await button(page, "Treasure odds").getAttribute("aria-pressed")).toBe("true");
  await page.keyboard.press("o");
  expect(await board(page)).toEqual(rowsOf(field.reveal(position).game));
});

inBrowser.each(["light", "dark"])(
  "a review opens at the losing move, in the %s theme",
  SLOW,
  async (colorScheme) => {
    const page = await open(LINK, { colorScheme, viewport: { width: 360, height: 640 } });
    const cells = field.solution();
    const first = hint(field.view()).position;
    const flag = cells.positions().find((at) => cells.get(at).content === "false-flag");
    const before = field.reveal(first).game;
    const { moves, summary } = review(before.reveal(flag).game);
    await button(page, "False-flag odds").click();
    await button(page, "Hint").click();
    await expectAccessible(page);
    await button(page, "Treasure odds").click();
    await expectAccessible(page);
    await button(page, "Treasure odds").click();
    for (const at of [first, flag]) await cell(page, at).click();
    await dismiss(page, "You lost", "Review");
    expect([await status(page), await board(page)]).toEqual([`Move 2 of 2. ${summary}`, rowsOf(before)]);
    expect([await lights(page, "played"), await lights(page, "target")]).toEqual([
      [flag],
      [moves[1].safeCell],
    ]);
    await expectAccessible(page);
    for (let presses = 0; presses < 2; presses++) await page.keyboard.press("PageUp");
    expect([await status(page), await board(page)]).toEqual([
      `Move 1 of 2. ${moves[0].text} There is no earlier move.`,
      rowsOf(field),
    ]);
    await button(page, "Next").click();
    expect(await status(page)).toBe(`Move 2 of 2. ${moves[1].text}`);
    await button(page, "Review").click();
    expect([await focused(page), (await board(page)).join("").match(/F/g).length]).toEqual(["Review", 9]);
  },
);

inBrowser(
  "from a file, the worker deals for a link and a menu, and a later choice overtakes a deal",
  SLOW,
  async () => {
    const page = await open(LINK, { before: watchWorkers });
    expect([await page.evaluate("answers"), await focused(page)]).toEqual([1, expect.stringMatching(/^row/)]);
    await slowBy(page, FOR_EVER);
    await choose(page, "Difficulty", "Medium");
    await page.getByText("Dealing the board…").waitFor();
    await choose(page, "Difficulty", "Random start");
    expect([await board(page), await jobs(page)]).toEqual([
      new Array(6).fill(". . . . . . . ."),
      ["deal", "deal"],
    ]);
  },
);

inBrowser("a grade from the menu deals a no-guess board whose solution is of that grade", SLOW, async () => {
  const page = await open("#game=truefalse&difficulty=hard&seed=3");
  await choose(page, "Difficulty", "Overlap grade");
  await expect
    .poll(() => page.locator('[part="summary"]').innerText(), { timeout: 10_000 })
    .toMatch(/no-guess.*overlap/);
  await choose(page, "Game", "Worked solution");
  expect(await status(page)).toMatch(/^Proof alone wins .* overlap\.$/);
});

inBrowser("BoneDig has its hints, odds and review", SLOW, async () => {
  const page = await open("#game=bonedig&seed=3");
  let yard = Yard.create({ seed: 3 });
  await button(page, "Bone odds").click();
  expect(await shown(page)).toEqual(figures(yardSolver.analyze(yard.view()).bone));
  await choose(page, "Game", "Hint");
  expect(await status(page)).toBe(yardSolver.hint(yard.view()).text);
  await expectAccessible(page);
  const map = yard.solution();
  for (const at of map.positions().filter((at) => map.get(at))) {
    await cell(page, at).click();
    yard = yard.dig(at).game;
  }
  await dismiss(page, "You won", "Review");
  await button(page, "Next").click();
  expect(await status(page)).toBe(`Move 2 of 12. ${yardSolver.review(yard).moves[1].text}`);
});
