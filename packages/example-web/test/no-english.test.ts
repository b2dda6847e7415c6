// Walks the page, and so both elements, through everything that it shows, and searches all of that for English.
import { expect } from "vitest";
import { answered, inBrowser, press, SLOW, visit } from "../../elements/test/browser.ts";
import { pseudoLocale, textsByLanguage } from "../../elements/test/pseudo-locale.ts";
import { duplicate, mark, PAGE, release, STALLING, stall } from "./page.ts";
import { BEGINNER, screenshot, send, withoutBoard } from "./pictures.ts";
import { replay } from "./replay.ts";

const LANGUAGES = {
  // It has no ASCII letters, so any two in a row are English.
  pseudo: { locale: "qps-ploc", browser: "en", english: /[a-z]{2}/i },
  German: {
    locale: "de",
    browser: "de",
    english:
      /\b(the|of|and|is|are|to|not|no|you|your|this|with|row|column|cells?|game|board|move|step|safe|hint|odds)\b/i,
  },
};

/** The symbols on a cell, the name of the product and of its text format, a downloaded file's name, and a month's name, which `Intl` has no pseudo-locale for. */
const NOT_WORDS = /^FT$|Digfield( text)?|\S+\.rawvf|\b[A-Z][a-z]{2} \d+,|\b[AP]M\b/g;

/** Operates the page by positions and keys, which are the same in every language, and keeps all the text that it sees. */
class Walk {
  seen = {};

  static async start({ locale, browser }) {
    const walk = new Walk();
    walk.page = await visit(PAGE, { locale: browser, before: STALLING });
    await walk.page.getByRole("grid").waitFor();
    if (locale !== browser) await walk.run(`app.preferences.setMessages((${pseudoLocale})(app.messages))`);
    return walk;
  }

  run(code) {
    return this.page.evaluate(
      `(async (app, game = app.game) => { ${code} })(document.querySelector("digfield-app"))`,
    );
  }

  async look() {
    for (const [lang, texts] of Object.entries(await this.page.evaluate(textsByLanguage)))
      this.seen[lang] = new Set([...(this.seen[lang] ?? []), ...texts]);
  }

  async keys(...keys) {
    await this.run("game.focus()");
    for (const key of keys) await press(this.page, key).then(() => this.look());
  }

  async follow(link) {
    await this.run(
      `await new Promise((done) => { addEventListener("popstate", done, { once: true }); location.hash = "${link}"; })`,
    );
    await answered(this.page);
    await this.look();
  }

  async menus() {
    for (const title of await this.page.locator(".title").all())
      await title.press("ArrowDown").then(() => this.look());
    await this.page.keyboard.press("Escape");
  }

  /** Chooses the item of a menu whose label is this message of the catalogue. */
  async choose(menu, message) {
    await this.page.locator(".title").nth(menu).press("ArrowDown");
    await this.page
      .locator(".item")
      .getByText(await this.run(`return app.messages.page.${message}`))
      .click();
    await this.look();
  }

  /** Looks at the open dialog, and again after each of these actions, and closes it. */
  async dialog(...actions) {
    const dialog = this.page.locator("dialog[open]");
    await dialog.waitFor();
    await this.look();
    for (const action of actions) await action(dialog).then(() => this.look());
    while (await dialog.count()) await this.page.keyboard.press("Escape");
  }

  /** Makes the moves that this code returns, as the board would ask for them. */
  async play(positions) {
    await this.run(`const board = game.shadowRoot.querySelector("digfield-board");
      const cells = (test) => game.match.solution().cells.flatMap((cells, row) => cells.flatMap((cell, column) => (test(cell) ? [{ row, column }] : [])));
      for (const position of ${positions}) {
        await new Promise((later) => setTimeout(later, 2));
        if (game.match.status === "playing") board.dispatchEvent(new CustomEvent("digfield-move", { detail: { kind: "reveal", position } }));
      }`);
    await answered(this.page);
    await this.look();
  }

  async file(text) {
    await this.page
      .locator("[type=file]")
      .setInputFiles({ name: "a", mimeType: "text/plain", buffer: Buffer.from(text) });
  }
}

const fillAndSubmit = (selector, text) => async (dialog) => {
  await dialog.locator(selector).last().fill(text);
  await dialog.locator(".primary").click();
};
const click =
  (selector, index = 0) =>
  (dialog) =>
    dialog.locator(selector).nth(index).click();

const DANGER = 'cells((cell) => "F*".includes(cell))';
const GAMES = [
  [
    "#seed=3&rows=6&columns=6&difficulty=hard&start=no-guess&grade=suppose&game=truefalse",
    DANGER,
    'cells((cell) => cell !== "F")',
  ],
  [
    "#seed=3&first-click=no-guess&first-cell=5,5&neighbours=hex&game=minesweeper",
    DANGER,
    'cells((cell) => !"F*".includes(cell))',
  ],
  ["#seed=3&size=5&lines=3,2&game=bonedig", undefined, "cells(() => true)"],
  ["#seed=3&size=5&lines=3,2&game=battleship", undefined, "cells(() => true)"],
];

async function playThrough(walk, [link, losing, winning]) {
  await walk.follow(link);
  expect(await walk.run("return game.match.save().seed")).toBe("3");
  await walk.menus();
  await walk.choose(-1, "help.item").then(() => walk.dialog());
  await walk.choose(0, "gameMenu.link").then(() => walk.dialog(click("[type=button]")));
  await walk.keys(
    "u",
    "y",
    "r",
    "j",
    "m",
    "m",
    "c",
    "g",
    "h",
    "w",
    "w",
    "w",
    "Shift+W",
    "Escape",
    "o",
    "o",
    "o",
    "s",
  );
  const steps = Number(await walk.run('return game.shadowRoot.querySelector("[type=range]")?.max ?? 0'));
  await walk.keys(...new Array(steps + 1).fill("w"), "Enter", "Escape", "h", "Enter", "p", "p");
  const { playedForSpeed } = await walk.run("return game.match.game");
  for (const moves of [losing, winning].filter(Boolean)) {
    await walk.play(moves);
    expect(await walk.run("return game.match.status")).toBe(moves === losing ? "lost" : "won");
    if (!playedForSpeed) await walk.dialog();
    await walk.keys("r", "PageUp", "w", "Escape", "j", "Shift+J", "PageDown", "Escape", "p", "p", "Escape");
    await walk.menus();
    await walk.choose(0, "gameMenu.records").then(() => walk.dialog());
    if (moves === losing) await walk.keys("u");
  }
}

async function openDialogs(walk) {
  await walk.follow("#seed=4&size=3&lines=2&game=bonedig");
  await walk.play("cells(() => true)").then(() => walk.dialog());
  await walk.keys("Enter").then(() => walk.dialog());
  await walk.choose(0, "gameMenu.records").then(() => walk.dialog(click(".buttons button", 1)));
  await walk.choose(1, "settingsMenu.numbersItem(app.messages.yardSettings.size.label)");
  await walk.dialog(fillAndSubmit("input", "x"), fillAndSubmit("input", "9,9"));
  await walk.follow("#seed=4&game=minesweeper");
  await walk.choose(0, "gameMenu.link").then(() => walk.dialog());
  await walk.choose(1, "settingsMenu.customItem").then(() => walk.dialog(fillAndSubmit("input", "-1")));
  await walk.keys("Enter");
  for (const link of ["#game=bonedig", "#seed=1", "#x=1&game=bonedig", "#size=0&game=bonedig"])
    await walk.follow(link);
  await walk.choose(0, "gameMenu.resume").then(() => walk.dialog());
  await walk.choose(0, "gameMenu.open");
  await walk.dialog(
    fillAndSubmit("textarea", '{"format":'),
    fillAndSubmit("textarea", "1..\n...\n..."),
    fillAndSubmit("[name=mines]", "x"),
  );
  await walk.file("lines: 2\nX..\no..\n...");
  await walk.page.locator("header > button").waitFor();
  await answered(walk.page);
  await walk.choose(0, "position.link").then(() => walk.dialog());
  await walk.file(replay());
  await walk.page.getByRole("slider").waitFor();
  await walk.keys("p", "PageDown", "r", "PageDown", "Escape");
  await walk.page
    .getByRole("slider")
    .press("End")
    .then(() => walk.look());
  await walk.choose(0, "gameMenu.download");
  await stall(walk.page);
  await walk.run('app.start({ start: "no-guess" })');
  await walk.page.locator('[part="wait"]').waitFor();
  await walk.look();
  await release(walk.page);
  await answered(walk.page);
  await walk.run("Storage.prototype.setItem = () => { throw new Error(); }");
  await walk.keys("h", "Enter");
}

async function openPictures(walk) {
  const { page } = walk;
  const picture = await screenshot(page, BEGINNER.with(4, "000#....."));
  const huge = picture.toSpliced(16, 8, 0, 0, 99, 0, 0, 0, 99, 0);
  const refused = [await withoutBoard(page), await withoutBoard(page, { blank: true }), huge];
  for (const bytes of [...refused, picture.slice(0, 99), picture.toSpliced(60, 99), picture.slice(1)]) {
    await send(page, bytes);
    await page.locator("#open-problem").getByText(/./).waitFor();
    await walk.dialog();
  }
  await walk.choose(0, "gameMenu.open");
  await page.locator("open-dialog [type=button]").nth(1).click();
  await page.locator("#open-problem").getByText(/./).waitFor();
  await walk.dialog();
  await stall(page);
  await send(page, picture);
  await page.locator("progress").waitFor();
  await walk.look();
  await release(page);
  await page.locator("picture-panel button").click();
  await walk.keys("1");
  await page.locator("[part=fields] button").click();
  await walk.keys("w", "w");
  await walk.menus();
  await walk.choose(0, "position.link").then(() => walk.dialog());
  await walk.choose(0, "position.editBlank");
  await walk.follow("#position=1m_9x");
  await walk.menus();
}

/** Shows what the page says while it waits for each kind of answer, and when another tab has played. */
async function waitAndShare(walk) {
  const { page } = walk;
  const whileBusy = async (key) => {
    await stall(page);
    await page.keyboard.press(key);
    await page.locator('[part="wait"]').waitFor();
    await walk.look();
    await release(page);
    await answered(page);
  };
  await walk.follow("#seed=3&level=expert&first-click=opening&first-cell=8,8&game=minesweeper");
  await walk.menus();
  await walk.keys("Escape");
  for (const key of ["g", "h", "o", "s"]) await whileBusy(key);
  await walk.keys("Escape", "Escape");
  await mark(page, 0);
  await mark(await duplicate(page), 1);
  const continued = await walk.run("return app.messages.page.storage.continuedElsewhere");
  await page.getByRole("status").getByText(continued).waitFor();
  await walk.look();
  await walk.run('app.resume("unknown")');
  await walk.keys("Escape");
  await walk.play(DANGER);
  await walk.keys("Escape");
  await whileBusy("r");
}

function expectNoEnglish({ seen }, { locale, english }, marked) {
  const { [locale]: own, ...others } = seen;
  expect(own.size).toBeGreaterThan(100);
  expect([...own].filter((text) => english.test(text.replace(NOT_WORDS, "")))).toEqual([]);
  const foreign = Object.values(others).flatMap((texts) => [...texts]);
  expect(foreign.filter((text) => !["English", "Deutsch"].includes(text))).toEqual(marked);
}

for (const [name, language] of Object.entries(LANGUAGES)) {
  inBrowser.each(GAMES)(`in ${name}, a whole game of %s shows no English`, SLOW, async (...game) => {
    const walk = await Walk.start(language);
    await playThrough(walk, game);
    expectNoEnglish(walk, language, []);
  });

  inBrowser(
    `in ${name}, dialogs, links, files and errors show no English but an error's marked detail`,
    SLOW,
    async () => {
      const walk = await Walk.start(language);
      await openDialogs(walk);
      expectNoEnglish(walk, language, ["This save is damaged: it cannot be read as JSON."]);
    },
  );

  inBrowser(`in ${name}, pictures, their errors and an edited position show no English`, SLOW, async () => {
    const walk = await Walk.start(language);
    await openPictures(walk);
    expectNoEnglish(walk, language, []);
  });

  inBrowser(`in ${name}, waits and another tab's moves show no English`, SLOW, async () => {
    const walk = await Walk.start(language);
    await waitAndShare(walk);
    expectNoEnglish(walk, language, []);
  });
}

inBrowser("the search finds English in a label, and in a word that is passed through a message", async () => {
  const walk = await Walk.start(LANGUAGES.pseudo);
  await walk.menus();
  expectNoEnglish(walk, LANGUAGES.pseudo, []);
  await walk.run('game.title = "Left over"; game.say(app.messages.match.resumed("Passed"))');
  await walk.look();
  expect([...walk.seen["qps-ploc"]].filter((text) => /Left over|Passed/.test(text))).toHaveLength(2);
});
