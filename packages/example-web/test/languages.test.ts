import { expect } from "vitest";
import { board, cell, inBrowser, SLOW, status } from "../../elements/test/browser.ts";
import { choose, open } from "./page.ts";

const LINK = "#seed=3&difficulty=medium&start=no-guess&game=truefalse";
const GERMAN = { locale: "de-CH" };
const languageOf = (page) => page.evaluate("[document.documentElement.lang, document.title]");
const stored = (page) =>
  page.evaluate("[location.hash, JSON.stringify({ ...localStorage, 'digfield.language': undefined })]");

inBrowser(
  "the page follows the browser until a language is chosen, and a switch keeps the game",
  async () => {
    const page = await open(LINK, GERMAN);
    expect(await languageOf(page)).toEqual(["de", "Wahr/Falsch · Digfield"]);
    await cell(page, { row: 8, column: 4 }).click();
    const before = [await board(page), await stored(page)];
    await choose(page, "Ansicht", "English");
    expect(await languageOf(page)).toEqual(["en", "True/False · Digfield"]);
    expect([await board(page), await stored(page)]).toEqual(before);
    await page.reload();
    expect([await status(page), await board(page)]).toEqual(["Back in your game of True/False.", before[0]]);
    await choose(page, "View", "Browser's language");
    expect((await languageOf(page))[0]).toBe("de");
  },
);

inBrowser.each([
  [["fr-FR", "DE", "en"], "de"],
  [["en-GB", "de"], "en"],
  [["fr"], "en"],
])(
  "a browser that asks for %j gets %s, whatever unknown language is stored",
  SLOW,
  async (languages, locale) => {
    const before = `localStorage["digfield.language"] = "xx";
    Object.defineProperty(navigator, "languages", { value: ${JSON.stringify(languages)} })`;
    expect((await languageOf(await open("", { before })))[0]).toBe(locale);
  },
);

inBrowser(
  "in German, a link finds its stored game, and a game that is left counts as abandoned",
  SLOW,
  async () => {
    const page = await open(LINK, GERMAN);
    await cell(page, { row: 8, column: 4 }).click();
    const before = await board(page);
    await choose(page, "Spiel", "Minesweeper");
    await page.evaluate(`location.hash = "${LINK}"`);
    await page.getByRole("button", { name: "Dieses Spielfeld neu beginnen" }).waitFor();
    expect(await board(page)).toEqual(before);
    await page.reload();
    await choose(page, "Spiel", "Neues Spiel");
    await page.getByRole("button", { name: "Wahr/Falsch fortsetzen" }).waitFor();
    await choose(page, "Spiel", "Statistik");
    expect(await page.getByRole("dialog").innerText()).toContain("0 gewonnen, 0 verloren und 1 abgebrochen.");
  },
);

inBrowser(
  "an error gets a German sentence, and English only where that alone names the cause",
  SLOW,
  async () => {
    const page = await open("#rows=99&game=truefalse", GERMAN);
    expect(await status(page)).toContain("„Zeilen“ muss eine ganze Zahl von 4 bis 10 sein.");
    await page
      .locator("[type=file]")
      .setInputFiles({ name: "a", mimeType: "text/plain", buffer: Buffer.from('{"format":') });
    const alert = page.getByRole("alert");
    const detail = await alert.locator('[lang="en"]').innerText();
    expect([detail, await alert.innerText()]).toEqual([
      expect.stringContaining("JSON"),
      `Der Spielstand ist beschädigt. ${detail}`,
    ]);
  },
);

/** Runs in the page. Returns the titles, buttons and counters whose text is cut off, or that leave the window. */
function cutOff(parts) {
  const isCut = (part) =>
    part.scrollWidth > part.clientWidth + 1 || part.getBoundingClientRect().right > innerWidth;
  return parts
    .filter((part) => part.checkVisibility({ visibilityProperty: true }) && isCut(part))
    .map((part) => part.textContent);
}

inBrowser.each(["en", "de"])(
  "in %s, no menu title, button or counter is cut off, from a phone to a desktop",
  SLOW,
  async (locale) => {
    const page = await open("", { locale });
    for (const link of [
      LINK,
      "#seed=3&level=intermediate&first-click=opening&game=minesweeper",
      "#seed=3&game=bonedig",
      "#seed=3&game=battleship",
    ]) {
      await page.evaluate(`location.hash = "${link}"`);
      await expect
        .poll(() => page.evaluate("document.querySelector('digfield-game').match.game.name"))
        .toBe(link.split("=").at(-1));
      await cell(page, { row: 8, column: 4 }).click();
      for (const width of [320, 360, 390, 660, 1100]) {
        await page.setViewportSize({ width, height: 640 });
        expect(
          await page.locator(".title, .toolbox button, .switch, .counters").evaluateAll(cutOff),
          `${link} at ${width}`,
        ).toEqual([]);
        expect((await page.getByRole("menubar").boundingBox()).height).toBeLessThan(50);
        await page.locator(".title").nth(-2).press("ArrowDown");
        expect(await page.getByRole("menu").evaluateAll(cutOff)).toEqual([]);
        await page.keyboard.press("Escape");
      }
    }
  },
);
