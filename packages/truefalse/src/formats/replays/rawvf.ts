// RAWVF, the replay as text: lines of `Key: value`, the board, and an event on each line.
import { linesOf } from "@digfield/grid/internal";
import { SIDE_LIMIT } from "../../options.ts";
import type { Reading } from "../reading.ts";
import { checkSize, layoutOf } from "./mines.ts";
import { CELL_PIXELS, Mouse, type MouseEvent } from "./mouse.ts";
import { type Ending, Recording } from "./recording.ts";
import { Source } from "./source.ts";

const CLASSIC_MODES = ["classic", "normal", "standard", "density", "upk", "cheat"];
/** The settings of the cheat mode that play for the player, or forgive a mine. */
const CHEATS = ["Lives", "Autoflag", "Lawnmower", "ElmarTechnique", "NonoMouse", "SuperFlag"];

const EVENTS = new Map<string, MouseEvent>([
  ["mv", "move"],
  ["lc", "left-down"],
  ["lr", "left-up"],
  ["rc", "right-down"],
  ["rr", "right-up"],
  ["mc", "middle-down"],
  ["mr", "middle-up"],
  ["sc", "shift-down"],
]);
const TIMED = /^(-?\d{1,9}(?:[.,]\d{1,9})?)\s+([a-z]+)\b(.*)$/;
/** The cell before the pixels is optional, and so is not used. */
const PIXELS = /^[-\d\s]*\((-?\d{1,9})\s+(-?\d{1,9})\)/;
/** What the program showed or did. The game is played again from the mouse alone. */
const SHOWN =
  /^(?:\S+\s+)?(?:number[0-8]|closed|flag|pressed|questionmark|pressedqm|blast|start|nonstandard|s[xy])\b/;

/** The lines that are not blank, in lower case. */
class Lines extends Source {
  private readonly lines: ReturnType<typeof linesOf>;
  private number = 1;

  constructor(text: string) {
    super("rawvf");
    this.lines = linesOf(text);
  }

  protected place(): string {
    return `line ${this.number}`;
  }

  next(): string | undefined {
    const { done, value } = this.lines.next();
    if (done) return undefined;
    this.number = value.number;
    return value.text.trim().toLowerCase();
  }
}

interface Header {
  width?: number;
  height?: number;
  mines?: number;
  squaresize?: number;
  seconds?: number;
  questionMarks?: boolean;
  superClick?: boolean;
  ending?: Ending;
}

/** Some files name no version. A position may have a width and a board too, but then no events or row of mines. */
export function isRawvf(text: string): boolean {
  if (/^\ufeff?[ \t]*rawvf_version[ \t]*:/im.test(text)) return true;
  return (
    /^\ufeff?[ \t]*(width|height)[ \t]*:/im.test(text) &&
    /^[ \t]*(events:|board:\s+[0*]+[ \t]*$|[\d.]+ lr )/im.test(text)
  );
}

export function readRawvf(text: string): Reading {
  const lines = new Lines(text);
  const header = readHeader(lines);
  const game = new Recording(lines, readBoard(lines, header));
  game.questionMarks = header.questionMarks ?? false;
  const mouse = new Mouse(game, header.squaresize ?? CELL_PIXELS);
  mouse.leftChords = header.superClick ?? false;

  let { ending } = header;
  let time = 0;
  for (let line = lines.next(); line !== undefined; line = lines.next()) {
    const [, seconds, kind, rest = ""] = TIMED.exec(line) ?? [];
    const event = EVENTS.get(kind);
    if (event) {
      const [, x, y] = PIXELS.exec(rest) ?? [];
      if (!x) throw lines.fault("a mouse event lacks its pixels, such as (24 8)");
      time = Math.round(decimal(seconds) * 1000);
      mouse.send(event, time, Number(x), Number(y));
    } else if (kind === "mt") game.questionMarks = !game.questionMarks;
    else if (kind === "won") ending = "won";
    else if (kind === "boom") ending = "lost";
    else if (line !== "events:" && !SHOWN.test(line)) throw lines.fault("this is not an event");
  }
  // Nothing marks the end of the file, but its header may tell. Some programs' clocks start at 1.
  if (game.status === "playing" && (header.seconds ?? 0) - 1 > time / 1000) {
    throw lines.fault("the file is cut short: its events end before the time in its header");
  }
  return game.finish(ending);
}

function decimal(text: string): number {
  return Number(text.replace(",", "."));
}

function readHeader(lines: Lines): Header {
  const header: Header = {};
  for (let line = lines.next(); line !== undefined; line = lines.next()) {
    const colon = line.indexOf(":");
    if (colon < 0) continue;
    const [key, value] = [line.slice(0, colon).trim(), line.slice(colon + 1).trim()];
    if (key === "board") return header;
    if (key === "events") throw lines.fault('there is no line "Board:" before the events');
    checkRules(lines, key, value);
    if (key === "width" || key === "height" || key === "squaresize") header[key] = side(lines, key, value);
    else if (key === "mines") header.mines = whole(lines, key, value);
    else if (key === "time") header.seconds = decimal(value);
    else if (key === "marks" || key === "questionmarks") header.questionMarks = value === "on";
    else if (key === "superclick") header.superClick = value === "on";
    else if (key === "status" && value === "won") header.ending = value;
  }
  throw lines.fault('the file ends before the line "Board:"');
}

function checkRules(lines: Lines, key: string, value: string): void {
  if (key === "mode" && value && !CLASSIC_MODES.includes(value)) {
    throw value === "lucky" ? lines.otherRules('the mode "lucky"') : lines.fault("its mode is not known");
  }
  const cheat = CHEATS.find((name) => name.toLowerCase() === key);
  if (cheat && !["", "off", "0"].includes(value)) throw lines.otherRules(`the setting "${cheat}"`);
}

function whole(lines: Lines, key: string, value: string): number {
  if (!/^\d+$/.test(value)) throw lines.fault(`the ${key} must be a whole number`);
  return Number(value);
}

function side(lines: Lines, key: string, value: string): number {
  const size = whole(lines, key, value);
  if (size === 0) throw lines.fault(`the ${key} must be at least 1`);
  if (size > SIDE_LIMIT) throw lines.fault(`the ${key} is past the limit of ${SIDE_LIMIT}`, "limit-exceeded");
  return size;
}

function readBoard(lines: Lines, { width: columns, height: rows, mines }: Header): string[] {
  if (!columns || !rows || mines === undefined) {
    throw lines.fault(`the header lacks "${!columns ? "Width" : !rows ? "Height" : "Mines"}"`);
  }
  const size = { rows, columns, mines };
  checkSize(lines, size);
  const board = Array.from({ length: rows }, (_, row) => {
    const line = lines.next();
    if (line === undefined) throw lines.fault("the file is cut short in its board");
    if (line.length !== columns || /[^0*]/.test(line)) {
      throw lines.fault(`row ${row + 1} of the board must be ${columns} of "0" and "*"`);
    }
    return line;
  });
  return layoutOf(lines, size, (row, column) => board[row][column] === "*");
}
