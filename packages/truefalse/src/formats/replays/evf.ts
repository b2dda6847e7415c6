// Metasweeper's replays, versions 0 to 4.
import { unpack } from "../boards/bitmap.ts";
import type { Reading } from "../reading.ts";
import { type BoardHeader, dealFromMines } from "./mines.ts";
import { checkMode, isBoardKnown } from "./modes.ts";
import { Mouse, type MouseEvent, NUMBERED_EVENTS } from "./mouse.ts";
import { ByteReader, hasTextAt } from "./reader.ts";
import { Recording } from "./recording.ts";
import type { Ending } from "./stated-result.ts";

const LATEST = 4;
/** The bytes up to the mode, in the versions that have most. */
const HEADER_BYTES = 10;
const COMPLETED = 128;
const CONVERTED = 8;
const UNUSED_FLAGS = 7;
const QUESTION_MARKS_OFF = 128;
const NO_RULES = 65_535;
/** How Metasweeper starts its own name: in English, or as the UTF-8 bytes of 元. */
const METASWEEPER = ["Metasweeper", "\xe5\x85\x83"];

const EVENTS: readonly MouseEvent[] = [
  ...NUMBERED_EVENTS,
  "preflag",
  "both-down",
  "left-change",
  "right-change",
  "middle-change",
];

// The codes of version 4 that are not the mouse's.
const STATES = new Map<number, Ending>([
  [81, undefined],
  [82, "won"],
  [83, "lost"],
  [99, undefined],
]);
const CELLS = { first: 100, last: 121 };
const NUMBER_METRIC = 200;
const TEXT_METRIC = 201;
const PAUSE = 255;

interface Header extends BoardHeader {
  version: number;
  flags: number;
  settings: number;
  pixels: number;
  mode: number;
}

/** What is known once the events are read. */
interface EndOfEvents {
  checksumBytes: number;
  /** The code of the last change of the game's state, if the file has one. */
  state?: number;
}

function readHeader(bytes: ByteReader): Header {
  const [version, flags] = bytes.take(2);
  const settings = version >= 3 ? bytes.uint(1) : 0;
  const size = { rows: bytes.uint(1), columns: bytes.uint(1), mines: bytes.uint(2) };
  return { version, flags, settings, ...size, pixels: bytes.uint(1), mode: bytes.uint(2) };
}

/** There is no signature, so the header must make sense. */
export function isEvf(data: Uint8Array): boolean {
  if (data.length < HEADER_BYTES || data[0] > LATEST) return false;
  const { flags, rows, columns, mines, pixels, mode } = readHeader(new ByteReader("evf", data));
  return !(flags & UNUSED_FLAGS) && mines < rows * columns && pixels > 0 && (mode < 256 || mode === NO_RULES);
}

export function readEvf(data: Uint8Array): Reading {
  const bytes = new ByteReader("evf", data);
  const header = readHeader(bytes);
  const { version, flags, rows, columns } = header;
  checkMode(bytes, header.mode);
  const threeBV = bytes.uint(2);
  const milliseconds = bytes.uint(version < LATEST ? 3 : 4);
  // The country and the dates.
  if (version === LATEST) bytes.skip(2 + 8 + 8);
  const questionMarks = hasQuestionMarks(bytes, header);
  skipNames(bytes, header);

  bytes.part = "mines";
  const mines = unpack(bytes.take(Math.ceil((rows * columns) / 8)), 8, rows * columns);
  const deal = dealFromMines(bytes, header, (row, column) => mines[row * columns + column] === 1);
  const game = new Recording(bytes, deal);
  game.questionMarks = questionMarks;

  bytes.part = "events";
  const mouse = new Mouse(game, header.pixels);
  const { checksumBytes, state } = version === LATEST ? readSteps(bytes, mouse) : readEvents(bytes, mouse);
  bytes.part = "checksum";
  bytes.skip(checksumBytes);
  if (game.status === "playing" && bytes.offset < data.length) {
    throw bytes.error("the file is damaged: its events break off");
  }
  const implied = milliseconds > 0 && mouse.endsAtRelease ? "over" : undefined;
  const ending = flags & COMPLETED ? "won" : state === undefined ? implied : STATES.get(state);
  return game.finish({ ending, threeBV, milliseconds, boardKnown: isBoardKnown(header.mode) });
}

/**
 * The specification sets a bit when question marks are off. Metasweeper sets it when they are on, in the files that it
 * records or converts. The program's name must be next in the file.
 */
function hasQuestionMarks({ data, offset }: ByteReader, { version, flags, settings }: Header): boolean {
  if (version < 3) return false;
  const isReversed = (flags & CONVERTED) !== 0 || METASWEEPER.some((name) => hasTextAt(data, offset, name));
  return ((settings & QUESTION_MARKS_OFF) !== 0) === isReversed;
}

/** Skips the program's name, and every field that identifies the player. */
function skipNames(bytes: ByteReader, { version, flags }: Header): void {
  if (version < LATEST) bytes.skipTexts(version >= 2 ? 8 : 7);
  else {
    bytes.skipTexts(flags & CONVERTED ? 6 : 4);
    bytes.skip(bytes.uint(2));
  }
}

/** Reads the events of versions 0 to 3. */
function readEvents(bytes: ByteReader, mouse: Mouse): EndOfEvents {
  for (;;) {
    const code = bytes.uint(1);
    if (code === 0) return { checksumBytes: 32 };
    if (code === 255) return { checksumBytes: 0 };
    const event = EVENTS[code - 1];
    if (!event) throw bytes.error("an event is of no known kind");
    mouse.send(event, bytes.uint(3), bytes.uint(2), bytes.uint(2));
  }
}

/** Reads the events of version 4, which are delta-encoded. */
function readSteps(bytes: ByteReader, mouse: Mouse): EndOfEvents {
  // The names of the metrics.
  bytes.skipTexts(bytes.uint(2));
  let [time, x, y] = [0, 0, 0];
  let state: number | undefined;
  for (let code = bytes.uint(1); code !== 0; code = bytes.uint(1)) {
    time += bytes.uint(code === PAUSE ? 2 : 1);
    const event = EVENTS[code - 1];
    if (event) {
      x += bytes.int16();
      y += bytes.int16();
      mouse.send(event, time, x, y);
    } else if (code >= CELLS.first && code <= CELLS.last) bytes.skip(2);
    else if (code === NUMBER_METRIC) bytes.skip(2 + 8);
    else if (code === TEXT_METRIC) {
      bytes.skip(2);
      bytes.skipTexts(1);
    } else if (STATES.has(code)) state = code;
    else if (code !== PAUSE) throw bytes.error("an event is of no known kind");
  }
  return { checksumBytes: bytes.uint(2), state };
}
