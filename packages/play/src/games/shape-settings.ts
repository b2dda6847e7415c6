// The shape of a field, as the settings of Minesweeper and True/False.
import type { Shape } from "@digfield/grid";
import type { Field } from "@digfield/truefalse";
import type { Setting, Settings } from "./settings.ts";

const NEIGHBOURS = {
  square: "Squares",
  hex: "Hexagons",
  orthogonal: "Four neighbours",
  knight: "Knight's moves",
};

export const SHAPE_SETTINGS: readonly Setting[] = [
  {
    name: "neighbours",
    label: "Neighbours",
    summary: "the 8 cells around, 6 hexagons, the 4 that share an edge, or the 8 a knight's move away",
    group: "Shape",
    default: "square",
    choices: Object.entries(NEIGHBOURS).map(([value, label]) => ({ value, label })),
  },
  {
    name: "wrap",
    label: "Wrap around",
    summary: "opposite edges meet",
    group: "Shape",
    default: "false",
    switch: true,
    choices: [
      { value: "false", label: "Edges are borders" },
      { value: "true", label: "Edges wrap around" },
    ],
  },
];

/**
 * Returns the shape that some settings ask for. No setting expresses holes or a list of offsets, so those come from the
 * previous board. Its holes are kept for as long as the size is.
 */
export function shapeFrom({ rows, columns, neighbours, wrap }: Settings, like?: Field): Shape | undefined {
  const before = like?.shape;
  const size = before?.holes && like?.view();
  const holes = size && size.rows === rows && size.columns === columns ? before?.holes : undefined;
  if (neighbours === "square" && wrap === "false" && !holes) return undefined;
  return {
    neighbours: (neighbours ?? before?.neighbours) as Shape["neighbours"],
    wrap: wrap === "true",
    holes,
  };
}

/** Returns the settings of a shape. A list of offsets leaves `neighbours` out. */
export function shapeSettings({ neighbours = "square", wrap = false }: Shape = {}): Settings {
  return { ...(typeof neighbours === "string" && { neighbours }), wrap: String(wrap) };
}

/** Returns the end of a game's summary that names its shape, such as ", hex, wrapped". */
export function shapeText({ neighbours = "custom neighbours", wrap }: Settings): string {
  return `${neighbours === "square" ? "" : `, ${neighbours}`}${wrap === "true" ? ", wrapped" : ""}`;
}
