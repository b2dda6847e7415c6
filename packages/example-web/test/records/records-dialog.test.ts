import { readFileSync } from "node:fs";
import { Records } from "@digfield/play";
import { expect } from "vitest";
import { expectAccessible, focused, inBrowser, press, SLOW, status } from "../../../elements/test/browser.ts";
import fixture from "../fixtures/storage-v2-records-v1.json";
import { open, openBeside, resume } from "../page.ts";
import {
  beginner,
  clockOf,
  link,
  lost,
  openRecords,
  openStopped,
  playMoves,
  recordsText,
  stored,
  textOf,
  won,
} from "./playing.ts";

async function openWith(storage, options = {}) {
  const page = await openStopped(link("new"), { timezoneId: "UTC", ...options });
  await page.evaluate((items) => void Object.assign(localStorage, items), storage);
  return page;
}

inBrowser("stored records of version 1 open, with a game that has its times and its help", async () => {
  const page = await openWith(fixture.storage);
  const dialog = await openRecords(page);
  const text = await textOf(dialog);
  expect(text).toContain(
    "Played 18 Win rate 61% Streak 0 Best streak 2 11 won, 6 lost and 1 abandoned. 1 win with help",
  );
  expect(text).toContain("1 9.887 s 0.809 Mar 4, 2026 2 10.774 s");
  expect(text).toContain("6 of 6 losses were avoidable. You missed one-clue most, in 5 losses");
  await dialog.getByRole("combobox").selectOption("BoneDig, 10 × 10");
  expect(await textOf(dialog)).toContain("Fewest moves Place Moves Time Date 1 12 31.250 s");
  await page.keyboard.press("Escape");
  await resume(page, "Minesweeper");
  const help = await page.locator("digfield-game").evaluate(({ match }) => match.help);
  expect([await clockOf(page), help]).toEqual([3456, ["hint"]]);
  await playMoves(page, won(beginner("left")), 1);
  expect(await recordsText(page)).toContain("0 abandoned. 2 wins with help");
});

inBrowser("records are exported as a file, and are cleared only after asking", SLOW, async () => {
  const page = await openWith(fixture.storage);
  const dialog = await openRecords(page);
  const [file] = await Promise.all([page.waitForEvent("download"), dialog.getByText("Export").click()]);
  const exported = Records.load(JSON.parse(readFileSync(await file.path(), "utf8")));
  expect([file.suggestedFilename(), exported.all().map(({ played }) => played)]).toEqual([
    "digfield-records.json",
    [18, 1],
  ]);

  for (const key of ["Enter", "Escape"]) {
    await dialog.getByText("Clear…").click();
    expect(await focused(page)).toBe("Keep them");
    expect([await press(page, key), await stored(page)]).toEqual(["Close", fixture.storage]);
  }
  await dialog.getByText("Clear…").click();
  await page.getByRole("button", { name: "Clear all records" }).click();
  expect(await textOf(dialog)).toContain("Played 0");
  expect(Object.keys(await stored(page))).toEqual([expect.stringMatching(/^digfield\.game\./)]);
});

inBrowser(
  "two tabs that finish at the same moment both count, and an open dialog shows it",
  SLOW,
  async () => {
    const first = await open(link("a"));
    const [second, third] = [await openBeside(first, link("b")), await openBeside(first, link("c"))];
    const dialog = await openRecords(third);
    await Promise.all([playMoves(first, won(beginner("a"))), playMoves(second, lost(beginner("b")))]);
    await dialog.getByText("1 won, 1 lost").waitFor();
  },
);

inBrowser("a game that was stored with no times can be won, but sets no best time", SLOW, async () => {
  const record = (id, match) =>
    JSON.stringify({
      version: 2,
      id,
      stamp: "s",
      seconds: 3,
      time: 1,
      address: link(id),
      played: match.length,
      save: match.save(),
    });
  const begun = beginner("a").play("reveal", { row: 0, column: 0 }).game;
  const page = await openWith({
    "digfield.game.a": record("a", begun),
    "digfield.game.b": record("b", beginner("b")),
  });
  for (const [seed, from, entry] of [
    ["a", 1, "1 move"],
    ["b", 0, "0 moves"],
  ]) {
    await resume(page, entry);
    await playMoves(page, won(beginner(seed)), from);
    expect(await status(page)).toMatch(/^Row.*You won/);
  }
  expect(await recordsText(page)).toMatch(/Played 1 .* Best times Win a new board/);
});

inBrowser.each(["light", "dark"])(
  "in the %s theme it fits a small phone, and axe finds nothing",
  SLOW,
  async (colorScheme) => {
    const page = await openWith(fixture.storage, { colorScheme, viewport: { width: 360, height: 640 } });
    await page.clock.resume();
    const dialog = await openRecords(page);
    const overflow = await dialog.evaluate((box) => [
      box.scrollWidth - box.clientWidth,
      box.scrollHeight - box.clientHeight,
    ]);
    expect(overflow).toEqual([0, 0]);
    await expectAccessible(page);
    await page.evaluate(() => localStorage.setItem("digfield.result.x", "{"));
    await dialog.getByRole("combobox").selectOption({ index: 1 });
    await dialog.getByText("1 stored record could not be read").waitFor();
    await dialog.getByText("Clear…").click();
    await expectAccessible(page);
  },
);
