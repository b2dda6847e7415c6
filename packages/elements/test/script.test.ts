import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import * as play from "@digfield/play";
import * as locales from "@digfield/play/locales";
import { expect } from "vitest";
import * as elements from "../dist/index.js";
import { cell, host, inBrowser, SCRIPT, status, visit } from "./browser.ts";
import { MANUAL, project } from "./frameworks/project.ts";

inBrowser(
  "the script adds one global, with the exports of play, its catalogues and the elements",
  async () => {
    const page = await host("", { before: () => Object.assign(window, { known: Object.keys(window) }) });
    const added = await page.evaluate("Object.keys(window).filter((name) => !known.includes(name))");
    // Lit lists its versions on the window.
    expect(added.filter((name) => !/^known$|Versions$|^lit/.test(name))).toEqual(["Digfield"]);
    expect((await page.evaluate("Object.keys(Digfield)")).sort()).toEqual(
      [...Object.keys({ ...play, ...locales, ...elements }), "NeighbourTable"].sort(),
    );
    expect(await page.evaluate("Digfield.Match.create().messages === Digfield.en")).toBe(true);
  },
);

inBrowser("the manual's page defines a game and plays it to a win, from a file", async () => {
  const folder = project({ "coin.html": MANUAL["coin.html"], "digfield.js": readFileSync(new URL(SCRIPT)) });
  const page = await visit(pathToFileURL(join(folder, "coin.html")).href);
  const coin = page.getByRole("gridcell", { name: /coin/ });
  for (let column = 0; (await coin.count()) === 0; column++) await cell(page, { row: 0, column }).click();
  expect([await coin.innerText(), await status(page)]).toEqual(["$", expect.stringContaining("You won")]);
});
