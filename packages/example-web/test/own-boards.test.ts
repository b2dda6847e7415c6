import { readPicture } from "@digfield/truefalse/picture";
import { expect } from "vitest";
import { cell, inBrowserCases, settled } from "../../elements/test/browser.ts";
import { decodePicture } from "../../example-cli/src/picture/decode.ts";
import { open } from "./page.ts";

const DESKTOP = { viewport: { width: 1280, height: 900 } };
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };

/** The board as the page tells it to a screen reader, in the reader's terms. */
const shown = (page) =>
  page.locator('[role="row"]').evaluateAll((rows) =>
    rows.map((row) =>
      [...row.children].map(({ ariaLabel, textContent }) => {
        if (/flagged/.test(ariaLabel)) return "flag";
        return /hidden/.test(ariaLabel) ? "hidden" : Number(textContent);
      }),
    ),
  );

inBrowserCases([
  ["light", "beginner", "desktop", DESKTOP],
  ["dark", "beginner", "desktop", DESKTOP],
  ["light", "expert", "desktop", DESKTOP],
  ["dark", "expert", "desktop", DESKTOP],
  ["light", "beginner", "phone", PHONE],
  ["dark", "beginner", "phone", PHONE],
])("a screenshot of the %s theme's %s board on a %s is read whole", async (colorScheme, level, _, screen) => {
  const page = await open(`#seed=a&game=minesweeper&level=${level}&first-click=opening`, {
    ...screen,
    colorScheme,
  });
  await cell(page, { row: 4, column: 4 }).click();
  await settled(page);
  const hidden = (await shown(page)).flatMap((cells, row) =>
    cells.flatMap((value, column) => (value === "hidden" ? [{ row, column }] : [])),
  );
  for (const at of [hidden[3], hidden.at(-5)]) await cell(page, at).click({ button: "right" });
  await page.mouse.move(0, 0);
  const expected = await shown(page);
  expect(expected.flat()).toEqual(expect.arrayContaining(["hidden", "flag", 0, 1, 2]));

  const { cells, unsure } = readPicture(decodePicture(await page.screenshot(), "PNG"));
  expect({ cells, unsure }).toEqual({ cells: expected, unsure: [] });
});
