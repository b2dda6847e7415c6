import { Match } from "@digfield/play";
import { expect } from "vitest";
import { board, button, cell, host, inBrowser, press, SLOW, status } from "../browser.ts";
import { textsByLanguage } from "../pseudo-locale.ts";

const GAME = '<digfield-game game="minesweeper" seed="3"></digfield-game>';
const MIDDLE = { row: 4, column: 4 };
const onGame = (page, code) =>
  page.evaluate(`(async (game) => { ${code} })(document.querySelector("digfield-game"))`);
const speak = (page, messages) => onGame(page, `game.messages = ${messages}; await game.updateComplete;`);

async function lose(page) {
  await cell(page, MIDDLE).click();
  const layout = await onGame(page, "return game.match.save().layout");
  const row = layout.findIndex((cells) => cells.includes("F"));
  await cell(page, { row, column: layout[row].indexOf("F") }).click();
}

inBrowser("another catalogue keeps the game and its clock, and marks the language", async () => {
  const page = await host(GAME);
  await cell(page, MIDDLE).click();
  await onGame(page, "game.load(game.match, 75)");
  const before = await board(page);
  await speak(page, "Digfield.de");
  expect(await board(page)).toEqual(before);
  expect(await onGame(page, "return [game.seconds >= 75, game.paused, game.match.messages.locale]")).toEqual([
    true,
    false,
    "de",
  ]);
  const { de, en } = await page.evaluate(textsByLanguage);
  expect(en).toEqual(["Host"]);
  expect(de).toEqual(expect.arrayContaining(["Neues Spiel", "Minen übrig", "Zeile 1, Spalte 9: verdeckt"]));
  await speak(page, "undefined");
  await button(page, "Undo").click();
  expect(await status(page)).toBe("Took back the last move.");
});

inBrowser("the one-script build follows the nearest lang attribute, unless messages is set", async () => {
  const page = await host(`<div lang="de-AT">${GAME}</div>`);
  await button(page, "Neues Spiel").waitFor();
  await onGame(page, 'game.lang = "fr"');
  await button(page, "New game").waitFor();
  await onGame(page, 'game.removeAttribute("lang")');
  await button(page, "Neues Spiel").waitFor();
  await speak(page, "Digfield.en");
  await button(page, "New game").waitFor();
});

inBrowser("a match that is loaded, or dealt by the worker, takes the element's catalogue", SLOW, async () => {
  const page = await host(
    '<digfield-game lang="de" game="minesweeper" first-click="no-guess"></digfield-game>',
  );
  await cell(page, MIDDLE).click();
  expect(await status(page)).toMatch(/^Zeile 5, Spalte 5 hat \d+ Felder geöffnet/);
  expect(await onGame(page, 'return (await game.deal({ start: "no-guess" })).game.title')).toBe(
    "Wahr/Falsch",
  );
  await onGame(page, 'game.load(Digfield.Match.create({ game: "battleship" }))');
  expect(await status(page)).toContain("Versenke 5 Schiffe");
});

inBrowser("another catalogue keeps a finished game's time, its review and the odds", SLOW, async () => {
  const page = await host(GAME);
  await lose(page);
  const time = await onGame(page, "return game.milliseconds");
  await speak(page, "Digfield.de");
  expect([await status(page), await onGame(page, "return game.milliseconds")]).toEqual([
    expect.stringMatching(/^Verloren/),
    time,
  ]);
  await press(page, "r", "PageUp", "o");
  await speak(page, "Digfield.en");
  expect(await status(page)).toMatch(/^Move 1 of 2\./);
  expect(await page.locator('[aria-pressed="true"]').allInnerTexts()).toEqual(["Review", "Mine odds"]);
});

inBrowser("an incomplete catalogue shows what it lacks, and the game is still there afterwards", async () => {
  const page = await host(GAME);
  await cell(page, MIDDLE).click();
  const before = await board(page);
  await speak(page, "{ ...Digfield.de, element: { ...Digfield.de.element, paused: undefined } }");
  expect(await page.getByRole("alert").innerText()).toContain("messages.element.paused must be a string");
  await speak(page, "Digfield.de");
  await button(page, "Zurück").waitFor();
  expect(await board(page)).toEqual(before);
});

inBrowser(
  "an invalid setting gets a sentence in the catalogue's language, and then its English cause",
  SLOW,
  async () => {
    const page = await host('<digfield-game lang="de" rows="99"></digfield-game>');
    const cause = await page.getByRole("alert").locator('[lang="en"]').innerText();
    expect(() => Match.create({ rows: "99" })).toThrow(cause);
    expect(await page.getByRole("alert").innerText()).toBe(
      `Dieses Spiel lässt sich nicht starten: Eine Einstellung ist ungültig. ${cause}`,
    );
    await speak(page, "Digfield.en");
    expect(await page.getByRole("alert").innerText()).toBe(`This game cannot be dealt: ${cause}`);
  },
);

inBrowser("the board alone needs only its own section of a catalogue", SLOW, async () => {
  const page = await host("<digfield-board></digfield-board>");
  const set = (properties) =>
    page.evaluate(`void Object.assign(document.querySelector("digfield-board"), ${properties})`);
  await set(`{
    tiles: Array(2).fill(Array(2).fill({ look: "hidden", text: "", spoken: "zu" })),
    shape: { neighbours: [{ row: 1, column: 0 }, { row: -1, column: 0 }], holes: [{ row: 0, column: 1 }] },
    messages: { locale: "de", board: Digfield.de.board },
  }`);
  await page.getByRole("grid", { name: "Spielfeld" }).waitFor();
  const { de, en } = await page.evaluate(textsByLanguage);
  expect(en).toEqual(["Host"]);
  expect(de).toEqual(
    expect.arrayContaining(["Zeile 1, Spalte 2: Loch", expect.stringContaining("1 nach oben")]),
  );
  await set('{ messages: { locale: "de", board: { label: "Brett" } } }');
  expect(await page.getByRole("alert").innerText()).toContain("messages.board.cell must be a function");
});
