// What the two games on a field share: how a view becomes tiles, and what the end shows of the cells that stayed hidden.
import type { Cell, CellView, Field } from "@digfield/truefalse";
import type { Tile } from "../tile.ts";
import type { Definition } from "./definition.ts";

/** How a game draws a field. */
export interface FieldStyle {
  tileOf(cell: CellView): Tile;
  /** Its word for what a cell holds. */
  contents: Partial<Record<Cell["content"], string>>;
  /** Its word for a mark. */
  mark: string;
}

export function fieldTiles(style: FieldStyle): Pick<Definition<Field>, "tiles" | "finalTiles"> {
  return {
    tiles: ({ cells }) => cells.map((row) => row.map(style.tileOf)),
    finalTiles(field) {
      const { cells } = field.view();
      return field
        .solution()
        .map((cell, { row, column }) => exposed(cell, style) ?? style.tileOf(cells[row][column]))
        .toArray();
    },
  };
}

/** What the end of a game tells about a cell that stayed hidden, if anything (M6). */
function exposed({ content, revealed, marked }: Cell, style: FieldStyle): Tile | undefined {
  if (revealed || (content === "empty" && !marked)) return undefined;
  const tile = {
    ...style.tileOf(content === "empty" ? { kind: "hidden", marked } : { kind: content }),
    open: false,
  };
  const held = style.contents[content] ?? content;
  if (!marked) return { ...tile, spoken: `${held}, not revealed` };
  const mark = content === "false-flag" ? "right" : "wrong";
  return { ...tile, mark, spoken: `${held}, ${mark} ${style.mark}` };
}
