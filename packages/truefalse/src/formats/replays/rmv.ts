// Viennasweeper's replays, versions 1 and 2: a table of sizes, and then the sections.
import type { Position } from "@digfield/grid";
import type { Reading } from "../reading.ts";
import { CELL_PIXELS } from "./constants.ts";
import { readMines } from "./mines.ts";
import { checkMode, isBoardKnown } from "./modes.ts";
import { Mouse, NUMBERED_EVENTS } from "./mouse.ts";
import { ByteReader, hasTextAt } from "./reader.ts";
import { Recording } from "./recording.ts";
import type { Ending, StatedResult } from "./stated-result.ts";

const SIGNATURE = "*rmv";
const SECTIONS: Record<number, string[]> = {
  1: ["result", "program", "player", "board", "preflags", "properties", "events", "checksum"],
  2: ["program", "player", "board", "preflags", "properties", "extensions", "events", "checksum"],
};

/** Where the board is in the window, from which version 1 counts its pixels. */
const BOARD_CORNER = { x: 12, y: 56 };
const SHORT_MOVE = 28;
const MOUSE_EVENT_BYTES = 9;
/** The end of a game may be timed one tick of Windows' timer after its last click. */
const TIMER_TICK_MS = 16;
/** The codes of a cell that opened, as 0 to 8. */
const OPENED = { first: 18, last: 26 };
/** The end of the result, which has the 3BV. The player's name comes before it, and may hold anything. */
const RESULT = { pattern: /#3BV:(\d+)#NF:\d#TIMESTAMP:\d+#\s*$/, bytes: 50 };
const ENDINGS = new Map<number, Ending>([
  [15, "lost"],
  [16, "won"],
  [17, undefined],
]);

export function isRmv(data: Uint8Array): boolean {
  return hasTextAt(data, 0, SIGNATURE);
}

export function readRmv(data: Uint8Array): Reading {
  const bytes = new ByteReader("rmv", data);
  bytes.skip(SIGNATURE.length);
  const version = bytes.uint(2);
  if (!SECTIONS[version]) throw bytes.error(`version ${version} is not known, only 1 and 2`);
  // The program's id and the file's size, which some files have wrong.
  bytes.skip(version === 1 ? 4 : 6);
  const enter = readSections(bytes, SECTIONS[version]);

  enter("board");
  bytes.skip(4);
  const size = { columns: bytes.uint(1), rows: bytes.uint(1), mines: bytes.uint(2) };
  const cell = (): Position => ({ column: bytes.uint(1), row: bytes.uint(1) });
  const game = new Recording(bytes, readMines(bytes, size, cell));

  const length = enter("properties");
  const [questionMarks, , mode = 0, , low = 0, high = 0, pixels = CELL_PIXELS] = bytes.take(length);
  checkMode(bytes, mode);
  if (version === 2 && pixels === 0) throw bytes.error("its cells have no size");
  game.questionMarks = Boolean(questionMarks);
  const cellPixels = version === 1 ? CELL_PIXELS : pixels;
  const mouse = new Mouse(game, cellPixels);

  for (let left = enter("preflags") > 0 ? bytes.uint(2) : 0; left > 0; left--) {
    const at = cell();
    if (!game.acceptsClickAt(at)) throw bytes.error("a flag is off the board");
    mouse.send("preflag", 0, at.column * cellPixels, at.row * cellPixels);
  }

  const threeBV = version === 1 ? readThreeBV(bytes, enter("result")) : high * 256 + low;
  const endOfEvents = enter("events") + bytes.offset;
  const stated = readEvents(bytes, version, game, mouse);
  // A few bytes follow the last event, but never enough for another.
  if (bytes.offset > endOfEvents || bytes.offset + MOUSE_EVENT_BYTES <= endOfEvents) {
    throw bytes.error("the file is damaged: its events do not fill their section");
  }
  return game.finish({ ...stated, threeBV, boardKnown: isBoardKnown(mode) });
}

/** Reads the 3BV from version 1's result section. Only a game that was won has one there. */
function readThreeBV(bytes: ByteReader, length: number): number {
  const end = bytes.offset + length;
  return Number(RESULT.pattern.exec(bytes.latin1(end - Math.min(length, RESULT.bytes), end))?.[1] ?? 0);
}

/** Reads the table of section sizes. Returns a function that seeks to a section and returns its size. */
function readSections(bytes: ByteReader, names: string[]): (name: string) => number {
  const sizes = names.map((name) => bytes.uint(name === "events" ? 4 : 2));
  const starts = names.map((name, index) => {
    bytes.part = name;
    return bytes.skip(sizes[index]);
  });
  return (name) => {
    bytes.part = name;
    bytes.offset = starts[names.indexOf(name)];
    return sizes[names.indexOf(name)];
  };
}

function readEvents(bytes: ByteReader, version: number, game: Recording, mouse: Mouse): StatedResult {
  let time = 0;
  for (;;) {
    const code = bytes.uint(1);
    const event = NUMBERED_EVENTS[code - 1];
    if (event) {
      time = bytes.uint(3);
      bytes.skip(1);
      const [x, y] = [bytes.int16(), bytes.int16()];
      if (version === 1) mouse.send(event, time, x - BOARD_CORNER.x, y - BOARD_CORNER.y);
      else mouse.send(event, time, x, y);
    } else if (code === SHORT_MOVE && version === 2) {
      // Only its time matters, as each press has a place of its own.
      time += bytes.uint(1);
      bytes.skip(1);
      mouse.send("move", time, 0, 0);
    } else if (ENDINGS.has(code)) {
      const [ending, milliseconds] = [ENDINGS.get(code), bytes.uint(3)];
      // A game that was given up ends any time after its last event.
      const delay = ending ? TIMER_TICK_MS : Number.POSITIVE_INFINITY;
      const allowsTime = (played: number): boolean => played < milliseconds && milliseconds - played <= delay;
      return { ending, milliseconds, allowsTime };
    } else if (code === 0 && version === 1) {
      // This is a date, so one of 0 is a stretch of the file that was wiped.
      if (bytes.uint(4) === 0) throw bytes.error("the file is damaged: its events break off");
    } else if (code >= OPENED.first && code <= OPENED.last) {
      game.checkShownClue({ column: bytes.uint(1), row: bytes.uint(1) }, code - OPENED.first);
    } else if (code >= 9 && code <= 27) bytes.skip(2);
    else throw bytes.error("an event is of no known kind");
  }
}
