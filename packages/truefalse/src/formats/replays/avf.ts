// Minesweeper Arbiter's replays. Their parts lie between fillers of no fixed length, and are found by searching.
import { LEVELS } from "../../classic.ts";
import type { Reading } from "../reading.ts";
import { CELL_PIXELS } from "./constants.ts";
import { type BoardHeader, readMines } from "./mines.ts";
import { Mouse, type MouseEvent } from "./mouse.ts";
import { ByteReader, hasTextAt } from "./reader.ts";
import { Recording } from "./recording.ts";

const LEVEL_AT = 5;
const CUSTOM = 6;
const SIZES: Record<number, BoardHeader> = {
  3: { rows: 8, columns: 8, mines: 10 },
  4: LEVELS.intermediate,
  5: LEVELS.expert,
};
const QUESTION_MARKS_ON = 17;
const CHECKSUM_BYTES = 16;
/** The summary has about 60 bytes, and about 90 lie between the events and the checksum. */
const MAX_SUMMARY_BYTES = 200;
const MAX_FILLER_BYTES = 500;
const DAY_MS = 86_400_000;
/** The dates come from another clock than the events. */
const DATES_SLACK_MS = 100;

const EVENTS: Record<number, MouseEvent> = {
  1: "move",
  3: "left-down",
  5: "left-up",
  21: "left-up",
  9: "right-down",
  17: "right-up",
  145: "right-up",
  33: "middle-down",
  65: "middle-up",
  193: "middle-up",
  11: "shift-down",
};

/** There is no signature, but the first byte is the 52 of version 0.52, or 0 in FreeSweeper's variant. */
export function isAvf(data: Uint8Array): boolean {
  if (data[LEVEL_AT] !== CUSTOM && !SIZES[data[LEVEL_AT]]) return false;
  return data[0] === 0 ? data.some((_, at) => startsSummary(data, at)) : data[0] >= 30 && data[0] < 64;
}

export function readAvf(data: Uint8Array): Reading {
  const bytes = new ByteReader("avf", data);
  if (bytes.uint(1) === 0) throw bytes.error("FreeSweeper's variant of the format cannot be read");
  bytes.skip(LEVEL_AT - 1);
  const size = SIZES[bytes.uint(1)] ?? {
    columns: bytes.uint(1) + 1,
    rows: bytes.uint(1) + 1,
    mines: bytes.uint(2),
  };
  const deal = readMines(bytes, size, () => ({ row: bytes.uint(1) - 1, column: bytes.uint(1) - 1 }));
  const game = new Recording(bytes, deal);

  bytes.part = "summary";
  skipTo(bytes, (at) => startsSummary(data, at));
  game.questionMarks = data[bytes.offset - 2] === QUESTION_MARKS_ON;
  const { threeBV, milliseconds, betweenDates } = readSummary(bytes);

  bytes.part = "events";
  skipTo(bytes, (at) => data[at + 1] <= 1 && data[at + 2] === 1);
  const mouse = new Mouse(game, CELL_PIXELS);
  readEvents(bytes, mouse);
  const endOfEvents = bytes.offset;

  bytes.part = "checksum";
  skipTo(bytes, (at) => hasTextAt(data, at, "cs="));
  const filler = bytes.offset - endOfEvents;
  bytes.skip("cs=".length + CHECKSUM_BYTES);
  bytes.rewind(endOfEvents);
  if (filler > MAX_FILLER_BYTES) throw bytes.error("the file is damaged: its events break off");
  return game.finish({
    ending: mouse.endsAtRelease ? "over" : undefined,
    threeBV,
    milliseconds,
    // An intact file can state the wrong time, and then its two dates confirm the events.
    allowsTime: (played) => game.status !== "playing" && Math.abs(betweenDates - played) <= DATES_SLACK_MS,
  });
}

/** Reads the likes of `[0|17.4.2018.19:45:57:5503|17.19:46:00:5576|HS|B28T4.07]`: two dates, the 3BV and the time. */
function readSummary(bytes: ByteReader): { threeBV: number; milliseconds: number; betweenDates: number } {
  const start = bytes.offset;
  skipTo(bytes, (at) => hasTextAt(bytes.data, at, "]"));
  const text = bytes.latin1(start, Math.min(bytes.skip(1), start + MAX_SUMMARY_BYTES));
  const [, threeBV, seconds] = /B(\d+)T(\d+(?:[.,]\d+)?)$/.exec(text) ?? [];
  if (!threeBV) throw bytes.error("the file is damaged: its summary lacks the 3BV or the time");
  const [began, ended] = Array.from(text.matchAll(/(\d+):(\d+):(\d+):(\d+)/g), timeOfDay);
  return {
    threeBV: Number(threeBV),
    // Arbiter's clock starts at 1.
    milliseconds: Math.round(Number(seconds.replace(",", ".")) * 1000) - 1000,
    betweenDates: (ended - began + DAY_MS) % DAY_MS,
  };
}

/** Only the last three digits of the last number are the milliseconds. */
function timeOfDay([, hours, minutes, seconds, rest]: string[]): number {
  return ((Number(hours) * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000 + Number(rest.slice(-3));
}

/** The summary starts as `[2|`, with the level. */
function startsSummary(data: Uint8Array, at: number): boolean {
  return hasTextAt(data, at, "[") && ["0|", "1|", "2|", "3|"].some((level) => hasTextAt(data, at + 1, level));
}

function skipTo(bytes: ByteReader, isThere: (offset: number) => boolean): void {
  while (!isThere(bytes.offset)) bytes.skip(1);
}

function readEvents(bytes: ByteReader, mouse: Mouse): void {
  const { data } = bytes;
  for (;;) {
    const at = bytes.skip(8);
    // An event's numbers are shuffled, with their high and low bytes apart.
    const word = (high: number, low: number): number => data[at + high] * 256 + data[at + low];
    const seconds = word(6, 2) - 1;
    if (seconds < 0) return;
    const event = EVENTS[data[at]];
    if (!event) throw bytes.error("an event is of no known kind");
    if (data[at + 4] > 99) throw bytes.error("the file is damaged: an event has no valid time");
    mouse.send(event, seconds * 1000 + data[at + 4] * 10, word(1, 3), word(5, 7));
  }
}
