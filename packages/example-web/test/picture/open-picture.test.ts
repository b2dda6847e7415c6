import { readFileSync } from "node:fs";
import { expect } from "vitest";
import {
  board,
  button,
  cell,
  inBrowser,
  inBrowserCases,
  inBrowserWithAudit,
  press,
  SLOW,
  status,
  visit,
} from "../../../elements/test/browser.ts";
import { MANUAL } from "../../../elements/test/frameworks/project.ts";
import { choose, edited, mark, marks, open, PAGE, release, STALLING, stall } from "../page.ts";
import { BEGINNER, screenshot, send, withoutBoard } from "../pictures.ts";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
/** Two of the 1s cannot be made out. */
const ODD = BEGINNER.with(4, "000#.....").with(7, "1100#....");
const UNCLEAR = [
  [4, 3],
  [7, 4],
];

const unsure = (page) =>
  page
    .locator("digfield-game")
    .evaluate(({ editor }) => editor?.unsure.map(({ row, column }) => [row, column]));
const problem = (page) => expect.poll(() => page.locator("#open-problem").innerText(), { timeout: 10_000 });
const shows = (page, rows) => expect.poll(() => edited(page), { timeout: 10_000 }).toEqual(rows);
const copy = (page, bytes) =>
  page.evaluate((bytes) => {
    const picture = new Blob([new Uint8Array(bytes)], { type: "image/png" });
    return navigator.clipboard.write([new ClipboardItem({ "image/png": picture })]);
  }, bytes);

/** The cells that the rings of a kind lie on, measured on the screen. */
const ringed = (page, kind) =>
  page.locator(`.picture .${kind}`).evaluateAll((rings) =>
    rings.map((ring) => {
      const [own, whole] = [ring, ring.parentElement].map((part) => part.getBoundingClientRect());
      return [own.y - whole.y, own.x - whole.x].map((offset) => Math.round(offset / (whole.width / 9)));
    }),
  );

/** Runs ahead of the page's scripts, and notes the workers that answer and that are ended. */
const WATCHING = `{
  Object.assign(window, { answering: new Set(), ended: [] });
  window.Worker = class extends Worker {
    constructor(url, { name }) {
      super(url, { name });
      this.name = name;
      this.addEventListener("message", () => answering.add(name));
    }
    terminate() {
      ended.push(this.name);
      super.terminate();
    }
  };
}`;

inBrowserWithAudit("a pasted screenshot is read, corrected, given its total and explained", async (audit) => {
  const page = await open("", CLIPBOARD);
  await copy(page, await screenshot(page, ODD));
  await page.keyboard.press("Control+v");
  await page.locator("picture-panel").waitFor();
  // The clues that clash with the reader's guess are in doubt too.
  const doubts = await unsure(page);
  for (const position of UNCLEAR) expect(doubts).toContainEqual(position);
  await expect.poll(() => ringed(page, "selected")).toEqual([doubts[0]]);
  expect(await ringed(page, "unsure")).toEqual(doubts);
  expect(await page.locator('[data-light="unsure"]').count()).toBe(doubts.length);
  // The picture is cropped to the nine cells of 28 pixels.
  const size = await page.locator(".picture canvas").evaluate(({ width, height }) => [width, height]);
  for (const side of size) expect(Math.abs(side - 9 * 28)).toBeLessThan(3);
  await audit(page);

  await cell(page, { row: 4, column: 3 }).click();
  await press(page, "1");
  for (const position of UNCLEAR) expect(await ringed(page, "unsure")).not.toContainEqual(position);
  for (const _ of await unsure(page)) await press(page, "k");
  expect([await edited(page), await ringed(page, "unsure")]).toEqual([BEGINNER, []]);
  expect(await status(page)).toContain("How many mines");
  await page.getByRole("button", { name: "Use 10" }).click();
  await expect.poll(() => status(page)).toMatch(/safe/);
  const hint = await status(page);
  await button(page, "Why?").click();
  expect(await status(page)).not.toBe(hint);
  await cell(page, { row: 2, column: 3 }).click();
  expect(await ringed(page, "selected")).toEqual([[2, 3]]);
});

inBrowser("on a phone, a button pastes, and the picture is above the board or put away", SLOW, async () => {
  const page = await open("", { ...PHONE, ...CLIPBOARD });
  await choose(page, "Game", "Open or paste");
  await page.evaluate('navigator.clipboard.writeText("")');
  await page.getByRole("button", { name: "Paste from the clipboard" }).click();
  await problem(page).toMatch(/no picture and no text/);
  await copy(page, await screenshot(page));
  await page.getByRole("button", { name: "Paste from the clipboard" }).click();
  await shows(page, BEGINNER);
  const [picture, grid] = await Promise.all(
    ["picture-panel .picture", "[part=board]"].map((part) => page.locator(part).boundingBox()),
  );
  expect(picture.y + picture.height).toBeLessThan(grid.y);
  expect(await page.evaluate("document.documentElement.scrollHeight")).toBe(PHONE.viewport.height);
  await page.getByRole("button", { name: "Hide the picture" }).click();
  expect([
    await page.locator("picture-panel .picture").isVisible(),
    await page.locator(".close-up").isVisible(),
  ]).toEqual([false, true]);
});

inBrowser("in German, the dialog fits the smallest phone", SLOW, async () => {
  const page = await open("", { viewport: { width: 320, height: 568 }, locale: "de" });
  await choose(page, "Spiel", "Öffnen, einfügen");
  const dialog = page.locator("dialog[open]");
  expect(await dialog.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
});

inBrowser("a picture is taken from a drop, from the file picker, and with its name", SLOW, async () => {
  const page = await open();
  const [upsideDown, mirrored] = [BEGINNER.toReversed(), BEGINNER.map((row) => [...row].reverse().join(""))];
  await send(page, await screenshot(page, BEGINNER, { type: "image/jpeg" }), { by: "drop", type: "" });
  await shows(page, BEGINNER);
  const buffer = Buffer.from(await screenshot(page, upsideDown));
  await page.locator("[type=file]").setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer });
  await shows(page, upsideDown);
  await send(page, await screenshot(page, mirrored), { text: "Screenshot 1.png" });
  await shows(page, mirrored);
  // A spreadsheet's cells come as a picture too.
  await send(page, await screenshot(page), { text: "1\t?\n?\t?" });
  await problem(page).toMatch(/how many mines/);
});

inBrowser("a board is read whole from a picture that is too large for one canvas", SLOW, async () => {
  const page = await open();
  // At a width of 3,840 pixels, the second strip starts in the board's fourth row.
  await send(page, await screenshot(page, BEGINNER, { left: 1794, top: 940 }));
  await shows(page, BEGINNER);
});

inBrowser("a picture that cannot be read gets its cause, and the game stays", SLOW, async () => {
  const page = await open("#seed=3&game=truefalse");
  await mark(page, 0, 1);
  const [png, jpeg] = [await screenshot(page), await screenshot(page, BEGINNER, { type: "image/jpeg" })];
  // This segment holds an end marker, as a thumbnail does.
  const withThumbnail = jpeg.toSpliced(2, 0, 0xff, 0xe1, 0, 4, 0xff, 0xd9);
  for (const [bytes, cause] of [
    [await withoutBoard(page), /No Minesweeper board.*photo/],
    [png.slice(0, -200), /cut off/],
    [await withoutBoard(page, { blank: true }), /is blank/],
    [withThumbnail.slice(0, -200), /cut off/],
    [png.toSpliced(60, 99), /damaged/],
    [[], /cut off/],
    [await withoutBoard(page, { type: "image/webp" }), /not a PNG or a JPEG/],
  ]) {
    await send(page, bytes);
    await problem(page).toMatch(cause);
  }
  await page.keyboard.press("Escape");
  expect([await marks(page), await edited(page)]).toEqual([2, undefined]);
});

inBrowser("a picture with too many pixels is refused before it is decoded", async () => {
  const page = await open("", { before: WATCHING });
  // The header says 8,192 by 5,120.
  await send(page, (await screenshot(page)).toSpliced(16, 8, 0, 0, 32, 0, 0, 0, 20, 0));
  await problem(page).toBe(
    "This picture has 8192 × 5120 pixels, and the limit is 40 million. Crop it to the board.",
  );
  expect(await page.evaluate("[...answering, ...ended]")).not.toContain("digfield-picture");
});

inBrowser("a newer picture replaces one that is being read, and Cancel stops one", SLOW, async () => {
  const page = await open("", { before: STALLING + WATCHING });
  const ended = () => expect.poll(() => page.evaluate("ended.filter((name) => /picture/.test(name)).length"));
  const busy = page.getByRole("progressbar", { name: "Reading the picture" });
  await stall(page);
  await send(page, await screenshot(page));
  await busy.waitFor();
  await page.getByRole("button", { name: "Cancel" }).click();
  await ended().toBe(1);
  await send(page, await screenshot(page));
  await busy.waitFor();
  await send(page, await screenshot(page, BEGINNER.toReversed()));
  await ended().toBe(2);
  await busy.waitFor();
  const entries = await page.evaluate("history.length");
  await release(page);
  await shows(page, BEGINNER.toReversed());
  expect([await page.evaluate("history.length"), await busy.count()]).toEqual([entries + 1, 0]);
});

inBrowser("a picture causes no request, and is not stored", SLOW, async () => {
  const page = await open("#seed=3&game=truefalse");
  const stored = () =>
    page.evaluate(async () => [
      { ...localStorage },
      { ...sessionStorage },
      document.cookie,
      await indexedDB.databases(),
    ]);
  const [requests, before] = [[], await stored()];
  page.context().on("request", (request) => requests.push(request.url()));
  await send(page, await screenshot(page, ODD));
  await page.locator("picture-panel").waitFor();
  await board(page);
  // The workers' scripts are in the page's own memory.
  expect(requests.filter((url) => !url.startsWith("blob:"))).toEqual([]);
  expect([await stored(), await page.evaluate("history.state")]).toEqual([before, { position: true }]);
  const text = await page.locator("digfield-game").evaluate(({ editor }) => editor.format());
  expect(new URL(page.url()).hash).toBe(`#position=${text}`);

  await page.reload();
  await page.locator('[data-light="unsure"]').nth(1).waitFor();
  expect(await page.locator("picture-panel").count()).toBe(0);
});

const POLICY = MANUAL["policy.txt"].trim();

inBrowserCases([
  ["the manual's policy", POLICY, ["digfield", "digfield-picture"]],
  ["a policy that allows no worker", POLICY.replace("worker-src blob:; ", ""), []],
  ["a policy that does not name ours", POLICY.replace(" digfield", ""), []],
])("under %s, the page has its styles and reads a picture", async (_, policy, workers) => {
  // The policy has no `img-src` for the page's icon.
  const expected = workers.length > 0 ? /data:image\/svg/ : /data:image\/svg|worker|Trusted/i;
  const page = await visit("about:blank", { before: WATCHING, expected });
  // The browser's requests are answered here, and reach no network.
  await page.route("https://host.test/**", (route) => {
    const path = new URL(route.request().url()).pathname.slice(1);
    const contentType = path.endsWith(".js") ? "text/javascript" : "text/html";
    const headers = { "content-security-policy": policy };
    return route.fulfill({ contentType, headers, body: readFileSync(new URL(path, PAGE)) });
  });
  await page.goto("https://host.test/index.html");
  await page.getByRole("grid").waitFor();
  await send(page, await screenshot(page));
  await shows(page, BEGINNER);
  await page.getByRole("button", { name: "Use 10" }).click();
  await expect.poll(() => status(page)).toMatch(/safe/);
  await cell(page, { row: 2, column: 3 }).click();
  expect(await ringed(page, "selected")).toEqual([[2, 3]]);
  expect(await page.evaluate("[...answering].sort()")).toEqual(workers);
});
