import { Match, readFile } from "@digfield/play";
import { Field } from "@digfield/truefalse";
import { expect } from "vitest";
import {
  board,
  button,
  cell,
  counters,
  expectAccessible,
  focused,
  inBrowser,
  inBrowserWithAudit,
  SLOW,
  settled,
  status,
} from "../../elements/test/browser.ts";
import { choose, dealing, mark, marks, open, release, STALLING, stall, summary, unfinished } from "./page.ts";
import { replay } from "./replay.ts";

const PHONE = { viewport: { width: 320, height: 568 } };
const POSITION = "1 ? ?\n1 ? ?\n? ? ?";

/** Pastes text into the page, or drops files with these texts or sizes on it. */
const send = (page, type, ...contents) =>
  page.evaluate(
    ([type, contents]) => {
      const data = new DataTransfer();
      const bytes = (content) => (typeof content === "number" ? new Uint8Array(content) : content);
      if (type === "paste") data.setData("text/plain", contents[0]);
      else for (const content of contents) data.items.add(new File([bytes(content)], "Nemo.avf"));
      const init = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      document.body.dispatchEvent(
        type === "paste" ? new ClipboardEvent(type, init) : new DragEvent(type, init),
      );
    },
    [type, contents],
  );
const problem = (page) => expect.poll(() => page.locator("#open-problem").innerText());
const move = (page) => page.getByRole("slider", { name: "Move" }).inputValue();
const stored = (page) => page.evaluate("JSON.stringify([localStorage, sessionStorage])");

inBrowserWithAudit(
  "a chosen replay plays at its own pace, pauses, seeks, and leaves the current game",
  async (audit) => {
    const page = await open("#game=truefalse&seed=3", PHONE);
    await mark(page, 0);
    await page.clock.install();
    const choosing = page.waitForEvent("filechooser");
    await choose(page, "Game", "Open or paste");
    await page.keyboard.press("Enter");
    const chooser = await choosing;
    await page.clock.pauseAt(Date.now() + 60_000);
    await chooser.setFiles({ name: "Nemo.txt", mimeType: "text/plain", buffer: Buffer.from(replay()) });
    await page.locator(".moment").first().waitFor();
    const match = readFile(replay());
    const [{ recording }, review] = [match, match.review()];
    await page.clock.runFor(1900);
    expect([
      await move(page),
      await counters(page),
      await page.locator(".result dd").allInnerTexts(),
    ]).toEqual([
      "1",
      ["3", "0:01"],
      [...recording.figures, ...match.ending().measures.slice(1)].map(({ value }) => value),
    ]);
    const words = await page.getByRole("status").locator("span").elementHandle();
    await page.clock.runFor(200);
    // A screen reader is not told of each move.
    expect([await move(page), await words.evaluate((span) => span.isConnected)]).toEqual(["2", true]);
    await page.keyboard.press("p");
    await page.clock.runFor(9000);
    expect(await status(page)).toBe(`Paused. Move 3 of 3. ${review.moves[2].text}`);
    await button(page, "Watch").click();
    await page.clock.runFor(3300);
    expect(await move(page)).toBe("2");
    await page.clock.runFor(200);
    expect([await status(page), (await counters(page))[1]]).toEqual([
      expect.stringContaining(review.summary),
      "0:05",
    ]);
    await page.clock.resume();
    await page.getByRole("slider", { name: "Move" }).fill("1");
    expect([await status(page), (await counters(page))[1]]).toEqual([
      `Move 2 of 3. ${review.moves[1].text}`,
      "0:00",
    ]);
    await audit(page);
    expect((await page.locator("body").ariaSnapshot()) + (await stored(page))).not.toContain("Nemo");
    await page.getByRole("button", { name: "Back to your game" }).click();
    expect(await marks(page)).toBe(1);
  },
);

inBrowser("a move in an unfinished replay makes it the player's own game", SLOW, async () => {
  const page = await open();
  await send(page, "drop", replay(1));
  await expect.poll(() => status(page)).toMatch(/^The replay ends here/);
  await cell(page, { row: 0, column: 1 }).click({ button: "right" });
  await button(page, "Hint").waitFor();
  await page.reload();
  await page.getByRole("grid").waitFor();
  expect([await page.getByRole("gridcell", { name: "flagged" }).count(), (await board(page)).length]).toEqual(
    [1, 4],
  );
});

inBrowserWithAudit(
  "a position asks for its mines, and gets odds and a hint that stay with it",
  async (audit) => {
    const page = await open("", PHONE);
    await choose(page, "Game", "Open or paste");
    await page.getByLabel("Or paste it here").fill(POSITION);
    await page.getByRole("button", { name: "Open", exact: true }).click();
    await problem(page).toMatch(/how many mines/);
    await audit(page);
    await page.keyboard.type("2\n");
    const hint = readFile(POSITION, { mines: 2 }).hint();
    await expect.poll(() => status(page)).toContain(hint.text);
    expect([await page.locator("[data-odds]").count(), await focused(page)]).toEqual([
      7,
      expect.stringContaining("the cell to play"),
    ]);
    await page.keyboard.press("w");
    expect(await status(page)).toContain(hint.steps[0].text);
    await page.keyboard.press("Enter");
    expect(await status(page)).toMatch(/only a position/);
    await page.keyboard.press("n");
    await settled(page);
    expect(await page.locator("[data-odds]").count()).toBe(0);
  },
);

inBrowser("a pasted board is played and comes back on a reload, and has no link", SLOW, async () => {
  const page = await open("#game=bonedig&seed=3");
  await send(page, "paste", ".*..*\n.*...\n.....\n.....");
  await expect.poll(() => status(page)).toMatch(/^Read as/);
  await cell(page, { row: 3, column: 0 }).click();
  const before = await board(page);
  await page.reload();
  await page.getByRole("grid").waitFor();
  expect([await board(page), before[2]]).toEqual([before, "1 1 1 0 0"]);
  await choose(page, "Game", "Link to this board");
  await page.getByRole("dialog", { name: "This board has no link" }).waitFor();
});

inBrowser(
  "what cannot be opened is reported as text, and an opened save is kept as well as the current game",
  SLOW,
  async () => {
    const page = await open("#game=truefalse&seed=3");
    await mark(page, 0);
    await send(page, "paste", '{"format":"<b>x</b>"}');
    await problem(page).toContain("<b>x</b>");
    await send(page, "drop", "a", "b");
    await problem(page).toBe("Open one file at a time.");
    await page.evaluate(
      "Blob.prototype.arrayBuffer = new Proxy(Blob.prototype.arrayBuffer, { apply: (...call) => ((window.wasRead = true), Reflect.apply(...call)) }), 0",
    );
    await send(page, "drop", 32 * 2 ** 20 + 1);
    await problem(page).toMatch(/larger than 32 MB/);
    expect([await page.evaluate("window.wasRead"), await marks(page)]).toEqual([undefined, 1]);
    const yard = Match.create({ game: "bonedig", seed: 1 }).play("reveal", { row: 0, column: 0 }).game;
    await send(page, "drop", JSON.stringify(yard.save()));
    await expect.poll(() => status(page)).toMatch(/^Read as a save/);
    await button(page, "New game").click();
    expect(await unfinished(page)).toEqual([
      expect.stringMatching(/^BoneDig/),
      expect.stringMatching(/^True/),
    ]);
  },
);

inBrowser(
  "a save that is larger than the menus allow takes a hint and a move, and is kept",
  SLOW,
  async () => {
    const page = await open();
    const save = Field.create({ rows: 4, columns: 12, falseFlags: 9, trueFlags: 3, seed: 1 }).save();
    await send(page, "paste", JSON.stringify(save));
    await button(page, "Hint").click();
    expect(await status(page)).toBe(Match.load(save).hint().text);
    await mark(page, 11);
    await cell(page, { row: 0, column: 11 }).click();
    await page.reload();
    await page.getByRole("grid").waitFor();
    expect(await marks(page)).toBe(1);
  },
);

const box = (page) => page.getByLabel("Or paste it here");

inBrowser("a paste or a drop that fails shows its real cause, with its text in the box", SLOW, async () => {
  const page = await open();
  for (const [type, text, cause] of [
    ["paste", "1??\n1?\n???", /Line 2: the rows are ragged/],
    ["paste", "1??\n1q?\n???", /Line 2: "q" is not a cell/],
    ["drop", "mines: 4\n1?\n??", /cannot hold 4 mines/],
    ["paste", "https://example.com/#seed=abc&level=exp", /its end may be missing/],
  ]) {
    await send(page, type, text);
    await problem(page).toMatch(cause);
    expect([await box(page).inputValue(), await page.locator("[name=mines]").count()]).toEqual([text, 0]);
  }
  await send(page, "drop", "1?\n??");
  await problem(page).toMatch(/how many mines/);
  await page.keyboard.type("4\n");
  await problem(page).toMatch(/cannot hold 4 mines/);
  expect(await box(page).inputValue()).toBe("1?\n??");
  await page.keyboard.type("1\n");
  await expect.poll(() => status(page)).toMatch(/^Read as/);
});

inBrowser("a position that no layout fits opens in the editor, which names the cause", SLOW, async () => {
  const page = await open();
  for (const [type, text, game] of [
    ["drop", "mines: 2\n1?\n??", "Minesweeper"],
    ["paste", "lines: 2\nXo\no.", "BoneDig"],
  ]) {
    await send(page, type, text);
    await expect.poll(() => summary(page)).toBe(`${game}: editing a position`);
    await expect.poll(() => status(page)).toMatch(/no layout/i);
  }
});

inBrowser("a text with two readings offers each as a button", SLOW, async () => {
  const page = await open("", PHONE);
  const text = "🟦1⬜\n🟦1⬜";
  await send(page, "paste", text);
  await problem(page).toMatch(/how many mines/);
  await page.keyboard.type("1\n");
  await problem(page).toMatch(/may be a hidden cell or a 0/);
  const readings = page.getByRole("group", { name: "Read it as" }).getByRole("button");
  expect([await box(page).inputValue(), await readings.allInnerTexts()]).toEqual([
    text,
    ["🟦 is a hidden cell", "🟦 is a 0"],
  ]);
  await expectAccessible(page);
  await readings.last().click();
  await expect.poll(() => status(page)).toMatch(/⬜ for a hidden cell, 🟦 for a 0/);
});

inBrowser("the page's own link, pasted, opens that game", SLOW, async () => {
  const page = await open();
  const link = "Try https://example.com/#seed=abc&size=8&game=bonedig.";
  await choose(page, "Game", "Open or paste");
  await box(page).fill(link);
  await page.getByRole("button", { name: "Open", exact: true }).click();
  await expect
    .poll(async () => [await page.title(), (await board(page)).length])
    .toEqual(["BoneDig · Digfield", 8]);
  // The address is the same, and the game still comes back from behind a position.
  await send(page, "paste", "mines: 1\n1?\n??");
  await expect.poll(() => page.title()).toBe("Minesweeper · Digfield");
  await send(page, "paste", link);
  await expect.poll(() => page.title()).toBe("BoneDig · Digfield");
});

inBrowser("a pasted no-guess link is dealt by the worker, and resumes a half-played game", SLOW, async () => {
  const page = await open("#seed=a&game=bonedig", { before: STALLING });
  const link = "https://example.com/#seed=s&rows=7&columns=7&start=no-guess&game=truefalse";
  await stall(page);
  await send(page, "paste", link);
  await dealing(page);
  expect(await page.title()).toBe("BoneDig · Digfield");
  await release(page);
  await expect.poll(() => summary(page)).toBe("7 × 7, easy, no-guess start");
  await page.locator('[role="gridcell"]:not([data-open])').first().click({ button: "right" });
  const played = await board(page);
  await choose(page, "Game", "BoneDig");
  await send(page, "paste", link);
  await page.getByRole("button", { name: "Start this board again" }).waitFor();
  expect([await board(page), await marks(page)]).toEqual([played, 1]);
});

inBrowser("the dialog keeps its text when it is closed and reopened, and drops its error", SLOW, async () => {
  const page = await open();
  await choose(page, "Game", "Open or paste");
  await box(page).fill(POSITION);
  await page.getByRole("button", { name: "Open", exact: true }).click();
  await problem(page).toMatch(/how many mines/);
  await page.keyboard.press("Escape");
  await page.locator('[role="gridcell"]:focus').waitFor();
  await choose(page, "Game", "Open or paste");
  await problem(page).toBe("");
  expect(await box(page).inputValue()).toBe(POSITION);
});
