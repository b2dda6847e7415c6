// RAWVF, the replay as text: lines of `Key: value`, the board, and an event on each line.
import { linesOf } from "@digfield/common";
import { SIDE_LIMIT } from "../../options.ts";
import type { Deal } from "../../setup.ts";
import type { Reading } from "../reading.ts";
import { CELL_PIXELS } from "./constants.ts";
import { checkSize, dealFromMines } from "./mines.ts";
import { Mouse, type MouseEvent } from "./mouse.ts";
import { ReplayReader } from "./reader.ts";
import { Recording } from "./recording.ts";
import type { Ending } from "./stated-result.ts";

/** The modes in which the player knows the board. */
const KNOWN_BOARD_MODES = ["upk", "cheat"];
const CLASSIC_MODES = ["classic", "normal", "standard", "density", ...KNOWN_BOARD_MODES];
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
/** The last event of a game. The converter of RMV gives it no time. */
const ENDED = /^(?:[-\d.,]+\s+)?(won|lost|boom)\b/;
const OPENED = /^(?:\S+\s+)?number([0-8])\s+(\d+)\s+(\d+)$/;
/** What else the program showed or did. The game is played again from the mouse alone. */
const SHOWN =
  /^(?:\S+\s+)?(?:number[0-8]|closed|flag|pressed|questionmark|pressedqm|blast|start|nonstandard|s[xy])\b/;

/** The lines that are not blank, in lower case. */
class LineReader extends ReplayReader {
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
  threeBV?: number;
  boardKnown?: boolean;
  /** Digfield's own header, which says how the first click was protected. */
  firstClick?: string;
  fromArbiter?: boolean;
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
  const lines = new LineReader(text);
  const header = readHeader(lines);
  const game = new Recording(lines, readBoard(lines, header));
  game.questionMarks = header.questionMarks ?? false;
  const mouse = new Mouse(game, header.squaresize ?? CELL_PIXELS);
  mouse.leftChords = header.superClick ?? false;

  let { ending } = header;
  for (let line = lines.next(); line !== undefined; line = lines.next()) {
    const [, seconds, kind, rest = ""] = TIMED.exec(line) ?? [];
    const event = EVENTS.get(kind);
    const [, result] = ENDED.exec(line) ?? [];
    const [, clue, column, row] = OPENED.exec(line) ?? [];
    if (event) {
      const [, x, y] = PIXELS.exec(rest) ?? [];
      if (!x) throw lines.error("a mouse event lacks its pixels, such as (24 8)");
      mouse.send(event, Math.round(decimal(seconds) * 1000), Number(x), Number(y));
    } else if (kind === "mt") game.questionMarks = !game.questionMarks;
    else if (result) ending = result === "won" ? "won" : "lost";
    else if (clue) game.checkShownClue({ row: Number(row) - 1, column: Number(column) - 1 }, Number(clue));
    else if (line !== "events:" && !SHOWN.test(line)) throw lines.error("this is not an event");
  }
  const milliseconds = Math.round((header.seconds ?? 0) * 1000);
  return game.finish({
    ending: ending ?? (header.fromArbiter && mouse.endsAtRelease ? "over" : undefined),
    threeBV: header.threeBV,
    milliseconds,
    // Some programs' clocks start at 1, and Arbiter can give too short a time.
    allowsTime: (played) => played >= milliseconds - 1000,
    boardKnown: header.firstClick ? header.firstClick === "any" : header.boardKnown,
  });
}

function decimal(text: string): number {
  return Number(text.replace(",", "."));
}

function readHeader(lines: LineReader): Header {
  const header: Header = {};
  for (let line = lines.next(); line !== undefined; line = lines.next()) {
    const colon = line.indexOf(":");
    if (colon < 0) continue;
    const [key, value] = [line.slice(0, colon).trim(), line.slice(colon + 1).trim()];
    if (key === "board") return header;
    if (key === "events") throw lines.error('there is no line "Board:" before the events');
    checkRules(lines, key, value);
    if (key === "width" || key === "height" || key === "squaresize") header[key] = side(lines, key, value);
    else if (key === "mines") header.mines = whole(lines, key, value);
    else if (key === "time") header.seconds = decimal(value);
    else if (key === "bbbv") header.threeBV = Number(value);
    else if (key === "mode") header.boardKnown = KNOWN_BOARD_MODES.includes(value);
    else if (key === "firstclick") header.firstClick = value;
    else if (key === "program") header.fromArbiter = value.includes("arbiter");
    else if (key === "marks" || key === "questionmarks") header.questionMarks = value === "on";
    else if (key === "superclick") header.superClick = value === "on";
    else if (key === "status" && (value === "won" || value === "lost")) header.ending = value;
  }
  throw lines.error('the file ends before the line "Board:"');
}

function checkRules(lines: LineReader, key: string, value: string): void {
  if (key === "mode" && value && !CLASSIC_MODES.includes(value)) {
    throw value === "lucky" ? lines.otherRules('the mode "lucky"') : lines.error("its mode is not known");
  }
  const cheat = CHEATS.find((name) => name.toLowerCase() === key);
  if (cheat && !["", "off", "0"].includes(value)) throw lines.otherRules(`the setting "${cheat}"`);
}

function whole(lines: LineReader, key: string, value: string): number {
  if (!/^\d+$/.test(value)) throw lines.error(`the ${key} must be a whole number`);
  return Number(value);
}

function side(lines: LineReader, key: string, value: string): number {
  const size = whole(lines, key, value);
  if (size === 0) throw lines.error(`the ${key} must be at least 1`);
  if (size > SIDE_LIMIT) throw lines.error(`the ${key} is past the limit of ${SIDE_LIMIT}`, "limit-exceeded");
  return size;
}

function readBoard(lines: LineReader, { width: columns, height: rows, mines }: Header): Deal {
  if (!columns || !rows || mines === undefined) {
    throw lines.error(`the header lacks "${!columns ? "Width" : !rows ? "Height" : "Mines"}"`);
  }
  const size = { rows, columns, mines };
  checkSize(lines, size);
  const board = Array.from({ length: rows }, (_, row) => {
    const line = lines.next();
    if (line === undefined) throw lines.error("the file is cut short in its board");
    if (line.length !== columns || /[^0*]/.test(line)) {
      throw lines.error(`row ${row + 1} of the board must be ${columns} of "0" and "*"`);
    }
    return line;
  });
  return dealFromMines(lines, size, (row, column) => board[row][column] === "*");
}
