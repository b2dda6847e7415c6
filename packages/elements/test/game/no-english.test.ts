// Searches a server's game and a user's own game for English. The page's test of the same name covers all the rest.
import { TOOLS } from "@digfield/play";
import { expect } from "vitest";
import { cell, host, inBrowser, press, SLOW, settled } from "../browser.ts";
import { pseudoLocale, textsByLanguage } from "../pseudo-locale.ts";
import { defineCups } from "./cups.ts";
import { at, covered, OPENED, open, unreachable } from "./remote-server.ts";

/** Sets the pseudo-locale, and from then on keeps every text that is shown, however briefly. */
async function watchInPseudoLocale(page) {
  await page.evaluate(`(async (game) => {
    game.messages = (${pseudoLocale})(Digfield.en);
    await game.updateComplete;
    window.seen = {};
    window.look = () => {
      for (const [lang, texts] of Object.entries((${textsByLanguage})()))
        seen[lang] = [...new Set([...(seen[lang] ?? []), ...texts])];
    };
    new MutationObserver(look).observe(game.shadowRoot, { subtree: true, childList: true, characterData: true });
  })(document.querySelector("digfield-game"))`);
  return async () => {
    const { "qps-ploc": own, en } = await page.evaluate("look() ?? seen");
    const english = own.filter((text) => /[a-z]{2}/i.test(text));
    return { english, marked: en, all: own.join("\n").normalize("NFKC") };
  };
}

inBrowser("a server's game shows no English but the marked cause of a failure", SLOW, async () => {
  const { page, server, connect } = await open(OPENED, TOOLS);
  const seen = await watchInPseudoLocale(page);
  const waitFor = (words) =>
    expect.poll(async () => (await seen()).all, { timeout: 10_000 }).toContain(words);
  const whenShown = (words) => (reply) => waitFor(words).then(reply);
  server.faults.push(unreachable, whenShown("has not come from the server"));
  await connect();
  const [[mine, other], [safe]] = [true, false].map((wanted) => covered(server.referee.match, wanted));
  server.faults.push(whenShown("Waiting for the server"), unreachable, whenShown("Connection lost"));
  await cell(page, other).click({ button: "right" });
  await cell(page, other).click();
  await settled(page);
  await press(page, "g", "h", "w", "w", "Escape", "s", "w", "Escape", "Escape", "o", "o");
  server.referee = server.referee.answer({ do: "mark", ...other }).referee;
  await cell(page, safe).click();
  await waitFor("changed in the meantime");
  await cell(page, mine).click();
  await waitFor("You lost");
  await press(page, "Enter", "u", "y", "r", "PageUp", "w", "Escape", "Escape", "Escape", "p", "p", "n");
  const { english, marked } = await seen();
  expect([english, marked]).toEqual([[], ["Host", expect.stringContaining("Offline")]]);
});

inBrowser("a user's own game shows no English but what its definition says", SLOW, async () => {
  const page = await host("<digfield-game remote></digfield-game>", { before: `(${defineCups})()` });
  const seen = await watchInPseudoLocale(page);
  await page.locator("digfield-game").evaluate((game) => {
    Object.assign(game, { game: globalThis.cups, remote: undefined });
  });
  await cell(page, at(0, 0)).click();
  await press(page, "Enter", "u", "u", "y", "y", "g", "h", "w", "Escape", "o", "o", "p", "p");
  await cell(page, at(0, 1)).click();
  await press(page, "Enter", "r", "PageUp", "PageDown", "Escape", "p", "p", "Escape", "t", "n");
  const { english, marked, all } = await seen();
  const authors = /Try the <b>last<\/b>|All luck|A guess|Coin odds|the coin|Cups|cup|lifted|plain/g;
  expect([english.filter((text) => /[a-z]{2}/i.test(text.replace(authors, ""))), marked]).toEqual([
    [],
    ["Host"],
  ]);
  for (const words of ["You cannot play", "The game took 2 moves", "All luck"]) expect(all).toContain(words);
});
