// Lays out the full screen of True/False as lines of text. It is a pure function of what there is to show.
import type { ScreenSize } from "@digfield/console-io";
import { formatChance, type Position } from "@digfield/grid";
import type { FieldView } from "@digfield/truefalse";
import picocolors from "picocolors";
import type { Odds } from "./engine.ts";
import { cellText, fieldTitle, paintCell, progressText } from "./field-text.ts";
import { oddsTitle, paintChance } from "./heat-map.ts";

/** All that the screen shows. */
export interface Scene {
  view: FieldView;
  /** Once the game is over, the letter of each flag. Other cells have none. */
  flags: string[][] | undefined;
  cursor: Position;
  /** The clues that prove a hint. */
  clues: Position[];
  odds: Odds | undefined;
  message: string;
  /** Which part to show of a message that is too long for its room. */
  page: number;
}

const KEYS = [
  "arrows/hjkl move",
  "space reveal",
  "m mark",
  "c chord",
  "? hint",
  "o odds",
  "u undo",
  "n new",
  "s size",
  "d difficulty",
  "q quit",
];
/** The fewest lines that a message is given. */
const MESSAGE_ROWS = 2;

/** The lines of the screen, or `undefined` if they have no room. */
export function screenLines(
  scene: Scene,
  { rows, columns }: ScreenSize,
  colour: boolean,
): string[] | undefined {
  const { view, odds } = scene;
  const { bold, dim } = picocolors.createColors(colour);
  const width = [5, 4, 3].find((width) => boardWidth(view, width) <= columns);
  if (!width) return undefined;
  const top = [...wrap(fieldTitle(view), columns).map(bold), ...board(scene, width, colour)];
  const status = wrap(odds ? `${oddsTitle(odds)} in each hidden cell.` : progressText(view), columns);
  const keys = fill(KEYS, columns, "  ").map(dim);
  const room = rows - top.length - status.length - keys.length;
  if (room < MESSAGE_ROWS) return undefined;
  const gap = room > 2 * MESSAGE_ROWS ? [""] : [];
  const message = pageOf(wrap(scene.message, columns), room - gap.length, scene.page);
  return [...top, ...status, ...gap, ...message, ...keys];
}

/** What a window that is too small shows. */
export function tooSmallLines({ columns }: ScreenSize): string[] {
  return wrap("The window is too small. Enlarge it, or press q to quit and use --plain.", columns);
}

/** The width of the row numbers. */
function marginOf({ rows }: FieldView): number {
  return Math.max(String(rows).length, 2);
}

function boardWidth(view: FieldView, cellWidth: number): number {
  return marginOf(view) + view.columns * (cellWidth + 1) + 1;
}

/** The cursor and the clues of a hint show as brackets in the gaps between cells, so they need no colour. */
function board(scene: Scene, width: number, colour: boolean): string[] {
  const { view, flags, cursor, clues, odds } = scene;
  const { bold, bgBlue, whiteBright } = picocolors.createColors(colour);
  const centred = (text: string): string =>
    text.padStart(Math.floor((width + text.length) / 2)).padEnd(width);
  const margin = marginOf(view);
  const ruler = view.cells[0].map((_, column) => ` ${centred(String(column + 1))}`);
  const lines = view.cells.map((cells, row) => {
    const gaps = new Array<string>(cells.length + 1).fill(" ");
    const lit = clues.filter((at) => at.row === row).map((at) => at.column);
    for (const column of lit)
      gaps.splice(column, 2, lit.includes(column - 1) ? "|" : "(", lit.includes(column + 1) ? "|" : ")");
    if (cursor.row === row) gaps.splice(cursor.column, 2, bold("["), bold("]"));
    const texts = cells.map((cell, column) => {
      const chance = odds?.chances[row][column] ?? null;
      if (odds && chance !== null) {
        // In a narrow cell ">99%" loses its last sign, and so stays apart from "100".
        const text = centred(formatChance(chance).slice(0, width));
        return colour ? paintChance(text, chance, odds) : text;
      }
      const missed = cell.kind === "hidden" && flags?.[row][column];
      const text = centred(missed ? `(${missed})` : cellText(cell));
      return lit.includes(column) ? bgBlue(whiteBright(text)) : paintCell(text, cell, colour);
    });
    return String(row + 1).padStart(margin) + gaps.map((gap, column) => gap + (texts[column] ?? "")).join("");
  });
  return [" ".repeat(margin) + ruler.join(""), ...lines];
}

/** Exactly `room` lines. A message that has more is shown a part at a time. */
function pageOf(lines: string[], room: number, page: number): string[] {
  const padded = (some: string[], length: number): string[] =>
    Array.from({ length }, (_, index) => some[index] ?? "");
  if (lines.length <= room) return padded(lines, room);
  const pages = Math.ceil(lines.length / (room - 1));
  const shown = page % pages;
  return [...padded(lines.slice(shown * (room - 1)), room - 1), `(${shown + 1} of ${pages}: Tab for more)`];
}

function wrap(text: string, width: number): string[] {
  return fill(text.split(" "), width, " ");
}

/** Puts as many pieces on each line as fit. */
function fill(pieces: string[], width: number, gap: string): string[] {
  const lines = [pieces[0]];
  for (const piece of pieces.slice(1)) {
    if (lines[lines.length - 1].length + gap.length + piece.length > width) lines.push(piece);
    else lines[lines.length - 1] += gap + piece;
  }
  return lines;
}
