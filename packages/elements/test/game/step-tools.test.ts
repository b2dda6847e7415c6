import { Match, Table } from "@digfield/play";
import { expect } from "vitest";
import {
  board,
  button,
  cell,
  counters,
  expectAccessible,
  focused,
  host,
  inBrowser,
  inBrowserWithAudit,
  press,
  SLOW,
  status,
} from "../browser.ts";
import { falseFlags, flagByOne, one, TAG } from "../sample.ts";
import { jobs, watchWorkers } from "../worker/watch.ts";

const PHONE = { viewport: { width: 320, height: 520 }, hasTouch: true, isMobile: true };
const FULL = "<style>body{margin:0}digfield-game{width:100vw;height:100vh}</style>";

/** Plays by hints until one takes several steps. */
function longHint(options) {
  for (let match = Match.create(options); ; ) {
    const table = Table.of(match).hint();
    if (table.walk.steps >= 3) return table;
    match = match.play("reveal", table.focus).game;
  }
}

async function show({ match }, options) {
  const page = await host(
    `${FULL}<main><h1 style="position:fixed;z-index:-1">Game</h1><digfield-game></digfield-game></main>`,
    options,
  );
  await page.locator("digfield-game").evaluate((game, save) => {
    game.load(save);
    game.focus();
  }, match.save());
  return page;
}

/** The message, and what each cell says and shows of the coach, on the page and on a table. */
const seen = async (page) => [
  await status(page),
  await page
    .getByRole("gridcell")
    .evaluateAll((cells) =>
      cells.map(({ ariaLabel, textContent, dataset }) => [
        ariaLabel.split(": ")[1],
        dataset.light,
        dataset.finding && [dataset.finding, textContent, "fresh" in dataset],
      ]),
    ),
];
const told = (table) => [
  table.message,
  table
    .tiles()
    .flat()
    .map(({ spoken, light, finding }) => [
      spoken,
      light,
      finding && [finding.holds, finding.text, finding.fresh],
    ]),
];

const hard = longHint({ difficulty: "hard", start: "no-guess", seed: 3 });

inBrowser("the keys give a nudge, then the short answer, then its steps on and back", async () => {
  const page = await show(hard, { before: watchWorkers });
  let table = Table.of(hard.match);
  for (const [key, change] of [
    ["w", (now) => now.why()],
    ["g", (now) => now.nudge()],
    ["h", (now) => now.hint()],
    ["w", (now) => now.why()],
    ["w", (now) => now.why()],
    ["Shift+W", (now) => now.why(-1)],
    ["Escape", (now) => now.dismiss()],
  ]) {
    table = change(table);
    await press(page, key);
    expect(await seen(page), key).toEqual(told(table));
  }
  expect(await jobs(page)).toEqual(["hint", "hint"]);
});

inBrowser(
  "on a phone each step's cells, words and buttons are in view, and no button moves",
  SLOW,
  async () => {
    const expert = longHint({ game: "minesweeper", level: "expert", "first-click": "no-guess", seed: 1 });
    const page = await show(expert, PHONE);
    const why = button(page, "Why?");
    const placeOf = async () => Object.values(await why.boundingBox()).map(Math.round);
    await button(page, "Hint").tap();
    const place = await placeOf();
    for (let step = 1; step <= expert.walk.steps; step++) {
      await why.tap();
      expect([await status(page), await placeOf()]).toEqual([expert.why(step).message, place]);
      const hidden = await page
        .locator('[data-light="proof"], [data-fresh], [role="status"]')
        .evaluateAll((parts) =>
          parts.flatMap((part) => {
            const [box, room] = [part, part.closest(".pane, .note")].map((one) =>
              one.getBoundingClientRect(),
            );
            const past = [
              room.left - box.left,
              room.top - box.top,
              box.right - room.right,
              box.bottom - room.bottom,
            ];
            return Math.max(...past, box.bottom - innerHeight) > 1
              ? [part.ariaLabel ?? part.textContent]
              : [];
          }),
        );
      expect(hidden).toEqual([]);
    }
    const mines = await page.getByRole("gridcell", { name: "known to hold a mine" }).count();
    expect([mines > 0, await counters(page)]).toEqual([true, ["99", String(mines)]]);
  },
);

inBrowser("a button that is hidden during a step passes the focus to the board", SLOW, async () => {
  const page = await show(hard, PHONE);
  await press(page, "h");
  await button(page, "Nudge").focus();
  expect([await press(page, "w"), await button(page, "Nudge").count()]).toEqual([
    expect.stringMatching(/^row/),
    0,
  ]);
  await expectAccessible(page);
  await button(page, "Back").press("Enter");
  expect([await focused(page), await button(page, "Nudge").count()]).toEqual(["Back", 1]);
});

inBrowserWithAudit(
  "the worked solution comes from the worker, plays nothing, and gives the game back",
  async (audit) => {
    const page = await show(hard, { before: watchWorkers, colorScheme: "dark" });
    const [before, solution] = [await board(page), hard.solve()];
    await button(page, "Nudge").click();
    await button(page, "Solution").click();
    expect([await seen(page), await jobs(page)]).toEqual([told(solution), ["hint", "solve"]]);
    await page.getByRole("slider", { name: "Step" }).fill("5");
    await button(page, "Step").click();
    expect(await seen(page)).toEqual(told(solution.why(6)));
    await audit(page);
    await cell(page, hard.focus).click();
    expect(await status(page)).toMatch(/^This is the solution/);
    await button(page, "Solution").click();
    expect([await board(page), await focused(page)]).toEqual([before, expect.stringMatching(/^row/)]);
  },
);

inBrowserWithAudit("a review marks its key moves on the bar, and jumps between them", async (audit) => {
  const page = await host(`<main><h1>Game</h1>${TAG}</main>`);
  await cell(page, one).click();
  await cell(page, flagByOne).click({ button: "right" });
  await cell(
    page,
    falseFlags.findLast((at) => at.row !== flagByOne.row),
  ).click();
  await press(page, "r", "Shift+J");
  expect([await status(page), await page.locator(".moment").count()]).toEqual([
    expect.stringMatching(/^Move 1 of 3/),
    2,
  ]);
  await button(page, "Next key move").click();
  expect(await page.getByRole("slider").getAttribute("aria-valuetext")).toBe("3 of 3, a key move");
  await audit(page);
  expect([await press(page, "j"), await status(page)]).toEqual([
    "Next key move",
    expect.stringMatching(/^No later move mattered\. Move 3 of 3\./),
  ]);
  await press(page, "Escape");
  await expect.poll(() => focused(page)).toMatch(/^row/);
});

inBrowser("Why? in a review proves the better cell, and Escape returns to the move", SLOW, async () => {
  const { match } = longHint({ difficulty: "hard", start: "no-guess", seed: 3 });
  const [row, column] = match
    .solution()
    .cells.flatMap((cells, row) => (cells.includes("F") ? [row, cells.indexOf("F")] : []));
  const lost = Table.of(match).play("reveal", { row, column });
  const page = await show(lost, PHONE);
  await button(page, "Review").click();
  await status(page);
  await button(page, "Why?").click();
  expect(await status(page)).toBe(lost.review().why().message);
  await press(page, "w");
  expect(await status(page)).toMatch(/^Step 2 of/);
  await expectAccessible(page);
  await press(page, "Escape");
  expect(await status(page)).toBe(lost.review().step(0).message);
});

inBrowser("with the Mark switch on, Enter reveals the hinted cell and marks any other", SLOW, async () => {
  const table = longHint({ difficulty: "hard", start: "no-guess", seed: 3 });
  const page = await show(table);
  const other = table.match
    .tiles()
    .flatMap((tiles, row) => tiles.map((tile, column) => ({ ...tile, row, column })));
  await page.getByRole("switch").check();
  await press(page, "h");
  await cell(
    page,
    other.find(({ open }) => !open),
  ).click();
  expect(await status(page)).toMatch(/is marked\. Row \d+, column \d+ is safe\./);
  await press(page, "h", "Enter");
  expect(await status(page)).toBe(table.play("reveal", table.focus).message);
});

inBrowser("the solution of a no-guess board starts before its first click", SLOW, async () => {
  const page = await host(
    '<digfield-game game="minesweeper" first-click="no-guess" seed="1"></digfield-game>',
  );
  await button(page, "Hint").click();
  await button(page, "Solution").click();
  await expect.poll(() => status(page)).toMatch(/^Proof alone wins from here/);
  await press(page, "w");
  expect(await status(page)).toMatch(/^Step 1 of \d+\. The first click is always safe\./);
});

inBrowser("the odds on a no-guess board are shown and spoken as a share of the layouts", async () => {
  const page = await host('<digfield-game difficulty="hard" start="no-guess" seed="3"></digfield-game>');
  await button(page, "False-flag odds").click();
  expect(await page.locator(".caption").innerText()).toBe(
    "Each figure is the share of the possible layouts with a false-flag.",
  );
  expect(await cell(page, { row: 0, column: 0 }).getAttribute("aria-label")).toMatch(
    /false-flag in \d+% of the possible layouts/,
  );
  await button(page, "False-flag odds").click();
  expect(await page.locator(".caption").count()).toBe(0);
});
