// The `real-files` check runs this, and names the files. They are not ours to distribute.
import { readFileSync } from "node:fs";
import { describe, expect } from "vitest";
import { inBrowser } from "../browser.ts";
import { MENU_ORDERS, playInBrowser, readWithEvents } from "./recorded-mouse.ts";

const files = JSON.parse(process.env.DIGFIELD_WON_REPLAYS ?? "[]");

describe.skipIf(files.length === 0).each(MENU_ORDERS)("with the menu on %s", (_, before) => {
  for (const file of files) {
    inBrowser(`the mouse of ${file} wins with the reader's clicks`, async () => {
      const replay = readWithEvents(readFileSync(file));
      expect(await playInBrowser(replay, { before })).toEqual({ status: "won", clicks: replay.clicks });
    });
  }
});
