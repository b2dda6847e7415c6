// Plays the raw mouse events of a replay on a game in the browser, as real input.
import { readFile } from "@digfield/play";
import { vi } from "vitest";
import { read } from "../../../truefalse/src/formats/index.ts";
import { Mouse } from "../../../truefalse/src/formats/replays/mouse.ts";
import { cell, host } from "../browser.ts";

const BITS = { left: 1, right: 2, middle: 4 };
const SHIFT = 8;
/** The usual limits of a double click. */
const DOUBLE_CLICK = { milliseconds: 500, pixels: 4 };

/** Moves the `contextmenu` from the press to the release, as on Windows. It runs in the page, ahead of its scripts. */
function menuOnRelease() {
  addEventListener(
    "contextmenu",
    (event) => {
      if (!event.isTrusted) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    },
    true,
  );
  addEventListener("mouseup", (event) => {
    if (event.button === 2) event.composedPath()[0].dispatchEvent(new PointerEvent("contextmenu", event));
  });
}

/** When a system fires `contextmenu`, and the script that makes Chromium on Linux do the same. */
export const MENU_ORDERS = [
  ["press", undefined],
  ["release", menuOnRelease],
];

/** Reads a replay, with the events that its reader found. Their `x` and `y` are in cells. */
export function readWithEvents(file) {
  const send = vi.spyOn(Mouse.prototype, "send");
  try {
    const reading = read(file);
    const events = send.mock.calls.map(([name, time, x, y], index) => {
      const { cellPixels } = send.mock.contexts[index];
      return { name, time, x: (x + 0.5) / cellPixels, y: (y + 0.5) / cellPixels };
    });
    return { ...reading, events };
  } finally {
    send.mockRestore();
  }
}

/** Rewrites a file's events as a real mouse would make them: one button at a time, and no release without a press. */
function* inputsOf(events) {
  const held = new Set();
  let place = "";
  for (const { name, ...at } of events) {
    const [what, how] = name.split("-");
    const button = { shift: "left", preflag: "right" }[what] ?? what;
    const isRelease = how === "up" || what === "preflag" || (how === "change" && held.has(button));
    const input = (type, button) => {
      const buttons = [...held].reduce((bits, name) => bits | BITS[name], 0);
      return { type, button, buttons, modifiers: what === "shift" ? SHIFT : 0, ...at };
    };
    // Most of a file is small moves. Only those that slide a held button to another cell are worth their time.
    const previous = place;
    place = [at.x, at.y].map(Math.floor).join();
    if (held.size > 0 && place !== previous) yield input("mouseMoved", [...held][0]);
    if (what === "move") continue;
    for (const one of what === "both" ? ["left", "right"] : [button]) {
      if (held.has(one)) continue;
      held.add(one);
      yield input("mousePressed", one);
    }
    if (isRelease && held.delete(button)) yield input("mouseReleased", button);
  }
}

/** Plays the events on the replay's board, and returns how the game ended and the clicks that it recorded. */
export async function playInBrowser({ game, events }, { pitch = 24, ...options } = {}) {
  const { layout } = game.save();
  const [width, height] = [layout[0].length * pitch + 600, layout.length * pitch + 500];
  const page = await host(
    `<digfield-game style="height: 95vh; width: 95vw; --digfield-fixed-cell-size: ${pitch}px"></digfield-game>`,
    { viewport: { width, height }, ...options },
  );
  const element = page.locator("digfield-game");
  const mines = layout.flatMap((row, y) => [...row].flatMap((sign, x) => (sign === "F" ? [x, y] : [])));
  const mbf = [layout[0].length, layout.length, mines.length >> 9, (mines.length >> 1) & 255, ...mines];
  await element.evaluate((game, save) => game.load(save), readFile(Uint8Array.from(mbf)).save());
  const first = await cell(page, { row: 0, column: 0 }).boundingBox();
  // A cell of the file reaches to the middle of the gaps between ours. There is no gap before our first row or column.
  const halfGap = (pitch - first.width) / 2;
  const pixelsOf = (cells) => (cells < 0 ? cells * pitch - halfGap : Math.max(cells * pitch - halfGap, 1));
  const session = await page.context().newCDPSession(page);
  const start = Date.now();
  const clickCounts = {};
  let last = null;
  const sent = [];
  for (const { time, ...input } of inputsOf(events)) {
    const [x, y] = [first.x + pixelsOf(input.x), first.y + pixelsOf(input.y)];
    const { type, button } = input;
    if (type === "mousePressed") {
      const repeats =
        last?.button === button &&
        time - last.time < DOUBLE_CLICK.milliseconds &&
        Math.hypot(x - last.x, y - last.y) < DOUBLE_CLICK.pixels;
      clickCounts[button] = repeats ? clickCounts[button] + 1 : 1;
      last = { button, time, x, y };
    }
    const [clickCount, timestamp] = [type === "mouseMoved" ? 0 : clickCounts[button], (start + time) / 1000];
    sent.push(session.send("Input.dispatchMouseEvent", { ...input, x, y, clickCount, timestamp }));
  }
  await Promise.all(sent);
  const result = await element.evaluate(({ match }) => ({
    status: match.status,
    clicks: match.recording?.clicks,
  }));
  await page.close();
  return result;
}
