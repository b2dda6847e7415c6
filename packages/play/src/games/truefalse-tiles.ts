import { type Cell, type CellView, type Field, type FieldView, formatCell } from "@digfield/truefalse";
import type { Tile } from "../tile.ts";

export function tileOf(cell: CellView): Tile {
  if (cell.kind === "hidden") {
    const tile: Tile = { look: "hidden", open: false, text: "", spoken: "hidden" };
    return cell.marked ? { ...tile, spoken: "hidden, marked", mark: "made" } : tile;
  }
  const text = formatCell(cell);
  if (cell.kind !== "empty") {
    const spoken = cell.kind === "true-flag" ? "true-flag, treasure" : "false-flag";
    return { look: cell.kind, open: true, text, spoken };
  }
  const { falseNearby, trueNearby } = cell;
  const look = falseNearby + trueNearby === 0 ? "clear" : "clue";
  return { look, open: true, text, spoken: `${falseNearby} false, ${trueNearby} true` };
}

export function tiles({ cells }: FieldView): Tile[][] {
  return cells.map((row) => row.map(tileOf));
}

export function finalTiles(field: Field): Tile[][] {
  const seen = tiles(field.view());
  return field
    .solution()
    .map((cell, { row, column }) => exposed(cell) ?? seen[row][column])
    .toArray();
}

/** What the end of a game tells about a cell that stayed hidden, if anything. */
function exposed({ content, revealed, marked }: Cell): Tile | undefined {
  if (revealed || (content === "empty" && !marked)) return undefined;
  const tile: Tile = {
    ...tileOf(content === "empty" ? { kind: "hidden", marked } : { kind: content }),
    open: false,
    spoken: `${content}, not revealed`,
  };
  const mark = content === "false-flag" ? "right" : "wrong";
  return marked ? { ...tile, mark, spoken: `${content}, ${mark} mark` } : tile;
}
