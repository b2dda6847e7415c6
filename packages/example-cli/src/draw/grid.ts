// Draws the board of the full screen. The cursor, its neighbours and the coach's highlights are brackets in the gaps
// between cells, so they work without colour.
import { formatChance, formatColumn } from "@digfield/grid";
import type { Game, Odds, Position, Tile } from "@digfield/play";
import picocolors from "picocolors";
import { cellText, centred } from "./boards.ts";
import { paint } from "./colours.ts";

interface Style {
  cursor: Position;
  /** The width of a cell, in characters. */
  width: number;
  colour: boolean;
  lettered: boolean;
  /** Whether every second row is shifted half a cell to the right. */
  staggered?: boolean;
  /** The cells to show as the cursor's neighbours. */
  neighbours?: Position[];
}

/**
 * Probabilities for one-character cells, where a digit would look like a clue. The ends mean exactly 0 and exactly 1.
 */
const BARS = "_▁▂▃▄▅▆▇█";

/** Returns the possible widths of a game's cells, in order of preference. */
export function cellWidths({ tileWidth }: Game): number[] {
  return tileWidth === 1 ? [3, 1] : [tileWidth + 2, tileWidth + 1, tileWidth];
}

export function gridWidth(tiles: Tile[][], cellWidth: number, staggered = false): number {
  return marginOf(tiles) + tiles[0].length * (cellWidth + 1) + 1 + (staggered ? halfCell(cellWidth) : 0);
}

function halfCell(cellWidth: number): number {
  return Math.floor((cellWidth + 1) / 2);
}

export function gridLines(tiles: Tile[][], style: Style): string[] {
  const margin = marginOf(tiles);
  const stagger = " ".repeat(style.staggered ? halfCell(style.width) : 0);
  const lines = tiles.map(
    (cells, row) => String(row + 1).padStart(margin) + (row % 2 ? stagger : "") + rowText(cells, row, style),
  );
  return [" ".repeat(margin) + columnLabels(tiles[0].length, style), ...lines];
}

/**
 * Returns the caption for the probabilities. If cells are too narrow for numbers, it includes the one at the cursor.
 */
export function oddsLine({ title, chances }: Odds, { row, column }: Position, cellWidth: number): string {
  if (cellWidth > 1) return `${title} in each hidden cell.`;
  const chance = chances[row][column];
  return `${title}, from ${BARS[0]} for none to ${BARS.at(-1)} for certain.${chance === null ? "" : ` Here it is ${formatChance(chance)}.`}`;
}

/** Returns the width of the row numbers. */
function marginOf(tiles: Tile[][]): number {
  return Math.max(String(tiles.length).length, 2);
}

/** Returns the column labels. If they would touch, only every second column is labelled. */
function columnLabels(columns: number, { width, lettered }: Style): string {
  const labels = Array.from({ length: columns }, (_, column) =>
    lettered ? formatColumn(column) : String(column + 1),
  );
  if (labels.every((label) => label.length <= width))
    return labels.map((label) => ` ${centred(label, width)}`).join("");
  return labels.map((label, column) => (column % 2 ? label.padStart(2 * (width + 1)) : "")).join("");
}

function rowText(cells: Tile[], row: number, { cursor, width, colour, neighbours = [] }: Style): string {
  const { bold, underline } = picocolors.createColors(colour);
  const isNeighbour = (column: number): boolean =>
    neighbours.some((at) => at.row === row && at.column === column);
  const bracketsOf = (column: number): string =>
    cells[column]?.light ? "()" : isNeighbour(column) ? "{}" : "";
  const gaps = Array.from({ length: cells.length + 1 }, (_, column): string => {
    const [closing, opening] = [bracketsOf(column - 1)[1], bracketsOf(column)[0]];
    return closing && opening ? "|" : (closing ?? opening ?? " ");
  });
  if (cursor.row === row) gaps.splice(cursor.column, 2, bold("["), bold("]"));
  const texts = cells.map((tile, column) => {
    const text = centred(tileText(tile, width), width);
    const painted = colour ? paint(text, tile) : text;
    // A highlight takes the place of a neighbour's braces, but not of its underline.
    return isNeighbour(column) ? underline(painted) : painted;
  });
  return gaps.map((gap, column) => gap + (texts[column] ?? "")).join("");
}

/**
 * Returns a tile's text at a given width. A narrow cell has no room for an assumption's `?`, so it uses other symbols.
 */
function tileText(tile: Tile, width: number): string {
  if (tile.finding && width === 1 && tile.finding.holds.startsWith("supposed-"))
    return tile.finding.holds === "supposed-danger" ? "⊗" : "○";
  if (tile.finding) return tile.finding.text.slice(0, width);
  const { chance, open, text, mark, look } = tile;
  // In a narrow cell ">99%" loses its percent sign, and so still differs from "100".
  if (chance) return width > 1 ? formatChance(chance.value).slice(0, width) : barOf(chance);
  if (mark === "wrong" && !text) return "x";
  if (open && look === "mine" && width === 1) return "@";
  if (open || !text) return cellText(tile);
  if (width > 1) return `(${text})`;
  return mark === "right" ? cellText(tile) : text;
}

function barOf({ value, heat }: NonNullable<Tile["chance"]>): string {
  return BARS[value === 1 ? BARS.length - 1 : Math.ceil(heat * (BARS.length - 2))];
}
