import { expect } from "vitest";
import {
  board,
  button,
  cell,
  counters,
  inBrowser,
  press,
  SLOW,
  status,
} from "../../../elements/test/browser.ts";
import { falseFlags, LINK, winning } from "../../../elements/test/sample.ts";
import {
  choose,
  dismiss,
  duplicate,
  mark,
  marks,
  open,
  openBeside,
  PAGE,
  resume,
  unfinished,
} from "../page.ts";

const ABC = "True/False, 6 × 8, medium";
const offer = (page) => page.getByRole("button", { name: "Resume True/False" });
const clock = async (page) => (await counters(page))[2];

inBrowser("each tab's game survives a reload, and another tab's moves and loss", SLOW, async () => {
  const first = await open(LINK);
  await mark(first, 0, 1, 2, 3);
  const second = await openBeside(first);
  expect(await board(second)).toEqual(new Array(10).fill(". . . . . . . . . ."));
  await mark(second, 0);
  const third = await openBeside(first, LINK);
  await third.getByRole("button", { name: "Start this board again" }).click();
  await cell(third, falseFlags[0]).click();
  for (const tab of [first, second, third]) await tab.reload();
  await mark(first, 4);
  expect([await marks(first), await marks(second)]).toEqual([5, 1]);
  expect(await status(third)).toBe("Back in your game of True/False. You lost.");
  expect(await unfinished(third)).toEqual([`${ABC}: 5 moves`, "True/False, 10 × 10, easy: 1 move"]);
});

inBrowser("a reload keeps a board with no move, a game of another kind, and what was undone", async () => {
  const page = await open();
  await choose(page, "Game", "BoneDig");
  await choose(page, "Size", "6 × 6");
  await page.reload();
  await cell(page, { row: 5, column: 5 }).click();
  const dug = await board(page);
  await press(page, "u");
  await page.reload();
  expect(await board(page)).toEqual(new Array(6).fill(". . . . . ."));
  await press(page, "y");
  expect(await board(page)).toEqual(dug);
});

inBrowser("a duplicated tab follows the game's moves, to its end, and says so", SLOW, async () => {
  const first = await open(LINK);
  await mark(first, 0);
  const second = await duplicate(first);
  await mark(first, 1, 2, 3);
  await expect.poll(() => marks(second)).toBe(4);
  expect(await status(second)).toContain("continued in another tab");
  await mark(second, 4);
  await expect.poll(() => marks(first)).toBe(5);
  await cell(first, falseFlags.at(-1)).click();
  await expect.poll(() => status(second)).toMatch(/another tab.*You lost/);
  expect(await unfinished(second)).toEqual([]);
});

inBrowser("a tab that has not received the other's moves keeps both games, and says so", SLOW, async () => {
  const before = `for (const type of ["storage", "visibilitychange"])
    addEventListener(type, (event) => event.stopImmediatePropagation(), true)`;
  const first = await open(LINK, { before });
  await mark(first, 0);
  const second = await duplicate(first);
  await mark(first, 1, 2, 3);
  await mark(second, 4);
  expect(await status(second)).toContain("Both versions are saved");
  await first.reload();
  expect([await marks(first), await unfinished(first)]).toEqual([4, [`${ABC}: 2 moves`]]);
});

inBrowser(
  "an offer resumes the latest position, even if the game has ended, or says that it is gone",
  SLOW,
  async () => {
    const first = await open(LINK);
    await mark(first, 0);
    const [second, third, fourth] = [
      await openBeside(first),
      await openBeside(first),
      await openBeside(first),
    ];
    await mark(first, 1, 2);
    await offer(second).click();
    expect(await marks(second)).toBe(3);
    await cell(first, falseFlags.at(-1)).click();
    await offer(third).click();
    await expect.poll(() => status(third)).toContain("You lost");
    await fourth.evaluate("localStorage.clear()");
    await offer(fourth).click();
    expect(await status(fourth)).toContain("no longer saved");
  },
);

inBrowser("the clock is kept by a reload, a new game and a closed tab", SLOW, async () => {
  const page = await open(LINK);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await cell(page, winning[0]).click();
  await page.clock.fastForward(12_000);
  await page.reload();
  expect(await clock(page)).toBe("0:12");
  await page.clock.fastForward(10_000);
  await press(page, "n");
  await offer(page).click();
  expect(await clock(page)).toBe("0:22");
  await page.clock.fastForward(10_000);
  await Promise.all([page.waitForEvent("close"), page.close({ runBeforeUnload: true })]);
  const next = await openBeside(page);
  await offer(next).click();
  expect(await clock(next)).toBe("0:32");
});

inBrowser(
  "a game is one click away after N, and stays in the menu through play on another board",
  SLOW,
  async () => {
    const page = await open(LINK);
    await mark(page, 0, 1);
    await press(page, "n", "n");
    expect([await marks(page), await status(page)]).toEqual([0, expect.stringContaining("You can resume")]);
    await page.reload();
    await button(page, "Hint").click();
    expect(await offer(page).count()).toBe(1);
    await mark(page, 0);
    await resume(page, "2 moves");
    expect([await marks(page), await unfinished(page)]).toEqual([2, [`${ABC}: 1 move`]]);
  },
);

inBrowser("switching back finds a game as it was last left, whatever links came between", SLOW, async () => {
  const page = await open(LINK);
  await mark(page, 0, 1, 2, 3);
  await choose(page, "Game", "BoneDig");
  await page.goto(`${PAGE}#game=truefalse&seed=other`);
  await page.locator('[role="row"] [role="gridcell"]').first().waitFor();
  await expect.poll(() => page.title()).toContain("True/False");
  await offer(page).click();
  await mark(page, 4, 5, 6);
  await page.goto(`${PAGE}#game=bonedig&seed=1`);
  await button(page, "Bone odds").waitFor();
  await choose(page, "Game", "True/False");
  expect(await marks(page)).toBe(7);
});

inBrowser(
  "a game whose moves are all undone stops its clock, and keeps its board and its redo",
  SLOW,
  async () => {
    const page = await open(LINK);
    await page.clock.install();
    await mark(page, 0, 1, 2, 3, 4);
    await press(page, "u", "u", "u", "u", "u");
    await page.clock.fastForward(600_000);
    expect(await clock(page)).toMatch(/^0:/);
    expect(await unfinished(await openBeside(page))).toEqual([`${ABC}: 0 of 5 moves`]);
    await choose(page, "Game", "BoneDig");
    await page.reload();
    await choose(page, "Game", "True/False");
    await press(page, "y", "y", "y", "y", "y");
    expect([await marks(page), (await board(page)).length]).toEqual([5, 6]);
  },
);

inBrowser(
  "switching back finds a board with no move, and a loss that can still be undone",
  SLOW,
  async () => {
    const page = await open(LINK);
    const awayAndBack = async () => {
      for (const game of ["BoneDig", "True/False"]) await choose(page, "Game", game);
    };
    await awayAndBack();
    await mark(page, 0);
    await cell(page, falseFlags.at(-1)).click();
    await dismiss(page, "You lost");
    await awayAndBack();
    await press(page, "u");
    expect([await marks(page), await unfinished(page)]).toEqual([1, []]);
  },
);

inBrowser(
  "a second tab follows a loss, its undo, an undo to the start and a redo, in one game",
  SLOW,
  async () => {
    const first = await open(LINK);
    await mark(first, 0);
    const second = await duplicate(first);
    const followed = async () => {
      const rows = await board(first);
      await expect.poll(() => board(second)).toEqual(rows);
    };
    await cell(first, falseFlags.at(-1)).click();
    await followed();
    await dismiss(first, "You lost", "Undo");
    await mark(first, 1);
    await followed();
    await press(first, "u", "u");
    await followed();
    await press(first, "y", "y");
    await followed();
    await mark(second, 2);
    await expect.poll(() => marks(first)).toBe(3);
    expect(await unfinished(await openBeside(first))).toEqual([`${ABC}: 3 moves`]);
  },
);

inBrowser("two tabs on one link are one game, and a move leaves what the other is typing", SLOW, async () => {
  const first = await open(LINK);
  const second = await openBeside(first, LINK);
  await choose(second, "Game", "Open or paste");
  await second.getByLabel("Or paste it here").fill("1 ? ?");
  await mark(first, 0, 1);
  await expect.poll(() => marks(second)).toBe(2);
  expect([await second.getByRole("dialog").count(), await second.locator("textarea").inputValue()]).toEqual([
    1,
    "1 ? ?",
  ]);
});

inBrowser("a win after undoing a loss says so, across reloads", SLOW, async () => {
  const page = await open(LINK);
  await cell(page, falseFlags[0]).click();
  await page.reload();
  await press(page, "u");
  await cell(page, winning[0]).click();
  await page.reload();
  for (const at of winning.slice(1)) await cell(page, at).click();
  expect(await status(page)).toContain("You won after undoing a loss.");
  await dismiss(page, "You won after undoing a loss");
});
