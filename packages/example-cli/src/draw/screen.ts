// Lays out the full screen as lines of text. These functions are pure.
import type { ScreenSize } from "@digfield/console-io";
import type { Position, Table } from "@digfield/play";
import { Help } from "commander";
import picocolors from "picocolors";
import { cellWidths, gridLines, gridWidth, oddsLine } from "./grid.ts";
import { isStaggered, neighboursToShow } from "./neighbours.ts";

/** Everything that the screen shows. */
export interface ScreenState {
  table: Table;
  cursor: Position;
  /** The page to show, if the message is too long to fit. */
  page: number;
  /** The legend, with one item per key, such as `q quit`. */
  keys: string[];
}

/** The minimum height of the message area. */
const MESSAGE_ROWS = 2;

/** Returns the lines of the screen, or `undefined` if the window is too small. */
export function screenLines(
  state: ScreenState,
  { rows, columns }: ScreenSize,
  colour: boolean,
): string[] | undefined {
  const { table, cursor } = state;
  const [tiles, odds] = [table.tiles(), table.odds()];
  const { bold, dim } = picocolors.createColors(colour);
  const { game } = table.match;
  const staggered = isStaggered(table.match);
  const width = cellWidths(game).find((width) => gridWidth(tiles, width, staggered) <= columns);
  if (!width) return undefined;
  const neighbours = neighboursToShow(table.match, cursor);
  const grid = gridLines(tiles, { cursor, width, colour, lettered: game.lettered, staggered, neighbours });
  const top = [...wrap(table.shown.heading(), columns).map(bold), ...grid];
  const status = wrap(odds ? oddsLine(odds, cursor, width) : table.shown.progress(), columns);
  const keys = wrapLegend(state.keys, columns).map(dim);
  const height = rows - top.length - status.length - keys.length;
  if (height < MESSAGE_ROWS) return undefined;
  const gap = height > 2 * MESSAGE_ROWS ? [""] : [];
  const message = pageOf(wrap(table.message, columns), height - gap.length, state.page);
  return [...top, ...status, ...gap, ...message, ...keys];
}

/** Returns the lines for a window that is too small: the pending question, or else the size that is needed. */
export function tooSmallLines(state: ScreenState, window: ScreenSize, question?: string): string[] {
  if (question) return wrap(question, window.columns);
  const { match } = state.table;
  const tiles = state.table.tiles();
  const size = {
    rows: Math.max(window.rows, tiles.length),
    columns: Math.max(
      window.columns,
      gridWidth(tiles, Math.min(...cellWidths(match.game)), isStaggered(match)),
    ),
  };
  while (!screenLines(state, size, false)) size.rows++;
  const need = `It needs ${size.columns} columns by ${size.rows} rows.`;
  return wrap(
    `The window is too small. ${need} Enlarge it, or press q to quit and use --plain.`,
    window.columns,
  );
}

/** Returns exactly `height` lines. A longer message is split into pages. */
function pageOf(lines: string[], height: number, page: number): string[] {
  const padded = (some: string[], length: number): string[] =>
    Array.from({ length }, (_, index) => some[index] ?? "");
  if (lines.length <= height) return padded(lines, height);
  const pages = Math.ceil(lines.length / (height - 1));
  const shown = page % pages;
  return [
    ...padded(lines.slice(shown * (height - 1)), height - 1),
    `(${shown + 1} of ${pages}: Tab for more)`,
  ];
}

/** Commander's help formatter already has a word wrapper. */
const formatter = Object.assign(new Help(), { minWidthToWrap: 1 });

function wrap(text: string, width: number): string[] {
  return formatter.boxWrap(text, width).split("\n");
}

/** Wraps the legend between its items. The spaces inside an item are masked, so that it stays on one line. */
function wrapLegend(items: string[], width: number): string[] {
  const masked = items.map((item) => item.replaceAll(" ", "_")).join("  ");
  return wrap(masked, width).map((line) => line.replaceAll("_", " "));
}
