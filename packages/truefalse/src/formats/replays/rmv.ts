// Viennasweeper's replays, versions 1 and 2: a table of sizes, and then the sections.
import type { Position } from "@digfield/grid";
import type { Reading } from "../reading.ts";
import { readMines } from "./mines.ts";
import { checkMode } from "./modes.ts";
import { CELL_PIXELS, Mouse, NUMBERED_EVENTS } from "./mouse.ts";
import { type Ending, Recording } from "./recording.ts";
import { Bytes, spells } from "./source.ts";

const SIGNATURE = "*rmv";
const SECTIONS: Record<number, string[]> = {
  1: ["result", "program", "player", "board", "preflags", "properties", "events", "checksum"],
  2: ["program", "player", "board", "preflags", "properties", "extensions", "events", "checksum"],
};

/** Where the board is in the window, from which version 1 counts its pixels. */
const BOARD_CORNER = { x: 12, y: 56 };
const SHORT_MOVE = 28;
const ENDINGS = new Map<number, Ending>([
  [15, "lost"],
  [16, "won"],
  [17, undefined],
]);

export function isRmv(data: Uint8Array): boolean {
  return spells(data, 0, SIGNATURE);
}

export function readRmv(data: Uint8Array): Reading {
  const bytes = new Bytes("rmv", data);
  bytes.skip(SIGNATURE.length);
  const version = bytes.uint(2);
  if (!SECTIONS[version]) throw bytes.fault(`version ${version} is not known, only 1 and 2`);
  // The program's id and the file's size, which some files have wrong.
  bytes.skip(version === 1 ? 4 : 6);
  const enter = readSections(bytes, SECTIONS[version]);

  enter("board");
  bytes.skip(4);
  const size = { columns: bytes.uint(1), rows: bytes.uint(1), mines: bytes.uint(2) };
  const cell = (): Position => ({ column: bytes.uint(1), row: bytes.uint(1) });
  const game = new Recording(bytes, readMines(bytes, size, cell));

  const length = enter("properties");
  const [questionMarks, , mode = 0, , , , pixels = CELL_PIXELS] = bytes.take(length);
  checkMode(bytes, mode);
  if (version === 2 && pixels === 0) throw bytes.fault("its cells have no size");
  game.questionMarks = Boolean(questionMarks);

  for (let left = enter("preflags") > 0 ? bytes.uint(2) : 0; left > 0; left--) {
    const at = cell();
    if (!game.takes(at)) throw bytes.fault("a flag is off the board");
    game.rightClick(at);
  }

  enter("events");
  return game.finish(readEvents(bytes, version, new Mouse(game, version === 1 ? CELL_PIXELS : pixels)));
}

/** Reads the table of sizes. What it returns goes to the start of a section, and gives its size. */
function readSections(bytes: Bytes, names: string[]): (name: string) => number {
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

function readEvents(bytes: Bytes, version: number, mouse: Mouse): Ending {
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
    } else if (ENDINGS.has(code)) return ENDINGS.get(code);
    else if (code === 0) bytes.skip(4);
    else if (code >= 9 && code <= 27) bytes.skip(2);
    else throw bytes.fault("an event is of no known kind");
  }
}
