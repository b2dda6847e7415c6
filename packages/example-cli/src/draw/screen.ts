// Lays out the full screen as lines of text. It is a pure function of what there is to show.
import type { ScreenSize } from "@digfield/console-io";
import { formatChance } from "@digfield/grid";
import type { Position, Table, Tile } from "@digfield/play";
import picocolors from "picocolors";
import { cellText, centred } from "./boards.ts";
import { paint } from "./colours.ts";

/** All that the screen shows. */
export interface Scene {
  table: Table;
  cursor: Position;
  /** Which part to show of a message that is too long for its room. */
  page: number;
  /** Each key, with what it does. */
  keys: string[];
}

/** The fewest lines that a message is given. */
const MESSAGE_ROWS = 2;

/** The fewest columns that a cell is given. */
const NARROWEST = 3;

/** The lines of the screen, or `undefined` if they have no room. */
export function screenLines(
  scene: Scene,
  { rows, columns }: ScreenSize,
  colour: boolean,
): string[] | undefined {
  const { table } = scene;
  const [tiles, odds] = [table.tiles(), table.odds()];
  const { bold, dim } = picocolors.createColors(colour);
  const width = [5, 4, NARROWEST].find((width) => boardWidth(tiles, width) <= columns);
  if (!width) return undefined;
  const top = [
    ...wrap(table.shown.heading(), columns).map(bold),
    ...board(tiles, scene.cursor, width, colour),
  ];
  const status = wrap(odds ? `${odds.title} in each hidden cell.` : table.shown.progress(), columns);
  const keys = fill(scene.keys, columns, "  ").map(dim);
  const room = rows - top.length - status.length - keys.length;
  if (room < MESSAGE_ROWS) return undefined;
  const gap = room > 2 * MESSAGE_ROWS ? [""] : [];
  const message = pageOf(wrap(table.message, columns), room - gap.length, scene.page);
  return [...top, ...status, ...gap, ...message, ...keys];
}

/** What a window that is too small shows, which has the size that would do. */
export function tooSmallLines(scene: Scene, window: ScreenSize): string[] {
  const tiles = scene.table.tiles();
  const size = {
    rows: Math.max(window.rows, tiles.length),
    columns: Math.max(window.columns, boardWidth(tiles, NARROWEST)),
  };
  while (!screenLines(scene, size, false)) size.rows++;
  const need = `It needs ${size.columns} columns by ${size.rows} rows.`;
  return wrap(
    `The window is too small. ${need} Enlarge it, or press q to quit and use --plain.`,
    window.columns,
  );
}

function boardWidth(tiles: Tile[][], cellWidth: number): number {
  return marginOf(tiles) + tiles[0].length * (cellWidth + 1) + 1;
}

/** The width of the row numbers. */
function marginOf(tiles: Tile[][]): number {
  return Math.max(String(tiles.length).length, 2);
}

/** The cursor and the clues of a hint show as brackets in the gaps between cells, so they need no colour. */
function board(tiles: Tile[][], cursor: Position, width: number, colour: boolean): string[] {
  const { bold } = picocolors.createColors(colour);
  const margin = marginOf(tiles);
  const ruler = tiles[0].map((_, column) => ` ${centred(String(column + 1), width)}`);
  const lines = tiles.map((cells, row) => {
    const isLit = (column: number): boolean => cells[column]?.light === "proof";
    const gaps = Array.from({ length: cells.length + 1 }, (_, column): string => {
      if (isLit(column - 1)) return isLit(column) ? "|" : ")";
      return isLit(column) ? "(" : " ";
    });
    if (cursor.row === row) gaps.splice(cursor.column, 2, bold("["), bold("]"));
    const texts = cells.map((tile) => {
      const text = centred(faceOf(tile).slice(0, width), width);
      return colour ? paint(text, tile) : text;
    });
    return String(row + 1).padStart(margin) + gaps.map((gap, column) => gap + (texts[column] ?? "")).join("");
  });
  return [" ".repeat(margin) + ruler.join(""), ...lines];
}

/** In a narrow cell ">99%" loses its last sign, and so stays apart from "100". */
function faceOf(tile: Tile): string {
  if (tile.chance) return formatChance(tile.chance.value);
  return !tile.open && tile.text ? `(${tile.text})` : cellText(tile);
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
