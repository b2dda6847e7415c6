// Lays out the full screen as lines of text. It is a pure function of what there is to show.
import type { ScreenSize } from "@digfield/console-io";
import type { Position, Table } from "@digfield/play";
import picocolors from "picocolors";
import { cellWidths, gridLines, gridWidth, oddsLine } from "./grid.ts";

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

/** The lines of the screen, or `undefined` if they have no room. */
export function screenLines(
  scene: Scene,
  { rows, columns }: ScreenSize,
  colour: boolean,
): string[] | undefined {
  const { table, cursor } = scene;
  const [tiles, odds] = [table.tiles(), table.odds()];
  const { bold, dim } = picocolors.createColors(colour);
  const { game } = table.match;
  const width = cellWidths(game).find((width) => gridWidth(tiles, width) <= columns);
  if (!width) return undefined;
  const grid = gridLines(tiles, { cursor, width, colour, lettered: game.lettered });
  const top = [...wrap(table.shown.heading(), columns).map(bold), ...grid];
  const status = wrap(odds ? oddsLine(odds, cursor, width) : table.shown.progress(), columns);
  const keys = fill(scene.keys, columns, "  ").map(dim);
  const room = rows - top.length - status.length - keys.length;
  if (room < MESSAGE_ROWS) return undefined;
  const gap = room > 2 * MESSAGE_ROWS ? [""] : [];
  const message = pageOf(wrap(table.message, columns), room - gap.length, scene.page);
  return [...top, ...status, ...gap, ...message, ...keys];
}

/** What a window that is too small shows, which is a question that waits, or else the size that would do. */
export function tooSmallLines(scene: Scene, window: ScreenSize, question?: string): string[] {
  if (question) return wrap(question, window.columns);
  const tiles = scene.table.tiles();
  const size = {
    rows: Math.max(window.rows, tiles.length),
    columns: Math.max(window.columns, gridWidth(tiles, Math.min(...cellWidths(scene.table.match.game)))),
  };
  while (!screenLines(scene, size, false)) size.rows++;
  const need = `It needs ${size.columns} columns by ${size.rows} rows.`;
  return wrap(
    `The window is too small. ${need} Enlarge it, or press q to quit and use --plain.`,
    window.columns,
  );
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
